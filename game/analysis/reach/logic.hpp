#pragma once

#include <span>
#include <vector>

#include "engine/core/flood.hpp"

// What play can make true: a key held, a signal sent, an enemy destroyed, and whatever follows from those.
namespace castellan::reach {

/// An index into Logic::facts. Once true, it stays true.
using Fact = int;

/// For each fact, how many more of its causes it needs.
struct Facts {
    std::vector<int> missing;

    friend auto operator<=>(const Facts&, const Facts&) = default;

    /// kNone stands for no condition at all.
    bool hold(Fact fact) const { return fact == kNone || missing[fact] == 0; }
    /// The same, but kNone stands for what never happens.
    bool include(Fact fact) const { return fact != kNone && missing[fact] == 0; }
};

struct Logic {
    struct Rule {
        std::vector<Fact> causes;
        std::vector<Fact> effects;
        /// It can close a way as well as open one, so it matters when it comes true.
        bool isRisky = false;
    };

    std::vector<Rule> facts;
    Facts atStart;

    /// True once it is granted, or once any one of its causes is true.
    Fact add() {
        facts.emplace_back();
        atStart.missing.push_back(1);
        return static_cast<Fact>(facts.size()) - 1;
    }

    void addCause(Fact effect, Fact cause) {
        facts[effect].causes.push_back(cause);
        facts[cause].effects.push_back(effect);
    }

    /// There must be at least one.
    Fact addAllOf(std::span<const Fact> causes) {
        if (causes.size() == 1) return causes.front();
        const Fact all = add();
        atStart.missing[all] = static_cast<int>(causes.size());
        for (const Fact cause : causes) addCause(all, cause);
        return all;
    }

    /// Calls `cameTrue(fact)` for it and for all that follows, unless they held already.
    template <class CameTrue>
    void grant(Facts& known, Fact fact, CameTrue cameTrue) const {
        if (known.hold(fact) || --known.missing[fact] > 0) return;
        cameTrue(fact);
        for (const Fact effect : facts[fact].effects) grant(known, effect, cameTrue);
    }
    void grant(Facts& known, Fact fact) const {
        grant(known, fact, [](Fact /*fact*/) {});
    }

    /// And so is all that leads to it.
    void markRisky(Fact fact) {
        if (fact == kNone || facts[fact].isRisky) return;
        facts[fact].isRisky = true;
        for (const Fact cause : facts[fact].causes) markRisky(cause);
    }
    bool isRisky(Fact fact) const { return fact != kNone && facts[fact].isRisky; }
};

/// What lets the player into a cell, or keeps them out. Nothing keeps them in.
struct Barrier {
    Fact needs = kNone;
    Fact closedBy = kNone;
    Fact openedBy = kNone;  ///< Whatever the other two say.

    bool admits(const Facts& known) const {
        return known.include(openedBy) || (known.hold(needs) && !known.include(closedBy));
    }
};

}  // namespace castellan::reach
