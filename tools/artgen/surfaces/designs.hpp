#pragma once

#include "tools/artgen/relief/fittings.hpp"

namespace castellan::artgen::flat {

/// Draws on an empty 64 x 64 relief, or on a family's plain wall.
using Draw = std::function<void(Relief&)>;

struct Design {
    std::string name;
    Draw draw;
};

using Designs = std::vector<Design>;

/// A plain wall, the landmarks drawn over it, which therefore join it without a seam, and other walls that suit it.
struct Family {
    std::string name;
    Design plain;
    Designs landmarks;
    Designs companions;
    Material signEnamel;
};

inline Design secretWall(const std::string& name, Point mark) {
    return {name, [mark](Relief& wall) { cutMasonsMark(wall, mark); }};
}

Family gatehouse();
Family dungeon();
Family greatHall();
Family library();
Family foundry();

Designs doors();
Designs floors();
Designs ceilings();
Designs upperWalls();
/// Grates that are partly clear, for the edges of roofs and galleries.
Designs parapets();
Designs machineWalls();
Designs machineFloors();

void drawGranite(Relief& wall);
void drawFirebrick(Relief& wall);
void drawIronPlate(Relief& wall);
void drawRock(Relief& wall);

/// `phase` runs from 0 to 1 through the loop.
void drawFire(Relief& wall, float phase);
void drawFurnace(Relief& wall, float phase);
void drawGears(Relief& wall, float phase);
void drawTeleporter(Relief& floor, float phase);
void drawMolten(Relief& floor, float phase);
void drawWater(Relief& floor, float phase);
/// It moves half a cell in a loop.
void drawConveyor(Relief& floor, float phase, Point way);

/// What the moving parts are drawn over.
void drawHearth(Relief& wall);
void drawGearCase(Relief& wall);

enum class Hour { Sunset, Night, Storm, Dawn };

RgbaImage mountains(Seed seed, Hour hour);

}  // namespace castellan::artgen::flat
