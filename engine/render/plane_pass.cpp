#include "engine/render/passes.hpp"

namespace castellan {
namespace {

void setRow(PlaneAxis& axis, int row, Fixed64 atLeft, Fixed64 perColumn) {
    constexpr int kDropped = kFixed64Bits - kPlaneBits;
    axis.atLeft[row] = static_cast<std::uint32_t>((atLeft + (1 << (kDropped - 1))) >> kDropped);
    axis.perColumn[row] = static_cast<std::uint32_t>(perColumn >> (kDropped + 16));
    axis.perColumnLow[row] = static_cast<std::uint16_t>(perColumn >> kDropped);
}

/// As in DOOM: the part of a strip that shows one height, with at most one range of rows in each column.
struct Visplane {
    Fixed height;
    PlaneKind kind = PlaneKind::Sky;
    RowRange bounds{};
    PlaneOutline outline;

    bool hasRoomFor(const PlaneColumn& plane, int column) const {
        return height == plane.height && kind == plane.kind && outline.end[column] == 0;
    }
};

/// Gathers the columns of a strip's planes into visplanes, and draws those.
template <class Real>
class PlanePainter {
public:
    PlanePainter(const FrameJob& job, const Projection<Real>& projection, PlaneRowCache& cache, const Strip& strip)
        : job_(job), projection_(projection), cache_(cache), strip_(strip) {}

    void drawAll() {
        if (strip_.rooms == columnsFrom(0, kStripWidth)) return drawRoom();
        const auto& counts = strip_.planes.counts;
        const int ranks = *std::max_element(counts.begin(), counts.begin() + strip_.width);
        for (int rank = 0; rank < ranks; ++rank) {
            for (int column = 0; column < strip_.width;) column = gather(rank, column);
        }
        drawVisplanes();
    }

private:
    /// For a strip that has only the floor below its walls and the ceiling above them. Those are drawn on to a whole
    /// number of blocks, which is quicker than stopping short, and the walls will cover the excess.
    void drawRoom() {
        constexpr int kBlockRows = 16;
        const int height = job_.view.height;
        const int horizon = job_.horizon.rowOf(job_.horizon.eye, 0);
        const auto inBlocks = [](int rows, int most) { return std::min((rows + kBlockRows - 1) & -kBlockRows, most); };
        PlaneOutline floor;
        PlaneOutline ceiling;
        const WallColumn* walls = &strip_.walls.at(0, 0);
        RowRange between{0, height};
        for (int column = 0; column < kStripWidth; ++column) {
            const int above = inBlocks(walls[column].rows.first, horizon);
            const int below = height - inBlocks(height - walls[column].rows.end, height - horizon);
            ceiling.end[column] = static_cast<std::int16_t>(above);
            floor.first[column] = static_cast<std::int16_t>(below);
            between = {std::max(between.first, above), std::min(between.end, below)};
        }
        ceiling.first.fill(0);
        floor.end.fill(static_cast<std::int16_t>(height));
        visplanes_[count_++] = {job_.aroundEye.ceiling, PlaneKind::Ceiling, {0, between.first}, ceiling};
        visplanes_[count_++] = {job_.aroundEye.floor, PlaneKind::Floor, {between.end, height}, floor};
        drawVisplanes();
    }

    /// Puts the plane of this rank into a visplane, with as many of its neighbours as are alike. Gives the next column.
    int gather(int rank, int column) {
        const PlaneColumn* planes = &strip_.planes.at(0, rank);
        const PlaneColumn first = planes[column];
        const auto shows = [&](int at) {
            return rank < strip_.planes.counts[at] && planes[at].rows.first < planes[at].rows.end;
        };
        if (!shows(column) || first.kind == PlaneKind::Sky) return column + 1;
        Visplane& visplane = visplaneFor(first, column);
        RowRange bounds = visplane.bounds;
        const int width = strip_.width;
        do {
            const RowRange rows = planes[column].rows;
            visplane.outline.first[column] = static_cast<std::int16_t>(rows.first);
            visplane.outline.end[column] = static_cast<std::int16_t>(rows.end);
            bounds = {std::min(bounds.first, rows.first), std::max(bounds.end, rows.end)};
        } while (++column < width && shows(column) && visplane.hasRoomFor(planes[column], column));
        visplane.bounds = bounds;
        return column;
    }

    Visplane& visplaneFor(const PlaneColumn& plane, int column) {
        for (Visplane& visplane : std::span(visplanes_).first(count_)) {
            const bool meets = plane.rows.first <= visplane.bounds.end && plane.rows.end >= visplane.bounds.first;
            if (meets && visplane.hasRoomFor(plane, column)) return visplane;
        }
        if (count_ == visplanes_.size()) drawVisplanes();
        return visplanes_[count_++] = {plane.height, plane.kind, plane.rows, {}};
    }

    /// How many more rows there are above the horizon than below it, if the rows of the two sides are mirror images.
    std::optional<int> mirrorShift() const {
        constexpr int kTolerance = Fixed::kOne / 64;
        const std::int64_t twice = 2 * job_.horizon.row + kTolerance;
        const auto shift = static_cast<int>(twice >> Fixed::kFractionBits) - job_.view.height;
        const bool lightIsAlike = job_.scene.lights.uniform || job_.scene.lights.falloffs.values().empty();
        const bool mirrored = (twice & (Fixed::kOne - 1)) <= 2 * kTolerance;
        return mirrored && lightIsAlike && std::abs(shift) < job_.view.height - kMostPlaneRows ? std::optional(shift)
                                                                                               : std::nullopt;
    }

