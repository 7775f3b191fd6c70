#include "engine/render/passes.hpp"

namespace castellan {
namespace {

/// As in DOOM: the part of a strip that shows one height, with at most one range of rows in each column.
struct Visplane {
    Outline rows;
    ColumnSet columns;
    PlaneKind kind;
    int height;  ///< The raw value, so that a visplane costs nothing until it is used.
    int texture;

    bool hasRoomFor(const PlanePatch& patch) const {
        return height == patch.height.raw && kind == patch.kind && texture == patch.texture &&
               (columns & patch.columns) == 0;
    }

    void add(ColumnSet addedColumns, const Outline added) {
        columns |= addedColumns;
        for (int column = 0; column < kStripWidth; ++column) {
            rows.first[column] = std::min(rows.first[column], added.first[column]);
            rows.end[column] = std::max(rows.end[column], added.end[column]);
        }
    }

    RowRange bounds() const {
        std::int16_t first = Outline::kLastRow;
        std::int16_t end = 0;
        for (int column = 0; column < kStripWidth; ++column) {
            first = std::min(first, rows.first[column]);
            end = std::max(end, rows.end[column]);
        }
        return {first, end};
    }
};

std::optional<Mirror> mirrorOf(const FrameJob& job) {
    if (job.scene.pairedPlanes.empty() || job.horizon.eye != kHalf) return std::nullopt;
    return Mirror{job.scene.pairedPlanes.data(), static_cast<int>(2 * job.horizon.row / Fixed::kOne) - 1};
}

/// The whole blocks of the ceiling whose images are in view.
RowRange rowsWithImages(const Mirror& mirror, int viewHeight) {
    const int first = std::max(mirror.imageOf({0, viewHeight}).first, 0);
    const int end = std::min((mirror.axis + 1) / 2, viewHeight);
    return {(first + kBlockRows - 1) & -kBlockRows, end & -kBlockRows};
}

/// A level map's ceiling, wherever it or the floor under it shows.
Visplane ceilingOverFloor(const Mirror& mirror, std::span<const PlanePatch> patches) {
    Visplane both{{}, 0, PlaneKind::Ceiling, Fixed::kOne, kTextureOfCell};
    both.rows.fill(kNoRows);
    for (const PlanePatch& patch : patches) {
        Outline rows = patch.rows;
        if (patch.kind == PlaneKind::Floor) {
            for (int column = 0; column < kStripWidth; ++column) rows.set(column, mirror.imageOf(patch.rows[column]));
        }
        both.add(patch.columns, rows);
    }
    return both;
}

template <class Real>
class PlanePainter {
public:
    PlanePainter(const FrameJob& job, const Projection<Real>& projection, PlaneRowCache& cache, const Strip& strip)
        : job_(job), projection_(projection), cache_(cache), strip_(strip) {}

    /// It must come first.
    void drawMirrored(const Mirror& mirror) {
        const RowRange rows = rowsWithImages(mirror, job_.view.height);
        if (rows.empty()) return;
        drawPart(ceilingOverFloor(mirror, strip_.planes.all()), rows, mirror);
        mirroredCeiling_ = rows;
        mirroredFloor_ = mirror.imageOf(rows);
    }

    /// All of it that was not drawn in a mirror.
    void draw(const Visplane& visplane) {
        const RowRange drawn = visplane.kind == PlaneKind::Ceiling ? mirroredCeiling_ : mirroredFloor_;
        if (drawn.first > 0) drawPart(visplane, {0, drawn.first}, std::nullopt);
        drawPart(visplane, {drawn.end, job_.view.height}, std::nullopt);
    }

private:
    void use(RowRange rows) {
        for (int block = rows.first / kBlockRows; block * kBlockRows < rows.end; ++block) inUse_[block] = true;
    }

    void drawPart(const Visplane& visplane, RowRange within, std::optional<Mirror> mirror) {
        const Scene& scene = job_.scene;
        const RowRange bounds = intersection(visplane.bounds(), within);
        if (bounds.empty()) return;
        const Fixed z = Fixed::fromRaw(visplane.height);
        PlaneJob job{
            .canvas = job_.canvasOf(strip_),
            .left = strip_.left,
            .outline = &visplane.rows,
            .firstColumn = firstOf(visplane.columns),
            .endColumn = endOf(visplane.columns),
            .bounds = bounds,
            .inUse = &inUse_,
            .blocks = cache_.rowsAt(job_, projection_, z, bounds),
            .eye = cellAt(job_.camera.position),
            .side = visplane.kind == PlaneKind::Ceiling ? &PlanePair::ceilingTexture : &PlanePair::floorTexture,
            .texture = visplane.texture,
            .z = z,
            .mirror = mirror,
            .planes = &scene.planes,
            .baked = &scene.bakedPlanes,
            .lights = &scene.lights,
            .textures = scene.textures.data(),
            .shades = scene.shades};
        if (scene.lights.uniform) job.evenLight = scene.lights.lightAt({}, {});
        if (visplane.kind == PlaneKind::Roof && !scene.lights.flat) job.evenLight = scene.lights.outdoors;
        job_.kernels.drawPlane(job);
        use(bounds);
        if (mirror) use(mirror->imageOf(bounds));
    }

    const FrameJob& job_;
    const Projection<Real>& projection_;
    PlaneRowCache& cache_;
    const Strip& strip_;
    BlockSet inUse_;
    RowRange mirroredCeiling_{0, 0};
    RowRange mirroredFloor_{0, 0};
};

}  // namespace

template <class Real>
void drawPlanes(const FrameJob& job, const Projection<Real>& projection, PlaneRowCache& cache, const Strip& strip) {
    std::array<Visplane, 24> visplanes;
    std::size_t count = 0;
    PlanePainter<Real> painter(job, projection, cache, strip);
    if (const std::optional<Mirror> mirror = mirrorOf(job)) painter.drawMirrored(*mirror);
    const auto drawAll = [&] {
        for (const Visplane& visplane : std::span(visplanes).first(std::exchange(count, 0))) painter.draw(visplane);
    };
    for (const PlanePatch& patch : strip.planes.all()) {
        const auto end = visplanes.begin() + count;
        const auto found =
            std::find_if(visplanes.begin(), end, [&](const Visplane& visplane) { return visplane.hasRoomFor(patch); });
        if (found != end) {
            found->add(patch.columns, patch.rows);
            continue;
        }
        if (count == visplanes.size()) drawAll();
        visplanes[count++] = {patch.rows, patch.columns, patch.kind, patch.height.raw, patch.texture};
    }
    drawAll();
}

template void drawPlanes(const FrameJob&, const Projection<float>&, PlaneRowCache&, const Strip&);
template void drawPlanes(const FrameJob&, const Projection<Fixed>&, PlaneRowCache&, const Strip&);

}  // namespace castellan
