#include <cmath>

#include "engine/gfx/draw.hpp"
#include "game/hud/map_plan.hpp"
#include "game/hud/widgets.hpp"

namespace castellan::hud {
namespace {

constexpr int kBandHeight = 15;

Position playerAt(const World& world, Fixed blend) {
    return world.player.previousPosition + (world.player.position - world.player.previousPosition) * blend;
}

MapWindow windowOn(Rect area, Position middle, int cellPixels) {
    MapWindow window{area, {}, cellPixels};
    window.origin = Pixel{area.x + area.width / 2, area.y + area.height / 2} - window.pixelOf(middle);
    return window;
}

/// An arrowhead `reach` interface pixels from its middle to its tip. Off the window, it waits at the edge.
void drawPlayer(const Canvas& canvas, const MapWindow& window, Position place, Angle angle, int reach) {
    Canvas fine = canvas;
    fine.scale = (canvas.scale + 2) / 3;
    const int tip = reach * canvas.scale / fine.scale;
    const Rect inside = grown(window.area, -(reach + 1) * canvas.scale);
    if (inside.empty()) return;
    const Pixel at = window.pixelOf(place);
    fine.origin = {std::clamp(at.x, inside.x, inside.right()), std::clamp(at.y, inside.y, inside.bottom())};
    const Position ahead = direction(angle);
    fine.shape(grown({0, 0, 1, 1}, tip), canvas.art.ink.white, [&](Pixel pixel) {
        const float along = static_cast<float>(ahead.x * pixel.x + ahead.y * pixel.y) / tip;
        const float aside = std::abs(static_cast<float>(ahead.x * pixel.y - ahead.y * pixel.x)) / tip;
        return aside <= (1 - along) * 0.42f && along >= -0.35f - aside * 0.55f;
    });
}

void drawCount(const Canvas& canvas, int x, std::string_view name, int found, int total) {
    const Art& art = canvas.art;
    const ShortText count = shortText("{}/{}", found, total);
    x -= (art.small.width(name) + 5 + art.small.width(count)) / 2;
    x += canvas.text(name, {x, 0}, art.ink.muted) + 5;
    canvas.text(count, {x, 0}, found >= total ? art.ink.green : art.ink.text);
}

/// Lines every four cells, which show the map moving where nothing has been seen.
void drawGridLines(const Canvas& canvas, const MapWindow& window) {
    const Rect area = window.area;
    const int spacing = 4 * std::max(window.cellPixels, 2 * canvas.scale);
    const int line = (canvas.scale + 1) / 2;
    fillRect(canvas.frame, area, canvas.art.ink.black);
    const auto rule = [&](Rect strip) { fillRect(canvas.frame, intersection(strip, area), canvas.art.ink.well); };
    for (int x = window.origin.x % spacing; x < area.right(); x += spacing) rule({x, area.y, line, area.height});
    for (int y = window.origin.y % spacing; y < area.bottom(); y += spacing) rule({area.x, y, area.width, line});
}

void drawLegend(const Canvas& canvas) {
    const Inks& ink = canvas.art.ink;
    const std::pair<std::string_view, ColourIndex> entries[]{
        {"Door", ink.blue}, {"Exit", ink.green}, {"Treasure", ink.brass}, {"Health", ink.red}, {"Arms", ink.text}};
    // Smaller than the counts where there are pixels to spare.
    Canvas row = canvas.anchored(0, 2).moved({0, -kBandHeight});
    row.scale = canvas.scale / 2 + 1;
    int x = 0;
    for (const auto& [name, colour] : entries) {
        const int width = canvas.art.small.width(name) + 16;
        row.fill({x, -14, width, 14}, ink.well);
        row.fill({x + 5, -8, 4, 4}, colour);
        row.text(name, {x + 12, -12}, ink.muted);
        x += width;
    }
}

void drawBands(const Canvas& canvas, const World& world) {
    const Inks& ink = canvas.art.ink;
    const Canvas foot = canvas.anchored(0, 2).moved({0, -kBandHeight});
    for (const Canvas& band : {canvas, foot}) band.fill({0, 0, canvas.width() + 1, kBandHeight}, ink.well);
    canvas.fill({0, kBandHeight - 1, canvas.width() + 1, 1}, ink.darkBrass);
    foot.fill({0, 0, canvas.width() + 1, 1}, ink.darkBrass);

    const int seconds = world.tick / kTicksPerSecond;
    const std::optional<int> par = world.level->parSeconds;
    int right = canvas.width() - 5;
    if (par) right -= canvas.text(shortText("par {}", clockText(*par).view()), {right, 2}, ink.muted, Align::Right) + 8;
    right -= canvas.text(clockText(seconds), {right, 2}, ink.text, Align::Right);
    canvas.text(fitted(canvas.art.small, world.level->name, right - 12), {5, 2}, ink.brass);

    const Canvas counts = canvas.anchored(1, 2).moved({0, 3 - kBandHeight});
    drawCount(counts, -105, "Kills", world.found.kills, world.total.kills);
    drawCount(counts, 0, "Secrets", world.found.secrets, world.total.secrets);
    drawCount(counts, 105, "Treasure", world.found.treasure, world.total.treasure);
}

}  // namespace

void drawFullMap(const Canvas& canvas, const World& world, const MapView& map, const HudMoment& moment) {
    const int band = kBandHeight * canvas.scale;
    const Rect area{0, band, canvas.view.width, canvas.view.height - 2 * band};
    const Position player = playerAt(world, moment.blend);
    const Position middle = player + Position{Fixed::nearest(map.pan.x), Fixed::nearest(map.pan.y)};
    const MapWindow window = windowOn(area, middle, MapView::kZooms[map.zoom] * canvas.scale);
    drawGridLines(canvas, window);
    drawPlan(canvas, world, window);
    drawLegend(canvas);
    drawPlayer(canvas, window, player, moment.angle, 5);
    drawBands(canvas, world);
}

void drawCornerMap(const Canvas& canvas, const World& world, const HudMoment& moment) {
    const Canvas corner = canvas.anchored(2, 0);
    const Rect rim{-kCornerMapSide - 4, 8, kCornerMapSide, kCornerMapSide};
    corner.panel(rim);
    const Position player = playerAt(world, moment.blend);
    const MapWindow window = windowOn(corner.toFrame(grown(rim, -2)), player, 4 * canvas.scale);
    drawPlan(canvas, world, window);
    drawPlayer(canvas, window, player, moment.angle, 4);
}

}  // namespace castellan::hud
