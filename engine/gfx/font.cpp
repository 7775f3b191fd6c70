#include "engine/gfx/font.hpp"

#include "engine/core/text.hpp"
#include "engine/gfx/draw.hpp"

namespace castellan {
namespace {

constexpr int kGap = 1;

int glyphIndex(char32_t codePoint) {
    switch (codePoint) {
        case U'‘':
        case U'’': return '\'' - ' ';
        case U'“':
        case U'”': return '"' - ' ';
        case U'–':
        case U'—': return '-' - ' ';
        default: return codePoint < U' ' ? 0 : static_cast<int>(codePoint > 255 ? U'?' : codePoint) - ' ';
    }
}

void drawGlyphs(Framebuffer& frame, const Font& font, std::string_view text, Pixel at, const TextStyle& style) {
    std::array<ColourIndex, kPaletteSize> tint{};
    if (style.colour) tint.fill(style.table != nullptr ? style.table[*style.colour] : *style.colour);
    while (!text.empty() && at.x < frame.width()) {
        const char32_t codePoint = takeCodePoint(text);
        const ImageView glyph = font.glyph(codePoint);
        drawImage(frame, glyph, {at.x, at.y, glyph.width * style.scale, glyph.height * style.scale},
                  style.colour ? tint.data() : style.table);
        at.x += font.advance(codePoint) * style.scale;
    }
}

int alignedOffset(int width, Align align) {
    return align == Align::Left ? 0 : align == Align::Centre ? width / 2 : width;
}

}  // namespace

Font::Font(ImageView grid) : image_(grid.size()), cell_{grid.width / kGrid.width, grid.height / kGrid.height} {
    for (int index = 0; index < std::ssize(widths_); ++index) {
        const Rect cell = cellOf(index);
        for (int x = cell.x; x < cell.right(); ++x) {
            for (int y = cell.y; y < cell.bottom(); ++y) {
                image_[{x, y}] = grid[{x, y}];
                if (grid.isOpaque({x, y})) {
                    widths_[index] = x - cell.x + 1;
                } else {
                    image_.makeClear({x, y});
                }
            }
        }
    }
}

Rect Font::cellOf(int index) const {
    return {index % kGrid.width * cell_.width, index / kGrid.width * cell_.height, cell_.width, cell_.height};
}

ImageView Font::glyph(char32_t codePoint) const {
    const int index = glyphIndex(codePoint);
    Rect area = cellOf(index);
    area.width = widths_[index];
    return image_.view().part(area);
}

int Font::advance(char32_t codePoint) const {
    const int width = widths_[glyphIndex(codePoint)];
    return (width > 0 ? width : cell_.width * 3 / 8) + kGap;
}

int Font::width(std::string_view text) const {
    int total = 0;
    while (!text.empty()) total += advance(takeCodePoint(text));
    return std::max(0, total - kGap);
}

int drawText(Framebuffer& frame, const Font& font, std::string_view text, Pixel at, const TextStyle& style) {
    const int width = font.width(text);
    at.x -= alignedOffset(width, style.align) * style.scale;
    if (style.shadow) {
        drawGlyphs(frame, font, text, at + Pixel{style.scale, style.scale},
                   {.scale = style.scale, .colour = style.shadow});
    }
    drawGlyphs(frame, font, text, at, style);
    return width * style.scale;
}

std::string_view takeLine(const Font& font, std::string_view& text, int width) {
    std::size_t end = 0;
    std::size_t lastSpace = 0;
    int used = -kGap;
    for (std::string_view rest = text; !rest.empty() && rest.front() != '\n'; end = text.size() - rest.size()) {
        if (rest.front() == ' ') lastSpace = end;
        used += font.advance(takeCodePoint(rest));
        if (used > width && end > 0) {
            if (lastSpace > 0) end = lastSpace;
            break;
        }
    }
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(text.find_first_not_of(" \r", end), text.size()));
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line.substr(0, line.find_last_not_of(" \r") + 1);
}

int countLines(const Font& font, std::string_view text, int width) {
    int lines = 0;
    for (; !text.empty(); ++lines) takeLine(font, text, width);
    return lines;
}

int drawWrapped(Framebuffer& frame, const Font& font, std::string_view text, Rect area, const TextStyle& style) {
    const int step = font.lineHeight() * style.scale;
    Pixel at{area.x + alignedOffset(area.width, style.align), area.y};
    for (; !text.empty() && at.y + step <= area.bottom(); at.y += step) {
        drawText(frame, font, takeLine(font, text, area.width / style.scale), at, style);
    }
    return at.y - area.y;
}

}  // namespace castellan
