#pragma once

#include "tools/artgen/relief/masonry.hpp"

// Woodwork, ironwork and cloth that several families share.
namespace castellan::artgen::flat {

enum class Grain { Upright, Level };

/// Boards of one `salt` show the same figure.
void addBoard(Relief& wall, const Shape& shape, Material wood, Form form, Grain grain, int salt);

/// Fills the wall with this many boards.
void addPlanks(Relief& wall, int count, Material wood, Grain grain);

/// A sunken field with a moulded edge and a raised middle.
void addPanel(Relief& wall, const Shape& shape, Material wood, int salt);

/// Domed heads, standing on whatever is there.
void addStuds(Relief& wall, const Shape& heads, Material metal);

/// A spoked wheel.
void addGear(Relief& wall, Point centre, float radius, int teeth, float turns, Material metal, float height);

/// Hangs straight down.
void addChain(Relief& wall, Point top, int links, float height);

/// A round face in a brass rim.
void addDial(Relief& wall, Point centre, float radius, float height);

/// The garrison's badge, a tower within a cog, about 24 pixels across at size 1.
Shape badge(Point centre, float size);

void hangBanner(Relief& wall, Material cloth);

/// An enamel plaque bearing one digit.
void hangSign(Relief& wall, int digit, Material enamel);

/// The clue to a secret: a small cog.
Shape masonsMark(Point centre);

/// Carves it in the wall's own material.
void cutMasonsMark(Relief& wall, Point centre);

}  // namespace castellan::artgen::flat
