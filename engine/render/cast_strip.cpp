#include "engine/render/passes.hpp"

namespace castellan {
namespace {

/// A wall is one cell high, and centred on the horizon.
Span wallRows(Fixed64 cellsPerPixel, int texelCount, int frameHeight) {
    // In 32 bits, which many processors divide in a quarter of the time of 64.
    const auto step = static_cast<std::uint32_t>(std::clamp<Fixed64>(cellsPerPixel, 1, UINT32_MAX));
    const std::uint32_t height = frameHeight;
    const std::uint32_t pixelsHigh = cellsPerPixel < kFixed64One ? UINT32_MAX / step : 0;
    const std::uint32_t top = (height - std::min(pixelsHigh, height)) / 2;
    const std::uint32_t start = (UINT32_MAX - (height - 1 - 2 * top) * step) / 2;
    const auto toTexels = [texelCount](Fixed64 cells) {
        return static_cast<std::uint32_t>(cells * texelCount >> (kFixed64Bits - kTexelBits));
    };
    return {static_cast<int>(top), static_cast<int>(height - top), toTexels(start), toTexels(step)};
}

template <class Real>
int textureColumn(Real across, int textureWidth) {
    return std::min(wholePartOf(across * textureWidth), textureWidth - 1);
}

template <class Real>
int shadeOfHit(const Lights& lights, const Ray<Real>& ray, const Hit<Real>& hit) {
    if (lights.flat) return kFullShade;
    const Fog fog = lights.fogAt(toFixed(hit.depth));
    if (lights.uniform) return shadeOf(lights.lightAt({}, {}), fog);
    const Vec2<Real> point = ray.origin + ray.direction * hit.depth;
    const bool onCellEdge = hit.kind == HitKind::Wall || hit.kind == HitKind::Jamb;
    return shadeOf(lights.lightAt(onCellEdge ? hit.cell + stepOf(hit.face) : hit.cell, toPosition(point)), fog);
}

/// When two rays reach the same face through open cells, so does every ray between them: no cell fits inside so thin
/// a triangle. Only the rays that bisect their way to the edge of a face need walk the grid.
template <class Real>
class StripCaster {
public:
    StripCaster(const FrameJob& job, const Projection<Real>& projection, Strip& strip)
        : job_(job), projection_(projection), strip_(strip) {}

    void castAll() {
        const int last = strip_.width - 1;
        const Hit<Real> first = cast(0);
        if (last > 0) castBetween(0, first, last, cast(last));
    }

private:
    void castBetween(int left, const Hit<Real>& leftHit, int right, const Hit<Real>& rightHit) {
        if (right - left < 2) return;
        const bool sameFace = leftHit.cell == rightHit.cell && leftHit.face == rightHit.face;
        if (sameFace && leftHit.throughOpenCellsOnly && rightHit.throughOpenCellsOnly) {
            followFace(left + 1, right, leftHit, *strip_.walls[left].texture);
            return;
        }
        const int middle = (left + right) / 2;
        const Hit<Real> middleHit = cast(middle);
        castBetween(left, leftHit, middle, middleHit);
        castBetween(middle, middleHit, right, rightHit);
    }

    /// A copy of the loop for each face, in which nothing is left to decide.
    void followFace(int first, int end, const Hit<Real>& hit, const ImageView& texture) {
        switch (hit.face) {
            case Face::North: return follow<Face::North>(first, end, hit, texture);
            case Face::East: return follow<Face::East>(first, end, hit, texture);
            case Face::South: return follow<Face::South>(first, end, hit, texture);
            case Face::West: return follow<Face::West>(first, end, hit, texture);
        }
    }

    /// Each step waits for a division. In short loops of their own, the processor works on several columns at once.
    template <Face kFace>
    [[gnu::flatten]] void follow(int first, int end, Hit<Real> hit, const ImageView& texture) {
        const Projection<Real> projection = projection_;
        const Vec2<Real> corner = cornerOf<Real>(hit.cell);
        const Size texels = texture.size();
        const int left = strip_.left;
        const int height = job_.view.height;
        hit.face = kFace;
        std::array<Real, kStripWidth> depths;
        for (int i = first; i < end; ++i) {
            meetFace(projection.ray(left + i), corner, hit);
            depths[i] = hit.depth;
            strip_.walls[i].texture = &texture;
            strip_.walls[i].u = textureColumn(hit.across, texels.width);
            strip_.walls[i].shade = kFullShade;
        }
        for (int i = first; i < end; ++i) {
            strip_.walls[i].depth = toFixed(depths[i]);
            strip_.walls[i].rows = wallRows(projection.cellsPerPixel(depths[i]), texels.height, height);
        }
        if (job_.scene.lights.flat) return;
        for (int i = first; i < end; ++i) {
            hit.depth = depths[i];
            strip_.walls[i].shade = shadeOfHit(job_.scene.lights, projection.ray(left + i), hit);
        }
    }

    Hit<Real> cast(int i) {
        const Ray<Real> ray = projection_.ray(strip_.left + i);
        const Hit<Real> hit = castRay(job_.scene.map, ray, maskedHits_);
        strip_.walls[i] = columnOf(ray, hit);
        for (int masked = 0; masked < maskedHits_.count; ++masked)
            strip_.maskedHits[i][masked] = columnOf(ray, maskedHits_.hits[masked]);
        strip_.maskedCounts[i] = maskedHits_.count;
        strip_.anyMasked |= maskedHits_.count > 0;
        strip_.deepest = std::max(strip_.deepest, strip_.walls[i].depth);
        return hit;
    }

    WallColumn columnOf(const Ray<Real>& ray, const Hit<Real>& hit) const {
        const Scene& scene = job_.scene;
        const ImageView& texture =
            scene.textures[hit.kind == HitKind::Jamb
                               ? scene.sideOf(scene.map[hit.cell + stepOf(hit.face)].material, hit.face)
                               : scene.textureOf(hit.material, hit.face)];
        return {&texture, textureColumn(hit.across, texture.width), shadeOfHit(scene.lights, ray, hit),
                toFixed(hit.depth), wallRows(projection_.cellsPerPixel(hit.depth), texture.height, job_.view.height)};
    }

    const FrameJob& job_;
    const Projection<Real>& projection_;
    Strip& strip_;
    MaskedHits<Real> maskedHits_;
};

}  // namespace

template <class Real>
void castStrip(const FrameJob& job, const Projection<Real>& projection, Strip& strip) {
    strip.maskedCounts.fill(0);
    strip.anyMasked = false;
    strip.deepest = 0;
    StripCaster<Real>(job, projection, strip).castAll();
}

template void castStrip(const FrameJob&, const Projection<float>&, Strip&);
template void castStrip(const FrameJob&, const Projection<Fixed>&, Strip&);

}  // namespace castellan
