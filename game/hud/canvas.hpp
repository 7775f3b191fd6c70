#pragma once

// Not core.h: clang++ cannot link to the format_to of a library that g++ built.
#include <fmt/format.h>

#include "engine/core/grid.hpp"
#include "engine/gfx/shade_table.hpp"
#include "game/hud/hud_art.hpp"

namespace castellan::hud {

/// A short formatted line that lives on the stack. What does not fit is cut off.
class Label {
public:
    template <class... Values>
    explicit Label(fmt::format_string<Values...> format, Values&&... values) {
        size_ = fmt::format_to_n(text_.data(), text_.size(), format, std::forward<Values>(values)...).size;
    }

    operator std::string_view() const { return {text_.data(), std::min(size_, text_.size())}; }

private:
    std::array<char, 96> text_{};
    std::size_t size_ = 0;
};

/// Draws in interface pixels, each `scale` pixels of the frame square, counted from `origin`.
struct Canvas {
    Framebuffer& frame;
    const Art& art;
    const ShadeTable& shades;
    Size view;  ///< In pixels of the frame, as is the origin.
    int scale = 1;
    Pixel origin;

    /// The view, in interface pixels.
    int width() const { return view.width / scale; }
    int height() const { return view.height / scale; }
    /// With its origin at a point of the view, given in halves of the way across and down.
    Canvas anchored(int halvesAcross, int halvesDown) const;
    Canvas moved(Pixel by) const { return {frame, art, shades, view, scale, origin + by * scale}; }
    Rect toFrame(Rect area) const;

    void fill(Rect area, ColourIndex colour) const;
    void outline(Rect area, ColourIndex colour) const;
    void image(ImageView picture, Pixel at) const;
    /// In the small font, with a shadow. Returns its width.
    int text(std::string_view words, Pixel at, ColourIndex colour, Align align = Align::Left) const;
    /// In the large font.
    void heading(std::string_view words, Pixel at, Align align, const ColourIndex* table = nullptr) const;
    /// Smoked glass in a brass rim.
    void panel(Rect area) const;
    /// Filled from the left. Anything above nothing shows.
    void gauge(Rect area, int value, int most, ColourIndex colour) const;

    /// Fills each pixel of `area` for which `covers` holds, inside a black edge.
    template <class Covers>
    void shape(Rect area, ColourIndex colour, Covers covers) const {
        forEachCell(area, [&](Pixel at) {
            if (covers(at)) fill({at.x - 1, at.y - 1, 3, 3}, art.ink.black);
        });
        forEachCell(area, [&](Pixel at) {
            if (covers(at)) fill({at.x, at.y, 1, 1}, colour);
        });
    }
};

/// As much of the text as fits on one line of the small font.
std::string_view fitted(const Art& art, std::string_view text, int width);

}  // namespace castellan::hud
