#include "tools/artgen/sound/parts.hpp"

namespace castellan::sound {
namespace {

Signal doorOpen() {
    return mixed({{clang(0.16, 420), 0.9},
                  {steam(0.3, 3200), 0.25, 0.03},
                  {sliding(0.8, {{0, 220}, {0.8, 520}}), 0.6, 0.06},
                  {ratchet(0.72, {{0, 16}, {0.72, 30}}, 1250), 0.45, 0.1},
                  {thump(0.12, 120), 0.4, 0.84}})
        .inRoom(0.45, 0.25);
}

Signal doorClose() {
    return mixed({{sliding(0.85, {{0, 480}, {0.85, 200}}), 0.4},
                  {ratchet(0.76, {{0, 28}, {0.76, 17}}, 1050), 0.3},
                  {thump(0.3, 62), 1, 0.84},
                  {clang(0.3, 240), 0.7, 0.84},
                  {click(1700), 0.4, 0.95}})
        .inRoom(0.55, 0.3);
}

Signal pushwall() {
    const Signal grit = noise(2.4, 5).bandPassed(1300, 1.2).fluttered({{0, 31}, {1, 47}, {2.4, 26}}, 0.5);
    return mixed({{thump(0.35, 55)},
                  {sliding(2.5, {{0, 130}, {1.2, 210}, {2.5, 120}}).driven(3), 0.6, 0.05},
                  {grit.shaped({{0, 0}, {0.2, 1}, {1.8, 0.7}, {2.4, 0}}), 0.3, 0.1},
                  {ratchet(2.2, 6, 520), 0.35, 0.2}})
        .inRoom(0.6, 0.3);
}

Signal locked() {
    return mixed({{clang(0.1, 360)},
                  {thump(0.1, 110), 0.7},
                  {ratchet(0.08, 50, 1500), 0.4, 0.04},
                  {clang(0.2, 270), 1, 0.16},
                  {thump(0.15, 85), 0.8, 0.16}})
        .inRoom(0.3, 0.2);
}

Signal secret() {
    return arpeggio(chime, {74, 77, 81, 80, 83, 86, 93}, 0.085, 0.9).inRoom(1, 0.5);
}

Signal exitLever() {
    return mixed({{ratchet(0.18, 38, 1400), 0.6},
                  {thump(0.3, 65), 1, 0.2},
                  {clang(0.3, 300), 0.7, 0.2},
                  {arpeggio(horn, {57, 62}, 0.14, 0.1), 0.6, 0.36},
                  {arpeggio(horn, {50, 62, 66, 69}, 0, 0.6), 0.9, 0.64}})
        .inRoom(0.9, 0.35);
}

Signal pickupAmmo() {
    return mixed({{click(1500)}, {ratchet(0.05, 70, 2900), 0.5, 0.02}, {clang(0.11, 1020), 1, 0.1}});
}

Signal pickupHealth() {
    const auto bubble = [](double seconds, double pitch) {
        return tone(Wave::Square, seconds, {{0, pitch * 0.75}, {0.04, pitch}}).lowPassed(pitch * 2).struck();
    };
    return arpeggio(bubble, {67, 72, 76}, 0.07, 0.28).inRoom(0.3, 0.2);
}

Signal pickupKey() {
    return mixed({{scatter(0.14, 5, 3100), 0.5}, {arpeggio(chime, {81, 86, 81, 90}, 0.1, 0.6), 1, 0.08}})
        .inRoom(0.6, 0.3);
}

Signal pickupTreasure() {
    return mixed({{scatter(0.2, 7, 3700), 0.6}, {arpeggio(chime, {91, 98}, 0.06, 0.45)}}).inRoom(0.3, 0.2);
}

Signal pickupWeapon() {
    return mixed({{clang(0.1, 700)},
                  {ratchet(0.1, 60, 1900), 0.6, 0.04},
                  {clang(0.16, 480), 1, 0.19},
                  {thump(0.15, 95), 0.8, 0.19},
                  {arpeggio(horn, {50, 57, 62}, 0.04, 0.3), 0.7, 0.26}})
        .inRoom(0.5, 0.25);
}

Signal pickupArmour() {
    return mixed({{clang(0.3, 390)},
                  {scatter(0.16, 6, 2400), 0.5, 0.03},
                  {ratchet(0.12, 45, 1700), 0.5, 0.2},
                  {clang(0.25, 585), 0.8, 0.33}})
        .inRoom(0.4, 0.25);
}

/// The heel, then the sole.
Signal footfall(double pitch) {
    const auto scuff = [](double seconds, double grit) {
        return noise(seconds, static_cast<std::uint64_t>(grit)).bandPassed(grit, 0.9).struck();
    };
    return mixed({{thump(0.07, pitch)}, {scuff(0.04, pitch * 9), 0.6}, {scuff(0.07, pitch * 15), 0.3, 0.055}})
        .inRoom(0.25, 0.2);
}

Signal leftStep() {
    return footfall(128);
}

Signal rightStep() {
    return footfall(147);
}

Signal landing() {
    return mixed(
        {{thump(0.2, 85)}, {footfall(120), 0.8}, {footfall(140), 0.7, 0.04}, {scatter(0.1, 3, 2600), 0.15, 0.03}});
}

Signal playerPain() {
    return mixed({{thump(0.13, 80)}, {syllable({{0, 165}, {0.04, 175}, {0.2, 105}}, kUh, kOo).driven(2), 0.8, 0.015}});
}

Signal playerDeath() {
    return mixed(
               {{syllable({{0, 190}, {0.12, 235}, {0.5, 170}, {0.95, 80}}, kAh, kUh).fluttered(31, 0.2).driven(2), 0.7},
                {thump(0.4, 55), 1, 0.8},
                {bell(1.6, 98), 0.6, 0.85}})
        .inRoom(0.9, 0.35);
}

Signal menuMove() {
    return mixed({{click(1600)}, {chime(0.07, 880), 0.6}});
}

Signal menuSelect() {
    return mixed({{click(2000), 0.7}, {arpeggio(chime, {74, 81}, 0.06, 0.3)}});
}

Signal menuBack() {
    return mixed({{click(1200), 0.7}, {arpeggio(chime, {69, 62}, 0.06, 0.22)}});
}

}  // namespace

std::vector<Effect> worldEffects() {
    return {{"door-open", doorOpen, -4},
            {"door-close", doorClose, -3},
            {"pushwall", pushwall, -2},
            {"locked", locked, -2},
            {"secret", secret, -2},
            {"exit", exitLever},
            {"pickup-ammo", pickupAmmo, -5},
            {"pickup-health", pickupHealth, -3},
            {"pickup-key", pickupKey, -2},
            {"pickup-treasure", pickupTreasure, -3},
            {"pickup-weapon", pickupWeapon, -1},
            {"pickup-armour", pickupArmour, -2},
            {"step-left", leftStep, -15},
            {"step-right", rightStep, -15},
            {"landing", landing, -6},
            {"player-pain", playerPain},
            {"player-death", playerDeath},
            {"menu-move", menuMove, -8},
            {"menu-select", menuSelect, -5},
            {"menu-back", menuBack, -5}};
}

}  // namespace castellan::sound
