#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "game/analysis/bot/solve.hpp"
#include "game/analysis/findings.hpp"
#include "game/sim/combat/sight.hpp"
#include "tests/game/sim/playing.hpp"

// The rules of signals played one step at a time on the map's own description. Only lines of sight are the game's.
namespace castellan::wired {
namespace {

constexpr int kWidth = 8;
constexpr int kHeight = 7;
constexpr int kSignals = 3;
constexpr int kCeiling = 12;
constexpr std::array kSteps{-kWidth, 1, kWidth, -1};

/// A set of signals, a bit each.
using Signals = unsigned;

enum class Kind {
    Floor,
    Wall,
    Lever,
    Switch,
    Pushwall,
    Door,
    Plate,
    Exit,
    Item,
    Key,
    Enemy,
    Crate,
    Statue,
    Mover,
    Pad
};

struct Square {
    Kind kind = Kind::Wall;
    int floor = 0;  ///< In quarters of a cell.
    int movesTo = 0;
    Signals sends = 0;
    Signals on = 0;
    Signals lockedBy = 0;
    bool needsKey = false;
    int leadsTo = 0;

    bool isLift() const { return kind == Kind::Mover && on == 0; }
    bool isSolid() const { return kind == Kind::Wall || kind == Kind::Lever || kind == Kind::Switch; }
    bool isDestructible() const { return kind == Kind::Enemy || kind == Kind::Crate; }
    int ceiling() const { return kind == Kind::Door || kind == Kind::Pushwall ? floor + 4 : kCeiling; }
};

struct Plan {
    std::array<Square, kWidth * kHeight> squares;
    int start = 0;
    Signals endsOn = 0;
};

struct State {
    int player = 0;
    Signals sent = 0;
    bool hasKey = false;
    std::uint64_t destroyed = 0;  ///< A bit for each square, as are the next two.
    std::uint64_t pushed = 0;
    std::uint64_t filled = 0;

    friend auto operator<=>(const State&, const State&) = default;
};

constexpr std::uint64_t bit(int square) {
    return std::uint64_t{1} << square;
}

class Rules {
public:
    Rules(const Plan& plan, World world) : plan_(plan), world_(std::move(world)) {
        for (SlidingPanel& panel : world_.map.panels) panel.openness = 1;
        for (const MovingFloor& floor : world_.level->movingFloors) {
            for (const Cell cell : floor.cells) world_.map.tiles[cell].floor = floor.from;
        }
    }

    State opening() const { return settled({plan_.start}); }

    bool isOver(const State& state) const {
        return (state.sent & plan_.endsOn) != 0 ||
               (at(state.player).kind == Kind::Exit && isAwake(state, state.player));
    }

    bool canLeave(const State& state) const {
        return isOver(state) ||
               std::ranges::any_of(kSteps, [&](int step) { return canUse(state, state.player + step, Kind::Switch); });
    }

    std::vector<State> movesFrom(const State& state) const {
        std::vector<State> moves;
        if (canDestroyFrom(state, state.player, state.player)) moves.push_back(destroying(state, state.player));
        for (const int step : kSteps) {
            const int ahead = state.player + step;
            State next = state;
            next.sent |= at(ahead).sends;
            if (canUse(state, ahead, Kind::Lever)) moves.push_back(settled(next));
            if (canUse(state, ahead, Kind::Pushwall) && push(next, ahead, step)) moves.push_back(settled(next));
            if (canDestroyFrom(state, state.player, ahead)) moves.push_back(destroying(state, ahead));
            if (canEnter(state, ahead) && canStep(state, state.player, ahead)) moves.push_back(entering(state, ahead));
        }
        return moves;
    }

    /// What the player can see from here, and could as well walk up to and back from with nothing coming of it.
    std::vector<State> shotsFrom(const State& state) const {
        std::vector<State> shots;
        if (!canEnter(state, state.player) || isLivePad(state, state.player)) return shots;
        std::vector<int> around{state.player};
        for (std::size_t next = 0; next < around.size(); ++next) {
            for (const int step : kSteps) {
                const int ahead = around[next] + step;
                State moved = state;
                moved.player = ahead;
                const bool isFree = canEnter(state, ahead) && canStep(state, around[next], ahead) &&
                                    canStep(state, ahead, around[next]);
                if (isFree && entering(state, ahead) == moved && !isOver(moved) &&
                    std::ranges::count(around, ahead) == 0)
                    around.push_back(ahead);
            }
        }
        for (int target = 0; target < kWidth * kHeight; ++target) {
            const bool isAtHand =
                std::ranges::any_of(around, [&](int from) { return canDestroyFrom(state, from, target); });
            if (isAtHand && visiblePartOf(world_, eyeAt(state.player), eyeAt(target)))
                shots.push_back(destroying(state, target));
        }
        return shots;
    }

private:
    const Square& at(int square) const { return plan_.squares[square]; }
    Point3 eyeAt(int square) const { return world_.map.eyeAt(centreOf({square % kWidth, square / kWidth})); }
    bool isAwake(const State& state, int square) const { return (at(square).on & ~state.sent) == 0; }
    bool isLivePad(const State& state, int square) const {
        return at(square).kind == Kind::Pad && isAwake(state, square);
    }

