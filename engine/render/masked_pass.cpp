#include "engine/render/masked_pass.hpp"

#include "engine/render/column_painter.hpp"

namespace castellan {
namespace {

constexpr Fine kNearestDepth = kFineCell / 8;
constexpr Fixed kLowestSprite = Fixed::ratio(1, 64);
constexpr Fixed kTallestSprite = 1024;

std::int64_t divideUp(std::int64_t top, std::int64_t bottom) {
    return top / bottom + static_cast<int>(top % bottom > 0);
}

/// `middle` is the texel position at the middle of the frame; it and `step` have kFineBits fraction bits.
Stretch stretchOver(Fine middle, Fine step, int texelCount, int pixelCount) {
    const Fine atFirstPixel = middle - (pixelCount - 1) * step / 2;
    const auto pixelReaching = [&](Fine position) {
        return static_cast<int>(std::clamp<std::int64_t>(divideUp(position - atFirstPixel, step), 0, pixelCount));
    };
    const auto narrowed = [](Fine position) {
        return static_cast<std::uint32_t>(position >> (kFineBits - kTexelBits));
    };
    const int first = pixelReaching(0);
    return {first, pixelReaching(texelCount * kFineCell), narrowed(atFirstPixel + first * step), narrowed(step)};
}

int shadeOfSprite(const Lights& lights, const Sprite& sprite, Fixed depth) {
    return sprite.glows ? shadeOf(kFullLight, lights.hazeAt(depth)) : lights.shadeAt(sprite.position, depth);
}

std::optional<Billboard> project(const FrameJob& job, const Sprite& sprite, const Sighting& seen) {
    const Fixed height = std::clamp(sprite.height, kLowestSprite, kTallestSprite);
    if (seen.depth < kNearestDepth || seen.cellsPerPixel > 2 * toFine(height)) return std::nullopt;
    const auto toTexels = [&](Fine cells) { return cells * Fixed::kOne / height.raw * sprite.image.height; };
    const Fine step = std::max<Fine>(toTexels(seen.cellsPerPixel), 1);
    const Stretch columns = stretchOver(sprite.image.width * kFineCell / 2 - toTexels(seen.right), step,
                                        sprite.image.width, job.view.width);
    if (columns.first >= columns.end) return std::nullopt;
    const Fixed topAboveEye = std::clamp(sprite.lift, -kTallestSprite, kTallestSprite) + height - kHalf;
    const Stretch rows = stretchOver(toTexels(toFine(topAboveEye)), step, sprite.image.height, job.view.height);
    if (rows.first >= rows.end) return std::nullopt;
    const Fixed depth = Fixed::saturated(seen.depth / Fixed::kOne);
    return Billboard{sprite.image, columns, rows, depth, shadeOfSprite(job.scene.lights, sprite, depth)};
}

class MaskedPainter {
public:
    MaskedPainter(const FrameJob& job, const PropDepths* props, Strip& strip)
        : job_(job), props_(props), strip_(strip), painter_(job) {}

    void drawVeilsBehind(Fixed depth, int first, int end) {
        for (int x = first; x < end && strip_.veiled; ++x) {
            const auto& veils = strip_.veils[x - strip_.left];
            int& count = strip_.veilCounts[x - strip_.left];
            for (; count > 0 && veils[count - 1].depth >= depth; --count) {
                const WallColumn& veil = veils[count - 1];
                draw(x, 1, *veil.texture, veil.u, veil.shade, veil.rows, veil.depth);
            }
        }
    }

    /// Neighbouring columns that show the same texels are drawn together.
    void drawBillboard(const Billboard& billboard) {
        const int first = std::max(billboard.columns.first, strip_.left);
        const int end = std::min(billboard.columns.end, strip_.left + strip_.width);
        if (first >= end || billboard.depth > strip_.deepest) return;
        drawVeilsBehind(billboard.depth, first, end);
        const auto inFront = [&](int x) { return billboard.depth < strip_.walls[x - strip_.left].depth; };
        for (int x = first; x < end;) {
            const int left = x++;
            if (!inFront(left)) continue;
            const int u = billboard.columns.texelAt(left);
            while (x < end && billboard.columns.texelAt(x) == u && inFront(x)) ++x;
            draw(left, x - left, billboard.image, u, billboard.shade, billboard.rows, billboard.depth);
        }
    }

private:
    void draw(int x, int width, const ImageView& image, int u, int shade, Stretch rows, Fixed depth) {
        ColumnJob column = painter_.columnJob(x, image, u, shade, rows);
        column.width = width;
        if (image.opacity != nullptr) column.opacity = image.opacity + image.offsetOf({u, 0});
        if (props_ == nullptr || intersection(props_->area(), {x, rows.first, width, rows.end - rows.first}).empty()) {
            job_.kernels.drawColumn(column);
            return;
        }
        column.width = 1;
        for (int i = 0; i < width; ++i, column.out += column.pitch) drawAmongProps(x + i, column, depth);
    }

    /// Draws each run of rows that no prop hides.
    void drawAmongProps(int x, ColumnJob column, Fixed depth) const {
        const Stretch whole = column.rows;
        const float nearness = PropDepths::nearnessOf(depth);
        const auto drawRows = [&](int first, int end) {
            column.rows = {first, end, whole.start + (first - whole.first) * whole.step, whole.step};
            if (first < end) job_.kernels.drawColumn(column);
        };
        int first = whole.first;
        const int end = std::min(whole.end, props_->area().bottom());
        for (int y = std::max(first, props_->area().y); y < end; ++y) {
            if (!props_->hides({x, y}, nearness)) continue;
            drawRows(first, y);
            first = y + 1;
        }
        drawRows(first, whole.end);
    }

    const FrameJob& job_;
    const PropDepths* props_;
    Strip& strip_;
    ColumnPainter painter_;
};

}  // namespace

template <class Real>
void projectSprites(const FrameJob& job, const Lens<Real>& lens, std::span<const Sprite> sprites,
                    std::vector<Billboard>& billboards) {
    billboards.clear();
    for (const Sprite& sprite : sprites) {
        if (std::optional<Billboard> billboard = project(job, sprite, lens.sight(sprite.position))) {
            billboard->order = static_cast<int>(billboards.size());
            billboards.push_back(*billboard);
        }
    }
    std::sort(billboards.begin(), billboards.end(), [](const Billboard& a, const Billboard& b) {
        return a.depth != b.depth ? a.depth > b.depth : a.order < b.order;
    });
}

void drawMasked(const FrameJob& job, std::span<const Billboard> billboards, const PropDepths* props, Strip& strip) {
    MaskedPainter painter(job, props, strip);
    for (const Billboard& billboard : billboards) painter.drawBillboard(billboard);
    painter.drawVeilsBehind(0, strip.left, strip.left + strip.width);
}

template void projectSprites(const FrameJob&, const Lens<float>&, std::span<const Sprite>, std::vector<Billboard>&);
template void projectSprites(const FrameJob&, const Lens<Fixed>&, std::span<const Sprite>, std::vector<Billboard>&);

}  // namespace castellan
