#include "engine/render/cast_strip.hpp"

namespace castellan {
namespace {

/// When two rays reach the same face through open cells, so does every ray between them: no cell fits inside so thin
/// a triangle. Only the rays that bisect their way to the edge of a face need walk the grid.
template <class Real>
class StripCaster {
public:
    StripCaster(const FrameJob& job, const Projection<Real>& projection, Strip& strip)
        : job_(job), projection_(projection), strip_(strip), switched_(job.switches != Switches{}) {}

    void castAll() {
        const int last = strip_.width - 1;
        const Hit<Real> first = cast(0);
        if (last > 0) castBetween(0, first, last, cast(last));
    }

private:
    void castBetween(int left, const Hit<Real>& leftHit, int right, const Hit<Real>& rightHit) {
        if (right - left < 2) return;
        const bool sameFace = leftHit.cell == rightHit.cell && leftHit.face == rightHit.face;
        if (sameFace && leftHit.throughOpenCellsOnly && rightHit.throughOpenCellsOnly && !switched_) {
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
        const Ray<Real> ray = switchedRay(projection_.ray(strip_.left + i), job_.switches);
        const Hit<Real> hit = castRay(job_.scene.map, ray, maskedHits_);
        strip_.walls[i] = columnOf(ray, hit);
        for (int masked = 0; masked < maskedHits_.count; ++masked)
            strip_.maskedHits[i][masked] = columnOf(ray, maskedHits_.hits[masked]);
        strip_.maskedCounts[i] = maskedHits_.count;
        strip_.anyMasked |= maskedHits_.count > 0;
        strip_.deepest = std::max(strip_.deepest, strip_.walls[i].depth);
        strip_.northWestHit = {std::min(strip_.northWestHit.x, hit.cell.x),
                               std::min(strip_.northWestHit.y, hit.cell.y)};
        strip_.southEastHit = {std::max(strip_.southEastHit.x, hit.cell.x),
                               std::max(strip_.southEastHit.y, hit.cell.y)};
        return hit;
    }

    WallColumn columnOf(const Ray<Real>& ray, const Hit<Real>& hit) const {
        const ImageView& texture = job_.textures[textureOf(job_.scene, hit.kind, hit.material, hit.face)];
        return wallColumn(job_.scene.lights, texture, projection_, job_.view.height, ray, hit, job_.switches);
    }

    const FrameJob& job_;
    const Projection<Real>& projection_;
    Strip& strip_;
    bool switched_;
    MaskedHits<Real> maskedHits_;
};

}  // namespace

template <class Real>
void castStrip(const FrameJob& job, const Projection<Real>& projection, Strip& strip) {
    strip.maskedCounts.fill(0);
    strip.anyMasked = false;
    strip.deepest = 0;
    strip.northWestHit = strip.southEastHit = cellAt(job.camera.position);
    StripCaster<Real>(job, projection, strip).castAll();
}

template void castStrip(const FrameJob&, const Projection<float>&, Strip&);
template void castStrip(const FrameJob&, const Projection<Fixed>&, Strip&);

}  // namespace castellan
