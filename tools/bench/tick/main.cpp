// Times a tick of the simulation on a 256 x 256 map, while ever more enemies hunt a player who runs and fires.
#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <numeric>

#include "game/content/map_reader.hpp"
#include "game/sim/enemies/enemies.hpp"
#include "game/sim/step.hpp"

using namespace castellan;

namespace {

constexpr int kSide = 256;
constexpr int kRoomSide = 16;
constexpr int kTicks = 30 * kTicksPerSecond;

/// Rooms joined by doors, with the player in the middle and the enemies spread evenly.
std::string fortress(int enemies) {
    Grid<char> cells({kSide, kSide});
    forEachCell(rectOf(cells.size()), [&](Cell cell) {
        const Cell inRoom{cell.x % kRoomSide, cell.y % kRoomSide};
        cells[cell] = inRoom.x != 0 && inRoom.y != 0 ? '.' : inRoom.x + inRoom.y == kRoomSide / 2 ? 'D' : '#';
    });
    cells[{(kSide + kRoomSide) / 2, (kSide + kRoomSide) / 2}] = '@';
    for (Rng rng; enemies > 0;) {
        char& cell = cells[{rng.below(kSide), rng.below(kSide)}];
        if (cell == '.') cell = "eohv"[--enemies % 4];
    }
    std::string text = R"({"legend": {"o": {"thing": "officer"}, "h": {"thing": "hound"}, "v": {"thing": "heavy"}},
        "kit": {"weapons": ["gatling"]}, "grid": [)";
    for (int y = 0; y < kSide; ++y)
        text += fmt::format("{}\"{}\"", y > 0 ? "," : "", std::string_view(&cells[{0, y}], kSide));
    return text + "]}";
}

/// The processor time of each tick, in milliseconds and in order of size.
std::vector<double> timeTicks(World& world) {
    for (Actor& actor : world.actors) beginHunt(world, actor);
    std::vector<double> times;
    while (world.tick < kTicks) {
        world.player.health = kMaxHealth;
        world.player.ammo = kMaxAmmo;
        world.outcome = Outcome::Playing;
        const std::clock_t start = std::clock();
        step(world, {.forward = kFullThrottle, .turn = kWalkingTurn, .run = true, .fire = true});
        times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::sort(times.begin(), times.end());
    return times;
}

}  // namespace

int main() {
    fmt::print("Milliseconds a tick, over {} ticks\n{:>8} {:>8} {:>8}\n", kTicks, "enemies", "mean", "99th");
    for (const int enemies : {0, 100, 1'000, 10'000}) {
        MapReading reading = readMap("fortress.json", fortress(enemies));
        if (!reading.level) {
            for (const Problem& problem : reading.problems) fmt::print(stderr, "{}\n", describe(problem));
            return 1;
        }
        World world = makeWorld(std::make_shared<const Level>(std::move(*reading.level)), Difficulty::Hard);
        const std::vector<double> times = timeTicks(world);
        const double mean = std::accumulate(times.begin(), times.end(), 0.0) / kTicks;
        fmt::print("{:8} {:8.4f} {:8.4f}\n", enemies, mean, times[kTicks * 99 / 100]);
    }
}
