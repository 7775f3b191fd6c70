#include "engine/render/props_raster.hpp"

#include <algorithm>

#include "engine/render/props_spans.hpp"

// The buffer is stored by columns, so spans run down the screen and triangles are walked from left to right.
namespace castellan {
namespace {

using Corners = std::array<const ScreenVertex*, 3>;

/// Twice the area, in subpixels, from which a plain triangle goes to the vector kernel.
constexpr std::int64_t kLargeWinding = 2 * 128 * kSubpixels * kSubpixels;

/// Texture coordinates become 32.32 numbers, whose low half wraps by itself.
constexpr double kWholeTexture = 4294967296.0;

constexpr int centreOfPixel(int pixel) {
    return pixel * kSubpixels + kSubpixels / 2;
}

/// Light and tint get a half added, so that dropping the fraction rounds them.
double interpolated(const ScreenVertex& corner, int attribute) {
    const double given = corner.attributes[attribute];
    return attribute <= kV ? given * kWholeTexture : given + 0.5;
}

int wholeShade(const ScreenVertex& corner) {
    return static_cast<int>(interpolated(corner, kShade));
}

/// Where an edge crosses each column. Both triangles that share it get the same rows, so they meet exactly.
class Edge {
public:
    /// `from` is left of `to`.
    Edge(Vec2<int> from, Vec2<int> to, int column) {
        const double across = to.x - from.x;
        const double down = to.y - from.y;
        const double perRow = 1 / (across * kSubpixels);
        // `crossing` is a whole number, so the half only settles ties: a centre on the edge goes to the triangle on its
        // right, or on a level edge to the one below. It also dwarfs the rounding of the steps.
        const double crossing = (from.y + kSubpixels / 2.0) * across + (centreOfPixel(column) - from.x) * down;
        row_ = (crossing + (down > 0 ? 0.5 : -0.5)) * perRow + kRowsAbove;
        step_ = down * kSubpixels * perRow;
    }

    /// The first row below the edge in this column; then it moves to the next.
    int takeRow() {
        const int row = static_cast<int>(row_) - kRowsAbove;
        row_ += step_;
        return row;
    }

private:
    /// Keeps rows positive, where converting to an integer rounds down.
    static constexpr int kRowsAbove = 2 * kGuardBand;

    double row_;
    double step_;
};

/// A value that is linear across the screen.
struct Plane {
    double atOrigin;
    double perColumn;
    double perRow;

    double at(double x, double y) const { return atOrigin + x * perColumn + y * perRow; }
};

/// Makes planes through values at a triangle's corners, with their origin at the centre of a pixel.
class PlaneMaker {
public:
    PlaneMaker(const Corners& corners, Pixel origin) {
        const Vec2<int> first = corners[0]->at;
        const Vec2<int> b = corners[1]->at - first;
        const Vec2<int> c = corners[2]->at - first;
        const double scale = kSubpixels / static_cast<double>(windingOf({}, b, c));
        const double x = (centreOfPixel(origin.x) - first.x) / double{kSubpixels};
        const double y = (centreOfPixel(origin.y) - first.y) / double{kSubpixels};
        second_ = {(c.y * x - c.x * y) * scale, c.y * scale, -c.x * scale};
        third_ = {(b.x * y - b.y * x) * scale, -b.y * scale, b.x * scale};
    }

