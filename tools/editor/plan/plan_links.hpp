#pragma once

#include "game/content/level.hpp"

namespace castellan::editor {

struct PlanLink {
    enum class Kind : std::uint8_t { Wakes, Locks, Teleports };

    Kind kind = Kind::Wakes;
    Position from;
    Position to;

    friend bool operator==(const PlanLink&, const PlanLink&) = default;
};

/// From each sender to each door, thing and floor that waits for it, and from each teleporter to its place; but no
/// more than a plan could show.
std::vector<PlanLink> linksOf(const Level& level);

}  // namespace castellan::editor
