#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "game/content/map_reader.hpp"
#include "game/sim/step.hpp"
#include "tests/support/catch.hpp"

// Lets a test play a small map as a player would.
namespace castellan::playing {

using namespace std::chrono_literals;
using Rows = std::vector<std::string>;
using Events = std::vector<Event>;

/// `members` are more members of the map's JSON.
inline std::string mapText(const Rows& rows, const std::string& members = "") {
    std::string text = "{" + members + (members.empty() ? "" : ", ") + "\"grid\": [";
    for (const std::string& row : rows) text += (&row == &rows.front() ? "\"" : ", \"") + row + '"';
    return text + "]}";
}

inline std::shared_ptr<const Level> levelOf(MapReading reading) {
    for (const Problem& problem : reading.problems) {
        if (stopsLoading(problem.code)) FAIL(describe(problem));
    }
    return std::make_shared<const Level>(std::move(*reading.level));
}

inline World worldFrom(const Rows& rows, const std::string& members = "", Difficulty difficulty = Difficulty::Hard) {
    return makeWorld(levelOf(readMap("map.json", mapText(rows, members))), difficulty);
}

inline int ticksIn(std::chrono::milliseconds time) {
    return static_cast<int>(time.count() * kTicksPerSecond / 1000);
}

inline Events hold(World& world, const Command& command, std::chrono::milliseconds time) {
    Events events;
    for (int tick = 0; tick < ticksIn(time); ++tick) {
        step(world, command);
        events.insert(events.end(), world.events.begin(), world.events.end());
    }
    return events;
}

inline Events wait(World& world, std::chrono::milliseconds time) {
    return hold(world, {}, time);
}

/// Says whether it came true in time.
template <class Condition>
bool waitUntil(World& world, std::chrono::milliseconds time, Condition condition, const Command& command = {}) {
    for (int tick = 0; tick < ticksIn(time) && !condition(); ++tick) step(world, command);
    return condition();
}

inline Events pressUse(World& world) {
    step(world, {.use = true});
    Events events = world.events;
    step(world, {});
    return events;
}

inline Events fireOnce(World& world) {
    step(world, {.fire = true});
    return wait(world, 400ms);
}

inline void face(World& world, Position place) {
    step(world, {.turn = Angle::toward(place - world.player.position) - world.player.angle});
}

/// In a straight line, to the centre. Says whether it got there.
inline bool walkTo(World& world, Cell cell) {
    face(world, centreOf(cell));
    const auto there = [&] { return length(centreOf(cell) - world.player.position) < Fixed::ratio(1, 20); };
    return waitUntil(world, 5s, there, {.forward = kFullThrottle});
}

inline int countOf(const Events& events, Event::Kind kind) {
    return static_cast<int>(
        std::count_if(events.begin(), events.end(), [&](const Event& e) { return e.kind == kind; }));
}

inline double number(Fixed value) {
    return static_cast<double>(value);
}

/// Enemies that make a rule easy to watch: `dummy` never moves or fights, and `runner` only chases.
inline const std::string kHarmless = R"("definitions": {
    "dummy": {"like": "guard", "health": 10000, "speed": 0, "range": 0},
    "runner": {"like": "guard", "speed": 4, "range": 0, "keep-away": 0, "dodge": 0}})";

}  // namespace castellan::playing
