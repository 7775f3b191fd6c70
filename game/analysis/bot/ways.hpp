#pragma once

#include <map>
#include <set>

#include "game/analysis/route.hpp"
#include "game/sim/world.hpp"

// Where a careful player can walk: through doors, lifts and teleporters, but not through pushwalls or exits.
namespace castellan::bot {

struct Destination {
    Cell cell;
    bool byEntering = false;  ///< It is enough to pass through, if it is a teleporter.

    friend bool operator==(const Destination&, const Destination&) = default;
};

Destination destinationOf(const Goal& goal);

/// Whether the player can step there now, and back, with nothing coming of it.
bool isSafeStep(const World& world, Cell from, Cell to);

/// Whether the player has a weapon, and something to fire from it.
bool isArmed(const World& world);

class Ways {
public:
    /// Notes what there is to break, and what must not be touched yet. `isRisky` is by SignalId.
    void survey(const World& world, std::span<const char> isRisky);

    /// Floods back from the destination, to a little beyond the player. What hurts counts as many steps.
    void planTo(const World& world, Destination destination, int mostSteps = kUnreached, bool roundEnemies = false);

    bool leadsFrom(Cell cell) const { return field_.reaches(cell); }
    int stepsFrom(Cell cell) const { return field_.costTo(cell); }
    /// The neighbour to step into; the cell itself at the destination.
    Cell nextFrom(const World& world, Cell cell) const;
    int work() const { return field_.reachedCount(); }

    bool canEnter(const World& world, Cell cell) const;
    /// Once any door is open, and any lift has been called.
    static bool canStep(const World& world, Cell from, Cell to);
    bool mustBeBroken(const World& world, Cell cell) const { return breakables_.contains(world.seen.indexOf(cell)); }

private:
    int costOfEntering(const World& world, Cell cell) const;
    std::optional<Cell> leapFrom(const World& world, Cell cell) const;

    DistanceField field_;
    Destination destination_;
    std::set<int> triggers_;         ///< Of risky signals. These three go by the index of a cell.
    std::map<int, int> breakables_;  ///< How many bar it.
    std::multimap<int, Cell> teleportersTo_;
};

}  // namespace castellan::bot
