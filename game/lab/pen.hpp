#pragma once

// Not core.h: clang++ cannot link to the format_to of a library that g++ built.
#include <fmt/format.h>

#include "engine/gfx/draw.hpp"
#include "engine/gfx/font.hpp"
#include "engine/gfx/shade_table.hpp"

namespace castellan {

/// The lab's colours, as near as a palette has them.
struct Inks {
    explicit Inks(const Palette& palette) {
        const auto nearest = [&](std::uint32_t hex) { return nearestColour(palette, rgb(hex)); };
        text = nearest(0xf4f4f4);
        faint = nearest(0xa0a4ac);
        line = nearest(0x585c68);
        dark = nearest(0x000000);
        marked = nearest(0xffe060);
        wrong = nearest(0xff6850);
        stepped = nearest(0x284878);
        renderers = {nearest(0x80c0ff), nearest(0x88e070)};
        stages = {nearest(0xf4f4f4), nearest(0xe07030), nearest(0x4878c8), nearest(0x58b048), nearest(0xf0c848)};
    }

    ColourIndex text;
    ColourIndex faint;
    ColourIndex line;
    ColourIndex dark;
    ColourIndex marked;
    ColourIndex wrong;
    ColourIndex stepped;
    std::array<ColourIndex, 2> renderers;  ///< By Arithmetic.
    std::array<ColourIndex, 5> stages;     ///< By Stage.
};

/// Draws one panel, in font pixels from its top left.
struct Pen {
    static constexpr int kMargin = 3;

    Framebuffer& frame;
    const Font& font;
    const Inks& inks;
    int scale;
    Pixel origin;
    const ColourIndex* backing = nullptr;  ///< A shade to darken the world behind text that has no panel.

    Rect onFrame(Rect area) const {
        return {origin.x + area.x * scale, origin.y + area.y * scale, area.width * scale, area.height * scale};
    }
    int rowTop(int row) const { return kMargin + row * font.lineHeight(); }
    int heightOf(int rows) const { return rowTop(rows) + kMargin - 1; }

    void backdrop(Size size, const ShadeTable& shades) const {
        remapRect(frame, onFrame(rectOf(size)), shades.row(kFullShade / 6));
        outlineRect(frame, onFrame(rectOf(size)), inks.line, scale);
    }

    template <class... Values>
    void write(int x, int row, Align align, ColourIndex colour, fmt::format_string<const Values&...> pattern,
               const Values&... values) const {
        std::array<char, 80> text{};
        const char* end = fmt::vformat_to_n(text.data(), text.size(), pattern, fmt::make_format_args(values...)).out;
        const std::string_view line(text.data(), end - text.data());
        if (backing != nullptr) {
            const int width = font.width(line);
            remapRect(frame,
                      onFrame({(align == Align::Right ? x - width : x) - 2, rowTop(row) - 1, width + 4,
                               font.lineHeight() + 1}),
                      backing);
        }
        drawText(frame, font, line, origin + Pixel{x, rowTop(row)} * scale, {scale, colour, inks.dark, align});
    }
};

}  // namespace castellan
