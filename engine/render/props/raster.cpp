#include "engine/render/props/raster.hpp"

#include <algorithm>
#include <cmath>

// The buffer is stored by columns, so spans run down the screen and triangles are walked from left to right.
namespace castellan {
namespace {

constexpr int centreOfPixel(int pixel) {
    return pixel * kSubpixels + kSubpixels / 2;
}

/// From `column` on; `from` is left of `to`. Both triangles that share it get the same rows, so they meet exactly.
Edge edgeBetween(Vec2<int> from, Vec2<int> to, int column) {
    const double across = std::max(to.x - from.x, 1);
    const double down = to.y - from.y;
    const double perRow = (std::int64_t{1} << Edge::kFractionBits) / (across * kSubpixels);
    const int reached = std::clamp(centreOfPixel(column), from.x, to.x) - from.x;
    // `crossing` is a whole number, so the half only settles ties: a centre on the edge goes to the triangle on its
    // right, or on a level edge to the one below. It also dwarfs the rounding of the steps.
    const double crossing = (from.y + kSubpixels / 2.0) * across + reached * down;
    return {static_cast<std::int64_t>((crossing + std::copysign(0.5, down - 0.5)) * perRow),
            static_cast<std::int64_t>(down * kSubpixels * perRow)};
}

/// Makes gradients through values at a triangle's corners, with their origin at the centre of a pixel.
class GradientMaker {
public:
    GradientMaker(const Corners& corners, Pixel origin) {
        const Vec2<int> first = corners[0]->at;
        const Vec2<int> b = corners[1]->at - first;
        const Vec2<int> c = corners[2]->at - first;
        const double scale = kSubpixels / static_cast<double>(windingOf({}, b, c));
        const double x = (centreOfPixel(origin.x) - first.x) / double{kSubpixels};
        const double y = (centreOfPixel(origin.y) - first.y) / double{kSubpixels};
        second_ = {(c.y * x - c.x * y) * scale, c.y * scale, -c.x * scale};
        third_ = {(b.x * y - b.y * x) * scale, -b.y * scale, b.x * scale};
    }

    Gradient through(double first, double second, double third) const {
        const auto mixed = [&](double Weight::*part) {
            return (second - first) * second_.*part + (third - first) * third_.*part;
        };
        return {static_cast<float>(first + mixed(&Weight::atOrigin)), static_cast<float>(mixed(&Weight::perColumn)),
                static_cast<float>(mixed(&Weight::perRow))};
    }

private:
    /// Of one corner.
    struct Weight {
        double atOrigin;
        double perColumn;
        double perRow;
    };

    Weight second_{};
    Weight third_{};
};

/// Without a branch, since their order cannot be foreseen.
Corners fromLeftToRight(const Corners& corners) {
    const auto key = [&](int corner) { return corners[corner]->at.x * 4 + corner; };
    const int left = std::min(key(0), std::min(key(1), key(2))) & 3;
    const int right = std::max(key(0), std::max(key(1), key(2))) & 3;
    return {corners[left], corners[3 - left - right], corners[right]};
}

/// Returns the job's origin, which is on the long edge.
Pixel findEdges(TriangleJob& job, Rect area, const Corners& corners) {
    const auto at = [&](int corner) { return corners[corner]->at; };
    const auto columnOf = [&](int corner) { return std::clamp(pixelFrom(at(corner).x), area.x, area.right()); };
    const int left = columnOf(0);
    job.turn = columnOf(1) - left;
    job.width = columnOf(2) - left;
    const Edge across = edgeBetween(at(0), at(2), left);
    const int originRow = std::clamp(static_cast<int>(across.row >> Edge::kFractionBits), area.y, area.bottom());
    job.firstRow = area.y - originRow;
    job.endRow = area.bottom() - originRow;

    const auto fromOrigin = [originRow](Edge edge, int columnsOn) {
        edge.row += edge.perColumn * columnsOn - (std::int64_t{originRow} << Edge::kFractionBits);
        return edge;
    };
    const bool middleIsAbove = windingOf(at(0), at(1), at(2)) > 0;
    std::array<Edge, 2>& longSide = middleIsAbove ? job.below : job.above;
    std::array<Edge, 2>& shortSides = middleIsAbove ? job.above : job.below;
    longSide = {fromOrigin(across, 0), fromOrigin(across, job.turn)};
    shortSides = {fromOrigin(edgeBetween(at(0), at(1), left), 0),
                  fromOrigin(edgeBetween(at(1), at(2), left + job.turn), 0)};
    return {left, originRow};
}

void chooseShading(TriangleJob& job, const Corners& corners) {
    const bool tinted = corners[0]->tinted || corners[1]->tinted || corners[2]->tinted;
    job.darkest = std::min(corners[0]->shade, std::min(corners[1]->shade, corners[2]->shade));
    job.brightest = std::max(corners[0]->shade, std::max(corners[1]->shade, corners[2]->shade));
    const bool oneColour = !tinted && job.surface->isOneColour();
    // Rounding may take a pixel one shade past its corners.
    const int windowStart = std::max(job.darkest - 1, 0);
    if (oneColour && job.darkest == job.brightest) {
        job.shading = Shading::Flat;
    } else if (oneColour && job.brightest + 1 < windowStart + kShadesInAWindow) {
        job.shading = Shading::Gouraud;
        job.darkest = windowStart;
    } else {
        job.shading = tinted ? Shading::Tinted : Shading::Textured;
    }
}

void findGradients(TriangleJob& job, const Corners& corners, Pixel origin) {
    const GradientMaker gradients(corners, origin);
    job.inverseDepth = gradients.through(corners[0]->inverseDepth, corners[1]->inverseDepth, corners[2]->inverseDepth);
    const auto find = [&](Attribute attribute, double added) {
        const auto valueAt = [&](int corner) {
            return (corners[corner]->attributes[attribute] + added) * corners[corner]->inverseDepth;
        };
        job.attributes[attribute] = gradients.through(valueAt(0), valueAt(1), valueAt(2));
    };
    if (job.shading == Shading::Flat) return;
    if (job.shading == Shading::Gouraud) return find(kShade, -job.darkest);
    find(kShade, 0);
    // Whole repeats of the texture would only use up a float's bits.
    for (const Attribute along : {kU, kV}) find(along, -static_cast<int>(corners[0]->attributes[along]));
    if (job.shading == Shading::Textured) return;
    for (const Attribute channel : {kRed, kGreen, kBlue}) find(channel, 0);
}

}  // namespace

[[gnu::flatten]] void rasterise(PropLayer& layer, const Kernels& kernels, const PropSurface& surface,
                                const Corners& given) {
    if (windingOf(given[0]->at, given[1]->at, given[2]->at) == 0) return;
    const Corners corners = fromLeftToRight(given);
    TriangleJob job;
    const Pixel origin = findEdges(job, layer.area(), corners);
    if (job.width == 0) return;
    job.origin = &layer[origin];
    job.pitch = layer.pitch();
    job.surface = &surface;
    chooseShading(job, corners);
    findGradients(job, corners, origin);
    kernels.drawTriangle(job);
}

}  // namespace castellan
