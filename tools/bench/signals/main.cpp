// Times check and a tick of the simulation on maps with 10,000 signals, each from a plate to a door.
#include <fmt/core.h>

#include <ctime>

#include "game/analysis/findings.hpp"
#include "game/content/map_reader.hpp"
#include "game/sim/signals.hpp"
#include "game/sim/step.hpp"

using namespace castellan;

namespace {

constexpr int kRoomsAcross = 100;
constexpr int kRooms = kRoomsAcross * kRoomsAcross;
constexpr int kSide = 2 * kRoomsAcross + 1;
constexpr int kFirstEntry = 100;
constexpr int kTicks = 10 * kTicksPerSecond;

/// They wind to and fro down the map.
Cell roomAt(int index) {
    const int row = index / kRoomsAcross;
    const int along = index % kRoomsAcross;
    return {2 * (row % 2 == 0 ? along : kRoomsAcross - 1 - along) + 1, 2 * row + 1};
}

/// Each room's floor sends the signal of the next door. With `allAtOnce`, the exit waits for every one of them too.
std::string chain(bool allAtOnce) {
    Grid<int> cells({kSide, kSide}, 1);
    std::string legend;
    std::string all;
    for (int room = 0; room < kRooms; ++room) {
        const bool isLast = room + 1 == kRooms;
        const int entry = kFirstEntry + 2 * room;
        cells[roomAt(room)] = entry;
        cells[isLast ? roomAt(room) - Cell{1, 0} : (roomAt(room) + roomAt(room + 1)) / 2] = entry + 1;
        all += fmt::format(R"("s{}",)", room);
        const std::string on = isLast && allAtOnce ? all : fmt::format(R"("s{}")", room);
        legend += fmt::format(R"("{}": {{"sends": "s{}"}}, "{}": {{{}, "on": [{}]}},)", entry, room, entry + 1,
                              isLast ? R"("wall": "exit-switch", "exit": true)" : R"("door": "door")", on);
    }
    std::string grid;
    forEachCell(rectOf(cells.size()), [&](Cell cell) {
        grid += fmt::format("{}{}{}", cell.x == 0 ? "[" : "", cells[cell], cell.x + 1 == kSide ? "]," : ",");
    });
    return fmt::format(R"({{"player": {{"x": 1.5, "y": 1.5}}, "legend": {{{}}}, "grid": [{}]}})", legend, grid);
}

template <class Work>
double millisecondsOf(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

}  // namespace

int main() {
    fmt::print("Milliseconds, with {} signals\n{:>24} {:>14} {:>10} {:>18}\n", kRooms, "", "read and check",
               "mean tick", "with all doors open");
    for (const bool allAtOnce : {false, true}) {
        const std::string text = chain(allAtOnce);
        MapReading reading;
        std::vector<Finding> findings;
        const double checking = millisecondsOf([&] {
            reading = readMap("chain.json", text);
            if (reading.level) findings = analyse(*reading.level);
        });
        for (const Problem& problem : reading.problems) fmt::print(stderr, "{}\n", describe(problem));
        for (const Finding& finding : findings) fmt::print(stderr, "{}\n", finding.message);
        if (!reading.level || !findings.empty()) return 1;

        World world = makeWorld(std::make_shared<const Level>(std::move(*reading.level)), Difficulty::Hard);
        const auto meanTick = [&] {
            return millisecondsOf([&] {
                       for (int tick = 0; tick < kTicks; ++tick) step(world, {.forward = kFullThrottle});
                   }) /
                   kTicks;
        };
        const double walking = meanTick();
        for (SignalId signal = 0; signal < kRooms; ++signal) sendSignal(world, signal);
        fmt::print("{:>24} {:14.0f} {:10.3f} {:18.3f}\n", allAtOnce ? "the exit waits for all" : "a chain", checking,
                   walking, meanTick());
    }
}
