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

Signal pistol() {
    return mixed({{gunshot(0.34, 105, 8000)}, {click(2300), 0.25, 0.19}, {click(3100), 0.2, 0.25}}).inRoom(0.6, 0.3);
}

Signal repeater() {
    return mixed({{gunshot(0.17, 150, 10000)}, {clang(0.08, 1750), 0.35, 0.06}}).inRoom(0.4, 0.25);
}

Signal gatling() {
    const Signal barrels = tone(Wave::Saw, 0.14, 310).bandPassed(1500, 2).shaped({{0, 0}, {0.05, 1}, {0.14, 0}});
    return mixed({{gunshot(0.2, 72, 5500)}, {barrels, 0.2}, {click(1300), 0.4, 0.045}}).inRoom(0.35, 0.2);
}

Signal empty() {
    return mixed({{click(1900)}, {clang(0.07, 950), 0.8, 0.055}});
}

Signal blast() {
    const Signal roar = noise(1.1, 7).lowPassed({{0, 4500}, {0.2, 900}, {1.1, 120}}).fluttered(23, 0.2).struck();
    return mixed({{mixed({{roar}, {thump(0.7, 48), 0.8}}).driven(4)}, {scatter(0.7, 7, 1500), 0.15, 0.2}})
        .inRoom(0.8, 0.3);
}

}  // namespace

std::vector<Effect> weaponEffects() {
    return {{"blade", blade, -4},     {"blade-hit", bladeHit}, {"pistol", pistol, 2}, {"repeater", repeater},
            {"gatling", gatling, -1}, {"empty", empty, -6},    {"blast", blast, 2}};
}

}  // namespace castellan::sound