    Plane through(double first, double second, double third) const {
        const double b = second - first;
        const double c = third - first;
        return {first + b * second_.atOrigin + c * third_.atOrigin, b * second_.perColumn + c * third_.perColumn,
                b * second_.perRow + c * third_.perRow};
    }

private:
    Plane second_{};  ///< The weight of that corner.
    Plane third_{};
};

/// Fills one triangle's spans. Only the first kCount attributes vary across it.
/// It copies what it needs, since a compiler must suppose that writing a pixel changes all that is behind a pointer.
template <int kCount, bool kPerspectiveCorrect>
class SpanPainter {
public:
    SpanPainter(const RasterTarget& target, const PropSurface& surface, const Corners& corners)
        : pixels_(target.frame.column(target.area.x) + target.area.y),
          pixelPitch_(target.frame.pitch()),
          depths_(target.nearness),
          depthPitch_(paddedRows(target.area.height)),
          shades_(target.shades),
          texture_(surface.texture),
          colours_(*surface.colours),
          plainColour_(surface.texture.size() == Size{1, 1} ? &surface.plainColour : nullptr) {
        const PlaneMaker planes(corners, {target.area.x, target.area.y});
        nearness_ = planes.through(corners[0]->nearness, corners[1]->nearness, corners[2]->nearness);
#pragma GCC unroll 6
        for (int index = 0; index < kCount; ++index) {
            const auto valueAt = [index](const ScreenVertex* corner) {
                const double value = interpolated(*corner, index);
                return kPerspectiveCorrect ? value * corner->nearness : value;
            };
            attributes_[index] = planes.through(valueAt(corners[0]), valueAt(corners[1]), valueAt(corners[2]));
        }
        if (kCount <= kShade) shades_ += wholeShade(*corners[0]) * kPaletteSize;
    }

    /// Measured from the corner of the target's area.
    void paint(int x, int top, int bottom) const {
        ColourIndex* pixels = pixels_ + x * pixelPitch_;
        float* depths = depths_ + x * depthPitch_;
        double nearness = nearness_.at(x, top);
        std::array<double, kCount> values;
#pragma GCC unroll 6
        for (int index = 0; index < kCount; ++index) values[index] = attributes_[index].at(x, top);
        for (int y = top; y < bottom; ++y) {
            if (static_cast<float>(nearness) > depths[y]) [[likely]] {
                depths[y] = static_cast<float>(nearness);
                pixels[y] = colourOf(values, kPerspectiveCorrect ? 1 / nearness : 1);
            }
            nearness += nearness_.perRow;
#pragma GCC unroll 6
            for (int index = 0; index < kCount; ++index) values[index] += attributes_[index].perRow;
        }
    }

private:
    ColourIndex colourOf(const std::array<double, kCount>& values, double w) const {
        const auto whole = [&](int index) { return static_cast<std::int64_t>(values[index] * w); };
        const auto texelOf = [&](int index, std::uint64_t texels) {
            return static_cast<std::uint32_t>(whole(index)) * texels >> 32;
        };
        ColourIndex colour =
            texture_.texels[texelOf(kU, texture_.width) * texture_.pitch + texelOf(kV, texture_.height)];
        if constexpr (kCount > kRed) {
            const Rgb* base = plainColour_ != nullptr ? plainColour_ : &colours_.palette().colours[colour];
            colour = colours_.tinted(*base, whole(kRed), whole(kGreen), whole(kBlue));
        }
        if constexpr (kCount > kShade) return shades_[whole(kShade) * kPaletteSize + colour];
        return shades_[colour];
    }

