#include "tools/artgen/sound/parts.hpp"

namespace castellan::sound {
namespace {

Signal blade() {
    return mixed({{swish(0.24, 2200)}, {chime(0.25, 3900), 0.06, 0.07}});
}

Signal bladeHit() {
    return mixed({{clang(0.35, 1150)}, {thump(0.1, 140), 0.7}, {steam(0.16, {{0, 6000}, {0.16, 3000}}), 0.4}})
        .driven(2);
}

/// What the walls send back of a shot, without its crack.
Signal boom(double seconds, double pitch) {
    return mixed({{noise(seconds, 13).lowPassed({{0, pitch * 7}, {seconds, pitch * 2}}, 1.2).struck()},
                  {thump(seconds * 0.7, pitch)}})
        .driven(2.5);
}

Signal pistol() {
    return mixed({{gunshot(0.34, 105, 8000)},
                  {boom(0.5, 72), 0.7, 0.008},
                  {click(2300), 0.25, 0.19},
                  {click(3100), 0.2, 0.25}})
        .inRoom(0.7, 0.35);
}

Signal repeater() {
    return mixed({{gunshot(0.17, 150, 10000)}, {boom(0.24, 88), 0.65, 0.006}, {clang(0.08, 1750), 0.35, 0.06}})
        .inRoom(0.4, 0.25);
}

Signal gatling() {
    const Signal barrels = tone(Wave::Saw, 0.14, 310).bandPassed(1500, 2).shaped({{0, 0}, {0.05, 1}, {0.14, 0}});
    return mixed({{gunshot(0.2, 72, 5500)}, {boom(0.26, 60), 0.6, 0.005}, {barrels, 0.2}, {click(1300), 0.4, 0.045}})
        .inRoom(0.35, 0.2);
}

Signal scattergun() {
    return mixed({{gunshot(0.5, 66, 7000)},
                  {gunshot(0.3, 93, 11000), 0.7, 0.012},
                  {boom(0.8, 52), 0.9, 0.01},
                  {ratchet(0.07, 55, 1300), 0.35, 0.45},
                  {clang(0.09, 540), 0.4, 0.52},
                  {clang(0.12, 380), 0.5, 0.68}})
        .inRoom(0.9, 0.35);
}

Signal bombard() {
    const Signal tube = noise(0.25, 17).bandPassed({{0, 190}, {0.25, 420}}, 9).struck();
    return mixed({{thump(0.3, 78)},
                  {tube, 0.9},
                  {steam(0.4, {{0, 1800}, {0.4, 4200}}), 0.25, 0.05},
                  {ratchet(0.16, 30, 900), 0.3, 0.42}})
        .driven(2.2)
        .inRoom(0.6, 0.3);
}

Signal empty() {
    return mixed({{click(1900)}, {clang(0.07, 950), 0.8, 0.055}});
}

Signal blast() {
    return mixed({{roar(1.1, 48)}, {scatter(0.7, 7, 1500), 0.15, 0.2}}).inRoom(0.8, 0.3);
}

Signal explosion() {
    return mixed({{gunshot(0.25, 80, 9000), 0.8}, {roar(1.7, 40), 1, 0.01}, {scatter(1.1, 14, 900), 0.16, 0.3}})
        .inRoom(1.2, 0.35);
}

Signal splinter() {
    const Signal crack = noise(0.16, 19).bandPassed({{0, 1900}, {0.16, 700}}, 1.4).fluttered(85, 0.5).struck();
    return mixed({{crack}, {thump(0.14, 130), 0.8}, {scatter(0.45, 9, 620), 0.5, 0.05}}).driven(2).inRoom(0.4, 0.25);
}

}  // namespace

std::vector<Effect> weaponEffects() {
    return {{"blade", blade, -4},     {"blade-hit", bladeHit},       {"pistol", pistol, 2},   {"repeater", repeater},
            {"gatling", gatling, -1}, {"scattergun", scattergun, 3}, {"bombard", bombard, 1}, {"empty", empty, -6},
            {"blast", blast, 2},      {"explosion", explosion, 3},   {"break", splinter, -1}};
}

}  // namespace castellan::sound
