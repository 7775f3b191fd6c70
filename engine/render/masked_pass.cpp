#include <cstring>

#include "engine/render/column_painter.hpp"

namespace castellan {
namespace {

constexpr std::size_t kFewSprites = 2;

/// The first row at or past the top of a texel.
int rowReaching(const Span& rows, int texel) {
    const std::int64_t distance = (std::int64_t{texel} << kTexelBits) - rows.start;
    const std::int64_t count = divideUp(distance, std::max<std::int64_t>(rows.step, 1));
    return rows.first + static_cast<int>(std::clamp<std::int64_t>(count, 0, rows.end - rows.first));
}

Span partOf(const Span& rows, int first, int end) {
    return {first, end, rows.start + (first - rows.first) * rows.step, rows.step};
}

/// Rows of a column that a sprite covers without a gap, hiding all that lies within them and behind it.
struct Occluder {
    Fixed depth = kNever;
    int first = 0;
    int end = 0;
};

Occluder occluderAround(int row, const Billboard& billboard, int u) {
    const ImageView& image = billboard.image;
    int top = billboard.rows.texelAt(row);
    if (!image.isOpaque({u, top})) return {};
    int bottom = top;
    while (top > 0 && image.isOpaque({u, top - 1})) --top;
    while (bottom < image.height && image.isOpaque({u, bottom})) ++bottom;
    return {billboard.depth, rowReaching(billboard.rows, top), rowReaching(billboard.rows, bottom)};
}

class MaskedPainter {
public:
    MaskedPainter(const FrameJob& job, const PropLayer* props, Strip& strip)
        : job_(job),
          props_(props),
          strip_(strip),
          painter_(job),
          deepest_(*std::max_element(strip.hiddenFrom.begin(), strip.hiddenFrom.begin() + strip.width)) {}

    /// Far sprites crowd the horizon, so the nearest one that crosses it hides most of them.
    void findOccluders(std::span<const Billboard> billboards) {
        const int horizon = job_.horizon.rowOf(job_.horizon.eye, 0);
        for (auto billboard = billboards.rbegin(); billboard != billboards.rend(); ++billboard) {
            if (horizon < billboard->rows.first || horizon >= billboard->rows.end) continue;
            const int end = std::min(billboard->columns.end, strip_.left + strip_.width);
            int lastU = -1;
            Occluder occluder;
            for (int x = std::max(billboard->columns.first, strip_.left); x < end; ++x) {
                if (occluders_[x - strip_.left].end > 0) continue;
                const int u = billboard->columns.texelAt(x);
                if (u != lastU) occluder = occluderAround(horizon, *billboard, lastU = u);
                occluders_[x - strip_.left] = occluder;
            }
        }
    }

    void drawGratesBehind(Fixed depth, int first, int end) {
        for (int x = first; x < end && strip_.anyGrates; ++x) {
            const int column = x - strip_.left;
            int& count = strip_.grates.counts[column];
            for (; count > 0 && strip_.grates.at(column, count - 1).depth >= depth; --count)
                drawGrate(x, strip_.grates.at(column, count - 1));
        }
    }

    /// Neighbouring columns that show the same texels are drawn together.
    void drawBillboard(const Billboard& billboard) {
        const int first = std::max(billboard.columns.first, strip_.left);
        const int end = std::min(billboard.columns.end, strip_.left + strip_.width);
        if (first >= end || billboard.depth > deepest_) return;
        drawGratesBehind(billboard.depth, first, end);
        const bool levelWithEye = isLevelWithEye(job_, *billboard.standsIn);
        // Neighbours that are open in one range of rows can be drawn together. Any more ranges are drawn at once.
        const auto shownIn = [&](int x) -> RowRange {
            const int column = x - strip_.left;
            const Occluder& occluder = occluders_[column];
            const bool covered = billboard.depth > occluder.depth && billboard.rows.first >= occluder.first &&
                                 billboard.rows.end <= occluder.end;
            if (covered || billboard.depth >= strip_.hiddenFrom[column]) return {};
            if (levelWithEye && billboard.depth < strip_.clearTo[column])
                return {billboard.rows.first, billboard.rows.end};
            clipBillboard(job_, strip_, column, billboard, open_);
            if (open_.empty()) return {};
            for (const RowRange rows : open_.ranges().subspan(1)) drawPart(billboard, x, 1, rows);
            return open_.ranges().front();
        };
        RowRange rows = shownIn(first);
        for (int left = first, x = first + 1; x <= end; ++x) {
            const RowRange next = x < end ? shownIn(x) : RowRange{};
            if (x < end && next == rows && billboard.columns.texelAt(x) == billboard.columns.texelAt(left)) continue;
            if (rows.first < rows.end) drawPart(billboard, left, x - left, rows);
            left = x;
            rows = next;
        }
    }

private:
    void drawPart(const Billboard& billboard, int x, int width, RowRange rows) {
        draw(x, width, billboard.image, billboard.columns.texelAt(x), billboard.shade,
             partOf(billboard.rows, rows.first, rows.end), billboard.depth);
    }

