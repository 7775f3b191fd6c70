#include "tools/artgen/sound/parts.hpp"

namespace castellan::sound {
namespace {

Signal lever() {
    return mixed({{ratchet(0.16, 42, 1250), 0.6}, {thump(0.22, 80), 1, 0.17}, {clang(0.3, 340), 0.8, 0.17}})
        .inRoom(0.6, 0.3);
}

Signal plate() {
    return mixed({{sliding(0.24, 300), 0.5}, {thump(0.16, 95), 1, 0.14}, {click(1450), 0.8, 0.2}}).inRoom(0.4, 0.25);
}

/// Works turning behind the walls.
Signal farWorks() {
    return mixed({{thump(0.4, 62)},
                  {ratchet(0.8, {{0, 9}, {0.8, 16}}, 480), 0.6, 0.1},
                  {sliding(0.9, {{0, 140}, {0.9, 260}}), 0.5, 0.1},
                  {clang(0.6, 196), 0.7, 0.95}})
        .lowPassed(1400)
        .inRoom(1.3, 0.5);
}

Signal winch(double seconds, const Curve& pitch) {
    return tone(Wave::Saw, seconds, pitch)
        .lowPassed(700, 2)
        .fluttered(13, 0.25)
        .shaped({{0, 0}, {seconds * 0.15, 1}, {seconds * 0.6, 0.8}, {seconds, 0}});
}

Signal liftStart() {
    return mixed({{clang(0.2, 290)},
                  {winch(1, {{0, 55}, {0.4, 110}}), 0.6, 0.04},
                  {ratchet(0.9, {{0, 9}, {0.4, 20}}, 950).shaped({{0.5, 1}, {0.95, 0.1}}), 0.45, 0.08}})
        .inRoom(0.5, 0.25);
}

Signal liftStop() {
    return mixed({{thump(0.28, 70)}, {clang(0.3, 215), 0.7}, {steam(0.35, 3000), 0.3, 0.1}}).inRoom(0.5, 0.3);
}

Signal coil(const Curve& pitch) {
    const double seconds = pitch.endSeconds();
    return tone(Wave::Square, seconds, pitch)
        .bandPassed(1800, 0.8)
        .fluttered(58, 0.45)
        .shaped({{0, 0}, {seconds * 0.2, 1}, {seconds, 0}});
}

Signal teleport() {
    return mixed({{coil({{0, 180}, {0.55, 1900}}), 0.7},
                  {arpeggio(chime, {74, 80, 86, 92, 98}, 0.06, 0.5), 1, 0.08},
                  {thump(0.2, 70), 0.6}})
        .inRoom(0.9, 0.45);
}

Signal arrive() {
    return mixed({{coil({{0, 1500}, {0.35, 160}}), 0.8}, {steam(0.4, 2400), 0.5, 0.15}, {thump(0.2, 85), 1, 0.3}})
        .inRoom(0.6, 0.3);
}

Signal steamWarning() {
    const Signal kettle = noise(0.7, 23).bandPassed({{0, 1300}, {0.7, 2700}}, 30).shaped({{0, 0}, {0.6, 1}, {0.7, 0}});
    return mixed({{kettle}, {ratchet(0.6, {{0, 10}, {0.6, 26}}, 760), 0.5}});
}

Signal steamJet() {
    return mixed({{steam(1.1, {{0, 2600}, {1.1, 4800}})}, {steam(0.9, 800), 0.6}, {thump(0.12, 110), 0.6}})
        .inRoom(0.4, 0.2);
}

Signal crusherWarning() {
    return mixed({{ratchet(0.65, {{0, 8}, {0.65, 30}}, 640)}, {winch(0.7, {{0, 90}, {0.7, 190}}), 0.5}})
        .inRoom(0.4, 0.25);
}

Signal crusher() {
    return mixed({{thump(0.5, 50)},
                  {clang(0.6, 150), 0.9},
                  {gunshot(0.2, 70, 2200), 0.6},
                  {scatter(0.4, 5, 1100), 0.2, 0.12}})
        .driven(2)
        .inRoom(0.8, 0.35);
}

Signal burn() {
    return mixed({{steam(0.4, 5200).fluttered(61, 0.5)}, {steam(0.3, 700), 0.6}});
}

/// `times` of a sound, spread evenly over a hum.
Signal repeated(const Signal& beat, int times) {
    Signal beats;
    for (int time = 0; time < times; ++time) beats.add(beat, 1, kHumSeconds * time / times);
    return beats;
}

/// It fades in over as long as it runs past the end, so that the two overlap when the hum is folded.
Signal rumble(double pitch, std::uint64_t seed) {
    constexpr double kOverlap = 0.4;
    return noise(kHumSeconds + kOverlap, seed)
        .lowPassed(pitch, 1.5)
        .shaped({{0, 0},
                 {kOverlap / 2, 0.7},
                 {kOverlap, 1},
                 {kHumSeconds, 1},
                 {kHumSeconds + kOverlap / 2, 0.7},
                 {kHumSeconds + kOverlap, 0}});
}

Signal gears() {
    return mixed({{rumble(220, 29), 0.6},
                  {repeated(click(820), 24), 0.6},
                  {repeated(click(1370), 36), 0.25, 0.03},
                  {repeated(clang(0.3, 260), 3), 0.6}})
        .inRoom(0.6, 0.3);
}

Signal greatClock() {
    const auto escapement = [](double pitch) { return mixed({{clang(0.14, pitch)}, {thump(0.1, pitch / 3), 0.8}}); };
    return mixed({{repeated(escapement(560), 2)},
                  {repeated(escapement(420), 2), 1, kHumSeconds / 4},
                  {rumble(160, 31), 0.15}})
        .inRoom(1, 0.45);
}

Signal engine() {
    return mixed({{repeated(thump(0.3, 74), 6)},
                  {repeated(steam(0.24, 1700), 6), 0.4, 0.22},
                  {repeated(click(1100), 12), 0.25, 0.1},
                  {rumble(190, 37), 0.6}})
        .inRoom(0.5, 0.25);
}

Signal fire() {
    return mixed({{rumble(380, 41)},
                  {repeated(click(2900), 7), 0.5, 0.11},
                  {repeated(click(1900), 5), 0.6, 0.37},
                  {repeated(click(4100), 11), 0.3, 0.05},
                  {repeated(steam(0.9, 3600), 2), 0.12, 0.6}});
}

}  // namespace

std::vector<Effect> machineEffects() {
    return {{"lever", lever, -1},        {"plate", plate, -3},
            {"signal", farWorks, -3},    {"lift-start", liftStart, -4},
            {"lift-stop", liftStop, -4}, {"teleport", teleport, -1},
            {"arrive", arrive, -2},      {"steam-warning", steamWarning, -6},
            {"steam", steamJet, -4},     {"crusher-warning", crusherWarning, -5},
            {"crusher", crusher},        {"burn", burn, -6}};
}

std::vector<Effect> hums() {
    return {{"gears", gears, -11}, {"clock", greatClock, -8}, {"engine", engine, -9}, {"fire", fire, -13}};
}

}  // namespace castellan::sound
