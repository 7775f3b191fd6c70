#include "engine/render/wall_light.hpp"

namespace castellan {
namespace {

/// `out` is where a facade stands in the cell, from 0 to 255.
LightAlong lightAlong(CornerLights corners, bool runsNorthSouth, int out) {
    const auto between = [&](int first, int second) {
        return lightAtCorner(corners, first) * (256 - out) + lightAtCorner(corners, second) * out;
    };
    const int atStart = runsNorthSouth ? between(0, 1) : between(0, 2);
    return {atStart * 256, (runsNorthSouth ? between(2, 3) : between(1, 3)) - atStart};
}

}  // namespace

WallLight lightOn(const WallPatch& wall, const Lights& lights, Position eye) {
    const Facade& facade = wall.facade;
    WallLight light{.fogPerCell = std::min<Fixed>(lights.fogPerCell, 256), .flash = lights.flash};
    light.endOfFog = 2 / light.fogPerCell;
    if (facade.outdoors || lights.uniform) {
        light.lit = lightAlong((facade.outdoors ? lights.outdoors : lights.lightAt({}, {})) * kEveryCorner, true, 0);
        return light;
    }
    const bool runsNorthSouth = looksEastOrWest(facade.boundary.face);
    const Cell cell = lights.cellNearest(facade.litFrom);
    const Position inCell = eye - Position{cell.x, cell.y};
    const Cell toEye = stepOf(facade.boundary.face);
    const Fixed across = (runsNorthSouth ? inCell.x : inCell.y) - facade.boundary.distance * (toEye.x + toEye.y);
    const int out = std::clamp(across.raw >> 8, 0, 255);
    light.eyeAlong = runsNorthSouth ? inCell.y : inCell.x;
    light.lit = lightAlong(lights.cells[cell], runsNorthSouth, out);
    if (!lights.falloffs.contains(cell)) return light;

    const Falloff& falloff = lights.falloffs[cell];
    if ((wall.band.low >= falloff.low && wall.band.high <= falloff.high) || falloff.ambient == lights.cells[cell])
        return light;
    light.falloff = &falloff;
    light.unlit = lightAlong(falloff.ambient, runsNorthSouth, out);
    return light;
}

Fade fadeFrom(const Falloff* falloff, Fixed top, int texelsPerCell) {
    if (falloff == nullptr) return {};
    constexpr int kPerCell = ((Fade::kWholeLoss + 1) << Fade::kFineBits) / Falloff::kFadeCells;
    const auto lossOver = [](Fixed cells) {
        return static_cast<int>(std::int64_t{cells.raw} * kPerCell >> Fixed::kFractionBits);
    };
    const int perTexel = kPerCell / texelsPerCell;
    const int toMiddleOfPair = texelsPerCell == 1 ? perTexel / 2 : perTexel;
    return {lossOver(top - falloff->high) - toMiddleOfPair, lossOver(falloff->low - top) + toMiddleOfPair, perTexel};
}

}  // namespace castellan
