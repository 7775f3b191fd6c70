#include "game/hud/canvas.hpp"

#include "engine/gfx/draw.hpp"

namespace castellan::hud {

Canvas Canvas::anchored(int halvesAcross, int halvesDown) const {
    return {frame, art, shades, view, scale, {view.width * halvesAcross / 2, view.height * halvesDown / 2}};
}

Rect Canvas::toFrame(Rect area) const {
    return {origin.x + area.x * scale, origin.y + area.y * scale, area.width * scale, area.height * scale};
}

void Canvas::fill(Rect area, ColourIndex colour) const {
    fillRect(frame, toFrame(area), colour);
}

void Canvas::outline(Rect area, ColourIndex colour) const {
    outlineRect(frame, toFrame(area), colour, scale);
}

void Canvas::image(ImageView picture, Pixel at) const {
    drawImage(frame, picture, toFrame({at.x, at.y, picture.width, picture.height}));
}

int Canvas::text(std::string_view words, Pixel at, ColourIndex colour, Align align) const {
    return drawText(frame, art.small, words, origin + at * scale, {scale, colour, art.ink.black, align}) / scale;
}

void Canvas::heading(std::string_view words, Pixel at, Align align, const ColourIndex* table) const {
    drawText(frame, art.large, words, origin + at * scale, {scale, std::nullopt, art.ink.black, align, table});
}

void Canvas::panel(Rect area) const {
    remapRect(frame, toFrame(area), shades.row(kFullShade / 4));
    outline(area, art.ink.darkBrass);
    for (const int x : {area.x, area.right() - 2}) {
        for (const int y : {area.y, area.bottom() - 2}) fill({x, y, 2, 2}, art.ink.brass);
    }
}

void Canvas::gauge(Rect area, int value, int most, ColourIndex colour) const {
    fill(area, art.ink.floor);
    area.width = static_cast<int>((std::int64_t{std::clamp(value, 0, most)} * area.width + most - 1) / most);
    fill(area, colour);
    fill({area.x, area.bottom() - 1, area.width, 1}, shades.row(kFullShade * 5 / 8)[colour]);
}

}  // namespace castellan::hud
