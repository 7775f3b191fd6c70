#pragma once

#include "engine/core/grid.hpp"
#include "engine/gfx/shade_table.hpp"
#include "game/hud/hud_art.hpp"
#include "game/hud/short_text.hpp"

namespace castellan::hud {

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

}  // namespace castellan::hud
