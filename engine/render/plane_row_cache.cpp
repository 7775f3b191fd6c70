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
    axis.shortPeriod[row] = static_cast<std::int16_t>(std::min<std::uint32_t>(axis.period[row], kAfterTheStrip));
    axis.way[row] = perColumn < 0 ? -1 : 1;
    axis.reach[row] = static_cast<std::uint32_t>(std::min<std::uint64_t>(speed / kLeastSpeed, 1 << kFineBits));
}

}  // namespace

void PlaneRowCache::beginFrame(int viewHeight) {
    taken_ = 0;
    for (Slot& slot : slots_)
        slot.blocks.resize(std::max<std::size_t>(slot.blocks.size(), viewHeight / kBlockRows + 1));
}

template <class Real>
[[gnu::flatten]] const PlaneRows* PlaneRowCache::rowsAt(const FrameJob& job, const Projection<Real>& projection,
                                                        Fixed z, RowRange needed) {
    const auto taken = slots_.begin() + std::min(taken_, slots_.size());
    const auto found = std::find_if(slots_.begin(), taken, [z](const Slot& slot) { return slot.z == z; });
    Slot& slot = found != taken ? *found : slots_[taken_++ % slots_.size()];
    if (found == taken) {
        slot.z = z;
        slot.known = {needed.first, needed.first};
    }
    const Horizon horizon = job.horizon;
    const int pieceBits = job.scene.bakedPlanes.pieceBits();
    const auto fill = [&, projection = projection, blocks = slot.blocks.data()](int from, int to) {
        for (int row = from; row < to; ++row) {
            const std::int64_t pixels = z > horizon.eye ? -horizon.pixelsDownTo(row) : horizon.pixelsDownTo(row);
            const FloorRow floor = projection.floorRow(abs(z - horizon.eye), pixels);
            PlaneRows& block = blocks[static_cast<unsigned>(row) / kBlockRows];
            const int inBlock = row & (kBlockRows - 1);
            setRow(block.x, inBlock, floor.atLeft.x << pieceBits, floor.perColumn.x << pieceBits);
            setRow(block.y, inBlock, floor.atLeft.y << pieceBits, floor.perColumn.y << pieceBits);
            const Fog fog = job.scene.lights.fogAt(floor.depth);
            block.visibility[inBlock] = static_cast<std::int16_t>(fog.visibility * PieceLight::kVisibilityScale);
            block.bias[inBlock] = static_cast<std::int16_t>(static_cast<unsigned>(fog.bias) / PieceLight::kBiasScale);
        }
    };
    fill(needed.first, slot.known.first);
    fill(slot.known.end, needed.end);
    slot.known = hull(slot.known, needed);
    return slot.blocks.data();
}

template const PlaneRows* PlaneRowCache::rowsAt(const FrameJob&, const Projection<float>&, Fixed, RowRange);
template const PlaneRows* PlaneRowCache::rowsAt(const FrameJob&, const Projection<Fixed>&, Fixed, RowRange);

}  // namespace castellan