    ColourIndex* pixels_;
    int pixelPitch_;
    float* depths_;
    int depthPitch_;
    const ColourIndex* shades_;
    ImageView texture_;
    const MeshColours& colours_;
    const Rgb* plainColour_;
    Plane nearness_{};
    std::array<Plane, kCount> attributes_;
};

/// The corners are in order from left to right. Spans are measured from the corner of the area.
template <class Visit>
void forEachSpan(Rect area, const Corners& corners, Visit visit) {
    const auto columnOf = [&](int corner) {
        return std::clamp(pixelFrom(corners[corner]->at.x), area.x, area.right());
    };
    const bool middleIsAbove = windingOf(corners[0]->at, corners[1]->at, corners[2]->at) > 0;
    int x = columnOf(0);
    Edge longEdge(corners[0]->at, corners[2]->at, x);
    for (int half = 0; half < 2; ++half) {
        const int end = columnOf(half + 1);
        if (x == end) continue;
        for (Edge shortEdge(corners[half]->at, corners[half + 1]->at, x); x < end; ++x) {
            const int one = shortEdge.takeRow() - area.y;
            const int other = longEdge.takeRow() - area.y;
            visit(x - area.x, std::max(middleIsAbove ? one : other, 0),
                  std::min(middleIsAbove ? other : one, area.height));
        }
    }
}

template <class Painter>
[[gnu::flatten]] void fillWith(const RasterTarget& target, const PropSurface& surface, const Corners& corners) {
    const Painter painter(target, surface, corners);
    forEachSpan(target.area, corners, [&painter](int x, int top, int bottom) { painter.paint(x, top, bottom); });
}

template <int kCount>
void fill(const RasterTarget& target, const PropSurface& surface, const Corners& corners) {
    if (target.perspectiveCorrect) return fillWith<SpanPainter<kCount, true>>(target, surface, corners);
    fillWith<SpanPainter<kCount, false>>(target, surface, corners);
}

[[gnu::flatten]] void fillPlain(const RasterTarget& target, const PropSurface& surface, const Corners& corners,
                                bool evenlyLit) {
    PlainSpans job{.colours = surface.plainShades.data()};
    forEachSpan(target.area, corners, [&](int x, int top, int bottom) {
        if (job.count == 0) job.origin = {x, std::min(top, target.area.height)};
        job.spans[job.count++] = {top, bottom};
    });
    const PlaneMaker planes(corners, Pixel{target.area.x, target.area.y} + job.origin);
    const auto slopeOf = [&](auto valueAt) {
        const Plane plane = planes.through(valueAt(*corners[0]), valueAt(*corners[1]), valueAt(*corners[2]));
        return PlainSpans::Slope{static_cast<float>(plane.atOrigin), static_cast<float>(plane.perColumn),
                                 static_cast<float>(plane.perRow)};
    };
    job.nearness = slopeOf([](const ScreenVertex& corner) { return corner.nearness; });
    job.shade = slopeOf([&](const ScreenVertex& corner) {
        return interpolated(corner, kShade) * (target.perspectiveCorrect ? corner.nearness : 1);
    });
    if (evenlyLit) job.evenShade = wholeShade(*corners[0]);
    (target.simd ? paintPlainVector : paintPlainScalar)(target, job);
}

}  // namespace

PropSurface::PropSurface(ImageView image, Rgb plain, const MeshColours& meshColours, const ShadeTable& shades)
    : texture(image), plainColour(plain), colours(&meshColours) {
    static_assert(kShadeCount <= sizeof plainShades);
    for (int shade = 0; shade < kShadeCount; ++shade) plainShades[shade] = shades.row(shade)[image.texels[0]];
}

void rasterise(const RasterTarget& target, const PropSurface& surface, const ScreenVertex* a, const ScreenVertex* b,
               const ScreenVertex* c) {
    const std::int64_t winding = std::abs(windingOf(a->at, b->at, c->at));
    if (winding == 0) return;
    if (a->at.x > b->at.x) std::swap(a, b);
    if (b->at.x > c->at.x) std::swap(b, c);
    if (a->at.x > b->at.x) std::swap(a, b);
    const Corners corners{a, b, c};
    bool tinted = false;
    bool evenlyLit = true;
    for (const ScreenVertex* corner : corners) {
        const Attributes& values = corner->attributes;
        tinted |= values[kRed] != kNoTint.r || values[kGreen] != kNoTint.g || values[kBlue] != kNoTint.b;
        evenlyLit &= wholeShade(*corner) == wholeShade(*a);
    }
    if (tinted) return fill<kAttributeCount>(target, surface, corners);
    if (winding >= kLargeWinding && surface.texture.size() == Size{1, 1})
        return fillPlain(target, surface, corners, evenlyLit);
    return evenlyLit ? fill<kShade>(target, surface, corners) : fill<kRed>(target, surface, corners);
}

}  // namespace castellan