    std::array<int, 2> floorsOf(const State& state, int square) const {
        const Square& here = at(square);
        if (here.isLift()) return {here.floor, here.movesTo};
        const int floor = here.kind == Kind::Mover && isAwake(state, square) ? here.movesTo : here.floor;
        return {floor, floor};
    }

    bool canStep(const State& state, int from, int to) const {
        for (const int low : floorsOf(state, from)) {
            for (const int high : floorsOf(state, to)) {
                if (high - low <= 1 && std::min(at(from).ceiling(), at(to).ceiling()) - std::max(low, high) >= 3)
                    return true;
            }
        }
        return false;
    }

    bool isWithinReach(const State& state, int from, int target) const {
        return std::ranges::any_of(floorsOf(state, from),
                                   [&](int floor) { return std::abs(floor - at(target).floor) <= 2; });
    }

    bool canUse(const State& state, int square, Kind kind) const {
        return at(square).kind == kind && isAwake(state, square) && isWithinReach(state, state.player, square);
    }

    bool canEnter(const State& state, int square) const {
        const Square& there = at(square);
        if (there.isSolid() || (state.filled & bit(square)) != 0) return false;
        if (there.kind == Kind::Pushwall) return (state.pushed & bit(square)) != 0;
        if (there.kind == Kind::Statue) return !isAwake(state, square);
        if (there.kind == Kind::Crate) return !isAwake(state, square) || (state.destroyed & bit(square)) != 0;
        if (there.kind != Kind::Door || (there.on != 0 && isAwake(state, square))) return true;
        return (there.lockedBy != 0 ? (state.sent & there.lockedBy) == 0 : there.on == 0) &&
               (state.hasKey || !there.needsKey);
    }

    bool canDestroyFrom(const State& state, int from, int target) const {
        const Square& there = at(target);
        if (!there.isDestructible() || !isAwake(state, target) || (state.destroyed & bit(target)) != 0) return false;
        if (there.kind == Kind::Enemy) return from == target;
        if (std::ranges::count(kSteps, target - from) == 0) return false;
        return isWithinReach(state, from, target) || canStep(state, from, target);
    }

    bool push(State& state, int wall, int step) const {
        if ((state.pushed & bit(wall)) != 0) return false;
        const auto takesIt = [&](int square) {
            const Square& there = at(square);
            const bool isPlace = std::ranges::any_of(
                plan_.squares, [&](const Square& pad) { return pad.kind == Kind::Pad && pad.leadsTo == square; });
            const bool isFixed = there.kind == Kind::Door || there.kind == Kind::Crate || there.kind == Kind::Mover ||
                                 there.kind == Kind::Pad;
            const bool waits = there.on != 0 && there.kind != Kind::Plate && there.kind != Kind::Pushwall;
            return canEnter(state, square) && !isPlace && !isFixed && !waits && there.floor == at(wall).floor;
        };
        if (!takesIt(wall + step)) return false;
        state.filled |= bit(takesIt(wall + 2 * step) ? wall + 2 * step : wall + step);
        state.pushed |= bit(wall);
        return true;
    }

    State destroying(State state, int target) const {
        state.destroyed |= bit(target);
        bool isLast = true;
        for (int other = 0; other < kWidth * kHeight; ++other) {
            if (at(other).isDestructible() && at(other).sends == at(target).sends)
                isLast = isLast && (state.destroyed & bit(other)) != 0;
        }
        if (isLast) state.sent |= at(target).sends;
        return settled(state);
    }

    State entering(State state, int square) const {
        state.player = isLivePad(state, square) ? at(square).leadsTo : square;
        return settled(state);
    }

    State settled(State state) const {
        const Square& here = at(state.player);
        if (!isAwake(state, state.player)) return state;
        if (here.kind == Kind::Plate || here.kind == Kind::Item) state.sent |= here.sends;
        state.hasKey = state.hasKey || here.kind == Kind::Key;
        return state;
    }

