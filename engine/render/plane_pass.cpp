#include "engine/render/passes.hpp"

namespace castellan {
namespace {

void setRow(PlaneAxis& axis, int row, Fixed64 atLeft, Fixed64 perColumn) {
    constexpr int kDropped = kFixed64Bits - kPlaneBits;
    axis.atLeft[row] = static_cast<std::uint32_t>((atLeft + (1 << (kDropped - 1))) >> kDropped);
    axis.perColumn[row] = static_cast<std::uint32_t>(perColumn >> (kDropped + 16));
    axis.perColumnLow[row] = static_cast<std::uint16_t>(perColumn >> kDropped);
    // Any slower, and it would not move in a whole strip.
    constexpr std::uint64_t kLeastSpeed = (1 << 16) / kStripWidth;
    const auto speed = static_cast<std::uint64_t>(std::abs(perColumn) >> kDropped);
    const std::uint64_t divisor = std::max(speed, kLeastSpeed);
    axis.period[row] =
        static_cast<std::uint32_t>(((std::uint64_t{kOneColumn} << (kFineBits + 16)) + divisor / 2) / divisor);
    axis.reach[row] = static_cast<std::uint32_t>(std::min<std::uint64_t>(speed / kLeastSpeed, 1 << kFineBits));
}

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

    void add(const PlanePatch& patch) {
        columns |= patch.columns;
        const Outline added = patch.rows;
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

template <class Real>
void drawVisplane(const FrameJob& frameJob, const Projection<Real>& projection, PlaneRowCache& cache,
                  const Strip& strip, const Visplane& visplane) {
    const Scene& scene = frameJob.scene;
    const RowRange bounds = visplane.bounds();
    const Fixed z = Fixed::fromRaw(visplane.height);
    PlaneJob job{.canvas = frameJob.canvasOf(strip),
                 .left = strip.left,
                 .outline = &visplane.rows,
                 .firstColumn = firstOf(visplane.columns),
                 .endColumn = endOf(visplane.columns),
                 .bounds = bounds,
                 .rows = &cache.rowsAt(frameJob, projection, z, bounds),
                 .side = visplane.kind == PlaneKind::Ceiling ? &PlanePair::ceilingTexture : &PlanePair::floorTexture,
                 .texture = visplane.texture,
                 .z = z,
                 .planes = &scene.planes,
                 .baked = &scene.baked,
                 .lights = &scene.lights,
                 .textures = scene.textures.data(),
                 .shades = scene.shades};
    if (scene.lights.uniform) job.evenLight = scene.lights.lightAt({}, {});
    if (visplane.kind == PlaneKind::Roof && !scene.lights.flat) job.evenLight = scene.lights.outdoors;
    frameJob.kernels.drawPlane(job);
}

}  // namespace

void PlaneRowCache::beginFrame(int viewHeight) {
    taken_ = 0;
    const int rowCount = viewHeight + kBlockRows;
    if (std::ssize(slots_[0].rows.bias) >= rowCount) return;
    for (Slot& slot : slots_) {
        for (PlaneAxis* axis : {&slot.rows.x, &slot.rows.y}) {
            for (auto* values : {&axis->atLeft, &axis->perColumn, &axis->perColumnLow, &axis->period, &axis->reach})
                values->resize(rowCount);
        }
        for (auto* values : {&slot.rows.visibility, &slot.rows.bias}) values->resize(rowCount);
    }
}

template <class Real>
[[gnu::flatten]] const PlaneRows& PlaneRowCache::rowsAt(const FrameJob& job, const Projection<Real>& projection,
                                                        Fixed z, RowRange needed) {
    const auto taken = slots_.begin() + std::min(taken_, slots_.size());
    const auto found = std::find_if(slots_.begin(), taken, [z](const Slot& slot) { return slot.z == z; });
    Slot& slot = found != taken ? *found : slots_[taken_++ % slots_.size()];
    if (found == taken) {
        slot.z = z;
        slot.known = {needed.first, needed.first};
    }
    const Horizon horizon = job.horizon;
    const auto fill = [&](int from, int to) {
        for (int row = from; row < to; ++row) {
            const std::int64_t pixels = z > horizon.eye ? -horizon.pixelsDownTo(row) : horizon.pixelsDownTo(row);
            const FloorRow floor = projection.floorRow(abs(z - horizon.eye), pixels);
            setRow(slot.rows.x, row, floor.atLeft.x, floor.perColumn.x);
            setRow(slot.rows.y, row, floor.atLeft.y, floor.perColumn.y);
            const Fog fog = job.scene.lights.fogAt(floor.depth);
            slot.rows.visibility[row] = static_cast<std::int16_t>(fog.visibility * CellLight::kVisibilityScale);
            slot.rows.bias[row] = static_cast<std::int16_t>(fog.bias / CellLight::kBiasScale);
        }
    };
    fill(needed.first, slot.known.first);
    fill(slot.known.end, needed.end);
    slot.known = {std::min(slot.known.first, needed.first), std::max(slot.known.end, needed.end)};
    return slot.rows;
}

template <class Real>
void drawPlanes(const FrameJob& job, const Projection<Real>& projection, PlaneRowCache& cache, const Strip& strip) {
    std::array<Visplane, 24> visplanes;
    std::size_t count = 0;
    const auto drawAll = [&] {
        for (const Visplane& visplane : std::span(visplanes).first(std::exchange(count, 0)))
            drawVisplane(job, projection, cache, strip, visplane);
    };
    for (const PlanePatch& patch : strip.planes.all()) {
        const auto end = visplanes.begin() + count;
        const auto found =
            std::find_if(visplanes.begin(), end, [&](const Visplane& visplane) { return visplane.hasRoomFor(patch); });
        if (found != end) {
            found->add(patch);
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