    /// Each repeat of the texture in turn. One that is too far to shade by the texel has one shade for each repeat.
    void drawGrate(int x, const WallColumn& grate) {
        if (grate.rows.first >= grate.rows.end) return;
        ImageView image = grate.texture->part({grate.u, 0, 1, grate.texture->height});
        const bool fades = grate.fade.falloff != nullptr;
        const ColourIndex* faded = fades ? painter_.fadedTexels(grate) : nullptr;
        if (faded != nullptr) image.texels = faded;
        const std::uint64_t repeat = std::uint64_t(image.height) << kTexelBits;
        for (Span rest = grate.rows; rest.first < rest.end;) {
            const int end = rowReaching(rest, image.height);
            const int shade = faded != nullptr ? kFullShade
                              : fades          ? shadeInRow(grate.fade, job_.horizon, (rest.first + end) / 2)
                                               : grate.shade;
            draw(x, 1, image, 0, shade, partOf(rest, rest.first, end), grate.depth);
            const std::uint64_t start = rest.start + std::uint64_t{rest.step} * (end - rest.first);
            rest = {end, rest.end, static_cast<std::uint32_t>(start % repeat), rest.step};
            if (faded != nullptr) image.texels += start / repeat * image.height;
        }
    }

    /// The clear texels at either end, which are most of a sprite, are left out. Props in front are put back on top.
    void draw(int x, int width, const ImageView& image, int u, int shade, Span rows, Fixed depth) {
        ImageView texels = image.part({u, 0, 1, image.height});
        if (texels.opacity != nullptr) {
            const auto* firstOpaque =
                static_cast<const std::uint8_t*>(std::memchr(texels.opacity, kOpaque, texels.height));
            if (firstOpaque == nullptr) return;
            const auto top = static_cast<int>(firstOpaque - texels.opacity);
            int bottom = texels.height;
            while (texels.opacity[bottom - 1] == kClear) --bottom;
            rows = partOf(rows, rowReaching(rows, top), rowReaching(rows, bottom));
            rows.start -= static_cast<std::uint32_t>(top) << kTexelBits;
            texels = texels.part({0, top, 1, bottom - top});
        }
        ColumnJob column = painter_.columnJob(x, texels, 0, shade, rows);
        column.width = width;
        column.opacity = texels.opacity;
        job_.kernels.drawColumn(column);
        for (int i = 0; i < width && props_ != nullptr; ++i)
            props_->showNearerThan(depth, x + i, rows.first, rows.end, job_.kernels, job_.frame);
    }

    const FrameJob& job_;
    const PropLayer* props_;
    Strip& strip_;
    ColumnPainter painter_;
    Fixed deepest_;
    OpenRows open_;
    std::array<Occluder, kStripWidth> occluders_;
};

}  // namespace

void drawMasked(const FrameJob& job, std::span<const Billboard> billboards, const PropLayer* props, Strip& strip) {
    MaskedPainter painter(job, props, strip);
    if (billboards.size() > kFewSprites) painter.findOccluders(billboards);
    for (const Billboard& billboard : billboards) painter.drawBillboard(billboard);
    painter.drawGratesBehind(0, strip.left, strip.left + strip.width);
}

}  // namespace castellan
