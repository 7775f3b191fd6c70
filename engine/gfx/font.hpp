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

/// Both ends included.
struct CodeRange {
    char32_t first;
    char32_t last;
};

/// What a font's image holds, in this order: Latin, Greek, Cyrillic, then punctuation and signs.
inline constexpr std::array<CodeRange, 14> kFontRanges{{{U' ', U'ſ'},
                                                        {U'Ș', U'ț'},
                                                        {U'΄', U'ώ'},
                                                        {U'Ѐ', U'џ'},
                                                        {U'Ґ', U'ґ'},
                                                        {U'‐', U'―'},
                                                        {U'‘', U'•'},
                                                        {U'…', U'…'},
                                                        {U'‹', U'›'},
                                                        {U'€', U'€'},
                                                        {U'№', U'№'},
                                                        {U'™', U'™'},
                                                        {U'←', U'↓'},
                                                        {U'−', U'−'}}};

/// A character's place in that order.
constexpr std::optional<int> fontSlot(char32_t character) {
    char32_t before = 0;
    for (const CodeRange range : kFontRanges) {
        if (character >= range.first && character <= range.last)
            return static_cast<int>(before + character - range.first);
        before += range.last - range.first + 1;
    }
    return std::nullopt;
}

inline constexpr Size kFontGrid{16, *fontSlot(kFontRanges.back().last) / 16 + 1};

constexpr Rect fontCell(int slot, Size cell) {
    return {slot % kFontGrid.width * cell.width, slot / kFontGrid.width * cell.height, cell.width, cell.height};
}

/// Proportional; what it lacks comes from Unifont. Widths and heights are in the font's own pixels, before scaling.
class Font {
public:
    /// Copies a grid of equal cells, each glyph at the left of its cell.
    explicit Font(ImageView grid);

    int lineHeight() const { return cell_.height; }
    /// From one glyph's left edge to the next one's.
    int advance(char32_t character) const;
    /// Of one line of UTF-8.
    int width(std::string_view text) const;
    /// From the top left of its cell, through 256 entries if a table is given.
    void draw(Framebuffer& frame, char32_t character, Pixel at, int scale, const ColourIndex* table) const;

private:
    /// As wide as its opaque texels, so empty if the image lacks it.
    ImageView glyph(char32_t character) const;
    void drawFromUnifont(Framebuffer& frame, char32_t character, Pixel at, int scale, const ColourIndex* table) const;

    IndexedImage image_;
    Size cell_;
    std::array<int, kFontGrid.width * kFontGrid.height> widths_{};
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

/// Removes and returns the first line that fits `width` font pixels, breaking at a newline or a space, between
/// the characters of a script that has no spaces, or else in a long word.
std::string_view takeLine(const Font& font, std::string_view& text, int width);

int countLines(const Font& font, std::string_view text, int width);

/// Wraps and aligns within `area`, leaving out lines that would pass its bottom.
void drawWrapped(Framebuffer& frame, const Font& font, std::string_view text, Rect area, const TextStyle& style);

}  // namespace castellan