    const Plan& plan_;
    World world_;
};

struct Verdicts {
    bool canFinish = false;
    bool canGetStuck = false;
};

Verdicts playEveryWay(const Rules& rules, bool shootsFromAfar) {
    std::map<State, std::vector<const State*>> sources{{rules.opening(), {}}};
    std::vector<const State*> pending{&sources.begin()->first};
    std::vector<const State*> winning;
    while (!pending.empty()) {
        const State* state = pending.back();
        pending.pop_back();
        if (rules.canLeave(*state)) winning.push_back(state);
        if (rules.isOver(*state)) continue;
        std::vector<State> moves = rules.movesFrom(*state);
        if (shootsFromAfar) std::ranges::copy(rules.shotsFrom(*state), std::back_inserter(moves));
        for (const State& next : moves) {
            const auto [entry, isNew] = sources.try_emplace(next);
            entry->second.push_back(state);
            if (isNew) pending.push_back(&entry->first);
        }
    }
    std::set<const State*> hopeful;
    while (!winning.empty()) {
        const State* state = winning.back();
        winning.pop_back();
        if (hopeful.insert(state).second) std::ranges::copy(sources[*state], std::back_inserter(winning));
    }
    return {!hopeful.empty(), !hopeful.empty() && hopeful.size() < sources.size()};
}

Plan randomPlan(Rng& rng) {
    Plan plan;
    std::vector<int> inside;
    for (int square = kWidth; square < kWidth * (kHeight - 1); ++square) {
        if (square % kWidth != 0 && square % kWidth != kWidth - 1) inside.push_back(square);
    }
    for (int index = 1; index < std::ssize(inside); ++index) std::swap(inside[index], inside[rng.below(index + 1)]);
    const int unevenness = rng.below(4);
    for (const int square : inside)
        plan.squares[square] = {rng.chance(1, 4) ? Kind::Wall : Kind::Floor,
                                rng.chance(unevenness, 12) ? rng.between(-3, 3) : 0};
    const auto place = [&](Kind kind) -> Square& {
        Square& square = plan.squares[inside.back()];
        inside.pop_back();
        square.kind = kind;
        return square;
    };
    const auto signal = [&] { return Signals{1} << rng.below(kSignals); };
    const auto perhaps = [&](int inTen) {
        return rng.chance(inTen, 10) ? signal() | (rng.chance(1, 5) ? signal() : 0) : 0;
    };
    const auto pick = [&](std::initializer_list<Kind> kinds) {
        return kinds.begin()[rng.below(static_cast<int>(kinds.size()))];
    };

    plan.start = inside.back();
    place(Kind::Floor);
    for (int index = 0; index < kSignals + rng.below(3); ++index) {
        Square& sender = place(pick({Kind::Lever, Kind::Lever, Kind::Plate, Kind::Plate, Kind::Item, Kind::Enemy,
                                     Kind::Crate, Kind::Pushwall}));
        sender.sends = index < kSignals ? Signals{1} << index : signal();
        sender.on = perhaps(2);
    }
    if (rng.chance(1, 8)) plan.endsOn = signal();
    if (plan.endsOn == 0) place(pick({Kind::Switch, Kind::Exit})).on = perhaps(5);
    for (int count = rng.between(3, 9); count > 0; --count) {
        Square& square = place(pick({Kind::Door, Kind::Door, Kind::Door, Kind::Mover, Kind::Mover, Kind::Pad,
                                     Kind::Statue, Kind::Crate, Kind::Key, Kind::Pushwall}));
        square.on = square.kind == Kind::Statue
                        ? signal()
                        : perhaps(square.kind == Kind::Door || square.kind == Kind::Mover ? 6 : 2);
        square.movesTo = square.floor + (rng.chance(1, 2) ? 1 : -1) * rng.between(2, 4);
        square.leadsTo = plan.start;
        if (square.kind == Kind::Door && rng.chance(1, 2)) square.lockedBy = signal();
        square.needsKey = rng.chance(1, 6);
    }
    for (Square& pad : plan.squares) {
        const int square = rng.between(kWidth, kWidth * (kHeight - 1));
        const Kind kind = plan.squares[square].kind;
        if (kind == Kind::Floor || kind == Kind::Pad || kind == Kind::Plate || kind == Kind::Mover)
            pad.leadsTo = square;
    }
    return plan;
}

std::string namesOf(Signals signals) {
    std::string names;
    for (int index = 0; index < kSignals; ++index) {
        if ((signals >> index & 1) != 0) names += fmt::format(R"({}"s{}")", names.empty() ? "" : ", ", index);
    }
    return names;
}

std::string entryOf(const Plan& plan, int index) {
    constexpr std::array kByKind{"",
                                 R"("wall": "brick",)",
                                 R"("wall": "lever",)",
                                 R"("wall": "exit-switch", "exit": true,)",
                                 R"("wall": "wood", "push": true,)",
                                 R"("door": "door",)",
                                 "",
                                 R"("exit": true,)",
                                 R"("thing": "medkit",)",
                                 R"("thing": "gold-key",)",
                                 R"("thing": "dummy",)",
                                 R"("thing": "box",)",
                                 R"("thing": "statue",)",
                                 "",
                                 ""};
    const Square& square = plan.squares[index];
    std::string entry = fmt::format(R"({}"floor-height": {}, "ceiling-height": {},)",
                                    kByKind[static_cast<int>(square.kind)], square.floor / 4.0, square.ceiling() / 4.0);
    if (square.sends != 0) entry += fmt::format(R"("sends": {},)", namesOf(square.sends));
    if (square.on != 0) entry += fmt::format(R"("on": [{}],)", namesOf(square.on));
    if (square.lockedBy != 0) entry += fmt::format(R"("locked-by": {},)", namesOf(square.lockedBy));
    if (square.kind == Kind::Door && square.needsKey) entry += R"("key": "gold",)";
    if (square.kind == Kind::Mover) entry += fmt::format(R"("moves-to": {},)", square.movesTo / 4.0);
    if (square.kind == Kind::Pad) entry += fmt::format(R"("teleport": "{}",)", square.leadsTo);
    if (std::ranges::any_of(plan.squares,
                            [&](const Square& pad) { return pad.kind == Kind::Pad && pad.leadsTo == index; }))
        entry += fmt::format(R"("place": "{}",)", index);
    return index == plan.start ? entry + R"("start": true)" : entry;
}

std::string textOf(const Plan& plan) {
    std::string legend;
    playing::Rows rows(kHeight, std::string(kWidth, '#'));
    std::string_view keys = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJ";
    for (int index = 0; index < kWidth * kHeight; ++index) {
        if (plan.squares[index].kind == Kind::Wall) continue;
        rows[index / kWidth][index % kWidth] = keys.front();
        legend += fmt::format("\n\"{}\": {{{}}},", keys.front(), entryOf(plan, index));
        keys.remove_prefix(1);
    }
    return playing::mapText(
        rows, fmt::format(R"({} "kit": {{"weapons": ["blade", "pistol"], "ammo": 99}}, "legend": {{{}}},
        "definitions": {{"dummy": {{"like": "guard", "speed": 0, "range": 0}}, "box": {{"like": "crate", "health": 5}}}})",
                          plan.endsOn == 0 ? "" : fmt::format(R"("ends-on": {},)", namesOf(plan.endsOn)), legend));
}

TEST_CASE(
    "on random small maps with every kind of signal, the analysis agrees with trying everything, and the bot "
    "finishes") {
    std::map<std::string, int> tally;
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        Rng rng{seed};
        const Plan plan = randomPlan(rng);
        const std::string text = textOf(plan);
        CAPTURE(seed, text);
        const World world = makeWorld(playing::levelOf(readMap("map.json", text)), Difficulty::Easy);
        const Rules rules(plan, world);
        const bool canFinish = playEveryWay(rules, false).canFinish;
        const bool canGetStuck = canFinish && playEveryWay(rules, true).canGetStuck;

        const std::vector<Finding> findings = analyse(*world.level);
        const auto says = [&](Code code) { return std::ranges::count(findings, code, &Finding::code) != 0; };
        CHECK_FALSE(says(Code::Undecided));
        CHECK(says(Code::ExitUnreachable) == !canFinish);
        CHECK((says(Code::NoReturn) || says(Code::PushSealsExit)) == canGetStuck);
        ++tally[canGetStuck ? "can get stuck" : canFinish ? "safe" : "impossible"];
        // The proof walks past an enemy that play may have to kill, and so spring a trap that has been warned of.
        if (!canFinish || (canGetStuck && std::ranges::count(plan.squares, Kind::Enemy, &Square::kind) > 0)) continue;
        const Playthrough run = solve(world);
        CAPTURE(run.failure, canGetStuck);
        CHECK(run.world.finished());
        tally["sends"] += run.world.signals.sent.empty() ? 0 : 1;
    }
    for (const char* kind : {"can get stuck", "safe", "impossible", "sends"}) CHECK(tally[kind] >= 30);
}

}  // namespace
}  // namespace castellan::wired
