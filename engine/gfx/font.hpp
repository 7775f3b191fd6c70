#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "engine/gfx/framebuffer.hpp"

namespace castellan {

/// Menus and the HUD are laid out to fit this, then enlarged by a whole number so that they stay crisp.
inline constexpr Size kInterfaceSize{320, 200};

constexpr int interfaceScale(Size frame) {
    return std::max(1, std::min(frame.width / kInterfaceSize.width, frame.height / kInterfaceSize.height));
}

/// Proportional Latin-1. Widths and heights are in the font's own pixels, before scaling.
class Font {
public:
    static constexpr Size kGrid{16, 14};

    /// Copies a grid of equal cells, code points 32 to 255, each glyph at the left of its cell.
    explicit Font(ImageView grid);

    int lineHeight() const { return cell_.height; }
    /// As wide as its opaque texels. Curly quotes and dashes show as plain ones, and the rest past Latin-1 as '?'.
    ImageView glyph(char32_t codePoint) const;
    /// From one glyph's left edge to the next one's.
    int advance(char32_t codePoint) const;
    /// Of one line of UTF-8.
    int width(std::string_view text) const;

private:
    Rect cellOf(int index) const;

    IndexedImage image_;
    Size cell_;
    std::array<int, kGrid.width * kGrid.height> widths_{};
};

enum class Align { Left, Centre, Right };

struct TextStyle {
    int scale = 1;
    std::optional<ColourIndex> colour;  ///< Without one, the font's own colours.
    std::optional<ColourIndex> shadow;
    Align align = Align::Left;           ///< Which part of the line lies at the given x.
    const ColourIndex* table = nullptr;  ///< 256 entries to pass the colours through, such as a shade.
};

/// One line, with its top at `at.y`. Returns its width on the frame.
int drawText(Framebuffer& frame, const Font& font, std::string_view text, Pixel at, const TextStyle& style);

/// Removes and returns the first line that fits `width` font pixels, breaking at a newline, a space, or in a long word.
std::string_view takeLine(const Font& font, std::string_view& text, int width);

int countLines(const Font& font, std::string_view text, int width);

/// Wraps and aligns within `area`, leaving out lines that would pass its bottom. Returns the height used.
int drawWrapped(Framebuffer& frame, const Font& font, std::string_view text, Rect area, const TextStyle& style);

}  // namespace castellan