    void drawVisplanes() {
        const std::span<Visplane> all = std::span(visplanes_).first(std::exchange(count_, 0));
        if (const std::optional<int> shift = mirrorShift()) {
            for (Visplane& floor : all) {
                const auto ceiling = std::find_if(all.begin(), all.end(), [&](const Visplane& other) {
                    return other.kind == PlaneKind::Ceiling && other.height + floor.height == job_.horizon.eye * 2;
                });
                if (floor.kind != PlaneKind::Floor || ceiling == all.end()) continue;
                draw(&*ceiling, &floor, *shift);
                ceiling->kind = floor.kind = PlaneKind::Sky;
            }
        }
        for (const Visplane& visplane : all) {
            if (visplane.kind == PlaneKind::Sky) continue;
            visplane.kind == PlaneKind::Ceiling ? draw(&visplane, nullptr, 0) : draw(nullptr, &visplane, 0);
        }
    }

    void draw(const Visplane* ceiling, const Visplane* floor, int shift) {
        const Scene& scene = job_.scene;
        const int height = job_.view.height;
        const Visplane& longer = ceiling != nullptr && shift >= 0 ? *ceiling : *floor;
        PlaneJob job{.out = job_.frame.column(strip_.left),
                     .pitch = job_.frame.pitch(),
                     .height = height,
                     .left = strip_.left,
                     .width = strip_.width,
                     .firstEntry = height,
                     .z = longer.height,
                     .planes = &scene.planes,
                     .lights = &scene.lights,
                     .textures = scene.textures.data(),
                     .shades = scene.shades};
        const auto setSide = [&job](PlaneSide& side, const Visplane& visplane, int sideShift, RowRange fromEdge) {
            side = {&visplane.outline, std::max(sideShift, 0)};
            job.firstEntry = std::min(job.firstEntry, fromEdge.first + side.shift);
            job.endEntry = std::max(job.endEntry, fromEdge.end + side.shift);
        };
        if (ceiling != nullptr) setSide(job.ceiling, *ceiling, -shift, ceiling->bounds);
        if (floor != nullptr)
            setSide(job.floor, *floor, shift, {height - floor->bounds.end, height - floor->bounds.first});
        if (job.firstEntry >= job.endEntry) return;
        if (scene.lights.uniform) job.evenLight = scene.lights.lightAt({}, {});
        if (longer.kind == PlaneKind::Roof && !scene.lights.flat) job.evenLight = scene.lights.outdoors;
        job.rows = &cache_.rowsAt(job_, projection_, longer.height, std::max(job.firstEntry - kMostPlaneRows, 0),
                                  std::min(job.endEntry + kMostPlaneRows, height));
        job_.kernels.drawPlanes(job);
    }

    const FrameJob& job_;
    const Projection<Real>& projection_;
    PlaneRowCache& cache_;
    const Strip& strip_;
    std::array<Visplane, 24> visplanes_;
    std::size_t count_ = 0;
};

}  // namespace

void PlaneRowCache::beginFrame(int viewHeight) {
    taken_ = 0;
    if (std::ssize(slots_[0].rows.bias) >= viewHeight) return;
    for (Slot& slot : slots_) {
        for (PlaneAxis* axis : {&slot.rows.x, &slot.rows.y}) {
            for (auto* values : {&axis->atLeft, &axis->perColumn, &axis->perColumnLow}) values->resize(viewHeight);
        }
        for (auto* values : {&slot.rows.visibility, &slot.rows.bias}) values->resize(viewHeight);
    }
}

template <class Real>
[[gnu::flatten]] const PlaneRows& PlaneRowCache::rowsAt(const FrameJob& job, const Projection<Real>& projection,
                                                        Fixed z, int first, int end) {
    const auto taken = slots_.begin() + std::min(taken_, slots_.size());
    const auto found = std::find_if(slots_.begin(), taken, [z](const Slot& slot) { return slot.z == z; });
    Slot& slot = found != taken ? *found : slots_[taken_++ % slots_.size()];
    if (found == taken) {
        slot.z = z;
        slot.first = slot.end = first;
    }
    const Horizon horizon = job.horizon;
    const auto fill = [&](int from, int to) {
        for (int row = from; row < to; ++row) {
            const std::int64_t pixels =
                z > horizon.eye ? -horizon.pixelsDownTo(row) : horizon.pixelsDownTo(horizon.rowCount - 1 - row);
            const FloorRow floor = projection.floorRow(abs(z - horizon.eye), pixels);
            setRow(slot.rows.x, row, floor.atLeft.x, floor.perColumn.x);
            setRow(slot.rows.y, row, floor.atLeft.y, floor.perColumn.y);
            const Fog fog = job.scene.lights.fogAt(floor.depth);
            slot.rows.visibility[row] = fog.visibility * CellLight::kVisibilityScale;
            slot.rows.bias[row] = fog.bias / CellLight::kBiasScale;
        }
    };
    fill(first, slot.first);
    fill(slot.end, end);
    slot.first = std::min(slot.first, first);
    slot.end = std::max(slot.end, end);
    return slot.rows;
}

template <class Real>
void drawPlanes(const FrameJob& job, const Projection<Real>& projection, PlaneRowCache& cache, const Strip& strip) {
    PlanePainter<Real>(job, projection, cache, strip).drawAll();
}

template void drawPlanes(const FrameJob&, const Projection<float>&, PlaneRowCache&, const Strip&);
template void drawPlanes(const FrameJob&, const Projection<Fixed>&, PlaneRowCache&, const Strip&);

}  // namespace castellan
