#pragma once

#include <map>

#include "game/analysis/reach/logic.hpp"
#include "game/analysis/reach/terrain.hpp"

namespace castellan::reach {

/// A way for the player to make a fact true.
struct Source {
    enum class Kind : std::uint8_t {
        Item,
        Loot,     ///< The key that an enemy or a breakable thing drops.
        Destroy,  ///< An enemy or a breakable thing.
        Lever,
        Plate,
    };

    Kind kind = Kind::Item;
    Cell cell;    ///< Where the player stands.
    Cell target;  ///< Where the thing, the lever or the plate is.
    int thing = kNone;
    Fact gives = kNone;
    Fact needs = kNone;
    bool isUnavoidable = false;  ///< Nobody can enter the cell without it, once `needs` holds.
};

/// A level's keys, arms and signals, as facts: what gives each, and what each opens and closes.
struct Puzzle {
    explicit Puzzle(const Terrain& terrain);

    Logic logic;
    std::vector<Source> sources;
    std::multimap<int, Barrier> barriers;  ///< By the index of their cell.

    std::vector<Fact> signals;     ///< By SignalId.
    std::vector<Fact> conditions;  ///< By ConditionId.
    std::vector<Fact> keys;        ///< By DefinitionId; kNone unless some door needs it.
    std::vector<Fact> destroyed;   ///< By thing; kNone unless it helps to send a signal.
    Fact hasWeapon = kNone;        ///< One that does harm.
    Fact isArmed = kNone;          ///< And something to fire from it.

    Fact signal(SignalId id) const { return id == kNoSignal ? kNone : signals[id]; }
    Fact condition(ConditionId on) const { return on == kAlways ? kNone : conditions[on]; }

    /// Of a world on the same level and difficulty, at any tick.
    Facts factsOf(const World& world) const;

private:
    struct Arms {
        Fact weapon = kNone;
        Fact ammunition = kNone;
    };

    Fact both(Fact a, Fact b);
    Arms armsOf(DefinitionId ammunitionKind);
    void addDoors(const Terrain& terrain);
    void addSwitches(const Terrain& terrain);
    void addItem(const Terrain& terrain, int index);
    void addActor(const Terrain& terrain, int index);
    void addGroups(const Level& level);
    void markRisks(const Terrain& terrain);

    std::map<std::pair<Fact, Fact>, Fact> pairs_;
    std::map<DefinitionId, Arms> arms_;  ///< By kind of ammunition.
};

}  // namespace castellan::reach
