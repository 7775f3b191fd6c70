#include "engine/render/passes.hpp"

namespace castellan {
namespace {

constexpr Fixed kLowestSprite = Fixed::ratio(1, 64);
constexpr Fixed kTallestSprite = 1024;

constexpr std::int64_t divideUp(std::int64_t top, std::int64_t bottom) {
    return top / bottom + static_cast<int>(top % bottom > 0);
}

/// `middle` is the texel position at the middle of the frame; it and `step` have kFixed64Bits fraction bits.
Span spanOver(Fixed64 middle, Fixed64 step, int texelCount, int pixelCount) {
    const Fixed64 atFirstPixel = middle - (pixelCount - 1) * step / 2;
    const auto pixelReaching = [&](Fixed64 position) {
        return static_cast<int>(std::clamp<std::int64_t>(divideUp(position - atFirstPixel, step), 0, pixelCount));
    };
    const auto narrowed = [](Fixed64 position) {
        return static_cast<std::uint32_t>(position >> (kFixed64Bits - kTexelBits));
    };
    const int first = pixelReaching(0);
    return {first, pixelReaching(texelCount * kFixed64One), narrowed(atFirstPixel + first * step), narrowed(step)};
}

std::optional<Billboard> project(const FrameJob& job, const Sprite& sprite, const ViewSpacePoint& seen) {
    const Fixed height = std::clamp(sprite.height, kLowestSprite, kTallestSprite);
    if (seen.depth < toFixed64(kNearestSprite) || seen.cellsPerPixel > 2 * toFixed64(height)) return std::nullopt;
    const auto toTexels = [&](Fixed64 cells) { return cells * Fixed::kOne / height.raw * sprite.image.height; };
    const Fixed64 step = std::max<Fixed64>(toTexels(seen.cellsPerPixel), 1);
    const Span columns =
        spanOver(sprite.image.width * kFixed64One / 2 - toTexels(seen.right), step, sprite.image.width, job.view.width);
    if (columns.first >= columns.end) return std::nullopt;
    const Fixed64 middleBelowHorizon = std::int64_t{job.view.height} * Fixed::kOne / 2 - job.horizon.row;
    const Fixed64 topAboveMiddle =
        toFixed64(std::clamp(sprite.z, -kTallestSprite, kTallestSprite) + height - job.horizon.eye) +
        middleBelowHorizon * (seen.cellsPerPixel / 4) / (Fixed::kOne / 4);
    if (std::abs(topAboveMiddle) > toFixed64(height) + seen.cellsPerPixel * job.view.height) return std::nullopt;
    const Span rows = spanOver(toTexels(topAboveMiddle), step, sprite.image.height, job.view.height);
    if (rows.first >= rows.end) return std::nullopt;
    const Fixed depth = Fixed::saturated(seen.depth / Fixed::kOne);
    return Billboard{sprite.image,
                     columns,
                     rows,
                     depth,
                     kFixed64One * Fixed::kOne / std::max<Fixed64>(seen.cellsPerPixel, 1),
                     &job.scene.map[cellAt(sprite.position)],
                     shadeOf(sprite, job.scene.lights, depth)};
}

}  // namespace

template <class Real>
void projectSprites(const FrameJob& job, const Projection<Real>& projection, std::span<const Sprite> sprites,
                    std::vector<Billboard>& billboards) {
    billboards.clear();
    for (const Sprite& sprite : sprites) {
        if (std::optional<Billboard> billboard = project(job, sprite, projection.toViewSpace(sprite.position))) {
            billboard->order = static_cast<int>(billboards.size());
            billboards.push_back(*billboard);
        }
    }
    std::sort(billboards.begin(), billboards.end(), [](const Billboard& a, const Billboard& b) {
        return a.depth != b.depth ? a.depth > b.depth : a.order < b.order;
    });
}

template void projectSprites(const FrameJob&, const Projection<float>&, std::span<const Sprite>,
                             std::vector<Billboard>&);
template void projectSprites(const FrameJob&, const Projection<Fixed>&, std::span<const Sprite>,
                             std::vector<Billboard>&);

}  // namespace castellan
