#include "tools/artgen/sound/parts.hpp"

// Each enemy has an instrument of its own, so that the ear can tell who is round the corner: the guard a tin voice, the
// hound a bark, the officer a whistle, the heavy a foghorn, the lurker a rattle and the Castellan a great bell.
namespace castellan::sound {
namespace {

Signal tinVoice(const Curve& pitch, Vowel from, Vowel to) {
    return syllable(pitch, from, to).fluttered(75, 0.35).driven(2.5);
}

Signal guardAlert() {
    return mixed({{ratchet(0.08, 45, 2100), 0.4},
                  {tinVoice({{0, 150}, {0.12, 175}}, kAh, kAh), 0.9, 0.08},
                  {tinVoice({{0, 205}, {0.1, 220}, {0.3, 150}}, kAh, kOo), 1, 0.23},
                  {click(3400), 0.5, 0.54}})
        .inRoom(0.5, 0.3);
}

Signal guardAttack() {
    return mixed({{gunshot(0.3, 125, 3600)}, {steam(0.2, 2600), 0.2, 0.1}}).inRoom(0.7, 0.5);
}

Signal guardDeath() {
    return mixed({{tinVoice({{0, 230}, {0.15, 190}, {0.55, 55}}, kAh, kOo), 0.8},
                  {twang(0.4, 260), 0.5, 0.12},
                  {thump(0.2, 85), 0.8, 0.45},
                  {scatter(0.45, 8, 1400), 0.7, 0.45}})
        .inRoom(0.4, 0.25);
}

Signal bark(double pitch) {
    return syllable({{0, pitch * 0.7}, {0.035, pitch * 1.2}, {0.14, pitch * 0.55}}, kAh, kOh)
        .fluttered(95, 0.45)
        .driven(5);
}

Signal houndAlert() {
    return mixed({{bark(400)}, {bark(440), 1, 0.21}, {bark(380), 0.8, 0.39}}).inRoom(0.45, 0.3);
}

Signal houndAttack() {
    const Signal snarl = syllable({{0, 110}, {0.16, 190}}, kUh, kEh).fluttered(38, 0.5).driven(5);
    return mixed({{snarl, 0.6}, {clang(0.09, 780), 1, 0.14}, {click(2600), 0.9, 0.165}});
}

Signal houndDeath() {
    return mixed({{syllable({{0, 700}, {0.06, 1150}, {0.16, 900}, {0.45, 380}}, kEe, kOo), 0.8},
                  {scatter(0.3, 6, 2100), 0.6, 0.3}})
        .inRoom(0.4, 0.25);
}

Signal whistle(const Curve& pitch) {
    const double seconds = pitch.endSeconds();
    return mixed({{tone(Wave::Sine, seconds, pitch)}, {noise(seconds, 3).bandPassed(pitch, 9), 0.6}})
        .fluttered(42, 0.35)
        .shaped({{0, 0}, {0.015, 1}, {seconds * 0.8, 0.8}, {seconds, 0}});
}

Signal officerAlert() {
    return mixed({{whistle({{0, 1800}, {0.03, 2100}, {0.11, 2100}})},
                  {whistle({{0, 1850}, {0.04, 2150}, {0.34, 2300}}), 1, 0.16}})
        .inRoom(0.5, 0.3);
}

Signal officerAttack() {
    const Signal whine = tone(Wave::Sine, 0.25, {{0, 3400}, {0.25, 1500}}).struck();
    return mixed({{gunshot(0.15, 210, 12000)}, {whine, 0.3, 0.03}}).inRoom(0.6, 0.45);
}

Signal officerDeath() {
    return mixed({{whistle({{0, 2400}, {0.15, 1900}, {0.65, 450}}), 0.6},
                  {twang(0.3, 420), 0.5},
                  {thump(0.18, 100), 0.8, 0.55},
                  {scatter(0.4, 8, 1750), 0.7, 0.55}})
        .inRoom(0.4, 0.25);
}

Signal foghorn(double seconds, double pitch) {
    return mixed({{horn(seconds, pitch)}, {horn(seconds, pitch * 1.414), 0.7}}).driven(3).lowPassed(1600, 1.5);
}

Signal heavyAlert() {
    return mixed({{steam(0.25, 2200), 0.4}, {foghorn(0.16, 98), 0.9, 0.08}, {foghorn(0.45, 82), 1, 0.36}})
        .inRoom(0.6, 0.3);
}

Signal heavyAttack() {
    return mixed({{gunshot(0.26, 58, 2600)}, {clang(0.16, 330), 0.5, 0.07}}).inRoom(0.5, 0.35);
}

Signal heavyDeath() {
    return mixed({{tinVoice({{0, 95}, {0.8, 32}}, kOh, kOo), 0.7},
                  {steam(1.2, {{0, 4500}, {1.2, 900}}), 0.6},
                  {thump(0.45, 52), 1, 0.6},
                  {clang(0.7, 170), 0.9, 0.6},
                  {scatter(0.5, 7, 800), 0.5, 0.7}})
        .inRoom(0.5, 0.25);
}

Signal lurkerAlert() {
    return mixed({{ratchet(0.5, {{0, 18}, {0.5, 80}}, 3600).shaped({{0, 0.5}, {0.4, 1}})},
                  {steam(0.45, {{0, 3500}, {0.45, 7000}}), 0.45, 0.25}})
        .inRoom(0.5, 0.35);
}

Signal lurkerAttack() {
    return mixed({{swish(0.12, 4200), 0.8},
                  {clang(0.12, 2500), 1, 0.05},
                  {twang(0.2, 640), 0.7, 0.05},
                  {thump(0.07, 230), 0.5, 0.05}})
        .inRoom(0.3, 0.3);
}

Signal lurkerDeath() {
    const Signal screech = tone(Wave::Saw, 0.5, {{0, 1500}, {0.08, 1900}, {0.5, 600}}).fluttered(310, 0.8).struck();
    return mixed({{screech, 0.8}, {ratchet(0.85, {{0, 70}, {0.85, 6}}, 3200).shaped({{0, 1}, {0.9, 0.4}})}})
        .inRoom(0.4, 0.25);
}

Signal bossAlert() {
    return mixed({{bell(2.2, 147)},
                  {thump(0.5, 45), 0.6},
                  {tinVoice({{0, 62}, {0.3, 70}}, kEe, kOo), 0.5, 0.45},
                  {tinVoice({{0, 66}, {0.22, 62}}, kEh, kAh), 0.5, 0.8},
                  {tinVoice({{0, 78}, {0.2, 74}, {0.75, 44}}, kOh, kAh), 0.6, 1.08}})
        .inRoom(1.1, 0.4);
}

Signal bossAttack() {
    const Signal bolt = tone(Wave::Saw, 0.45, {{0, 1100}, {0.12, 330}, {0.45, 110}}).fluttered(55, 0.5).struck();
    return mixed({{gunshot(0.4, 50, 2000)}, {bolt, 0.9}, {bell(0.5, 294), 0.5}}).inRoom(0.6, 0.3);
}

Signal bossDeath() {
    return mixed({{gunshot(0.7, 50, 4000)},
                  {tinVoice({{0, 110}, {0.4, 90}, {1.7, 24}}, kAh, kOo), 0.5, 0.1},
                  {ratchet(1.9, {{0, 45}, {1.9, 4}}, 900), 0.5},
                  {twang(0.6, 150), 0.5, 0.5},
                  {gunshot(0.5, 66, 3000), 0.7, 0.85},
                  {gunshot(1.1, 40, 3500), 1, 1.8},
                  {bell(2.2, 110), 0.8, 1.8},
                  {scatter(1.3, 18, 1000), 0.45, 1.9}})
        .inRoom(1, 0.35);
}

Signal enemyPain() {
    return mixed({{clang(0.2, 620)}, {twang(0.16, 340), 0.5, 0.01}, {steam(0.1, 6500).fluttered(140, 0.5), 0.4}})
        .driven(2);
}

}  // namespace

std::vector<Effect> enemyEffects() {
    return {{"guard-alert", guardAlert},         {"guard-attack", guardAttack},     {"guard-death", guardDeath},
            {"hound-alert", houndAlert},         {"hound-attack", houndAttack},     {"hound-death", houndDeath, -2},
            {"officer-alert", officerAlert, -2}, {"officer-attack", officerAttack}, {"officer-death", officerDeath, -1},
            {"heavy-alert", heavyAlert},         {"heavy-attack", heavyAttack},     {"heavy-death", heavyDeath},
            {"lurker-alert", lurkerAlert, -1},   {"lurker-attack", lurkerAttack},   {"lurker-death", lurkerDeath, -1},
            {"boss-alert", bossAlert, 2},        {"boss-attack", bossAttack},       {"boss-death", bossDeath, 2},
            {"enemy-pain", enemyPain, -3}};
}

}  // namespace castellan::sound
