#include "tools/artgen/sound/parts.hpp"

// Each enemy has an instrument of its own, so that the ear can tell who is round the corner.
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

Signal bubbles(double seconds, double pitch) {
    Signal pot;
    for (int bubble = 0; bubble * 0.045 < seconds; ++bubble) {
        const double size = pitch * (1 + bubble * 7 % 5 * 0.22);
        pot.add(tone(Wave::Sine, 0.06, {{0, size}, {0.06, size * 1.9}}).struck(), 1, bubble * 0.045);
    }
    return pot;
}

Signal cackle(double pitch) {
    return tinVoice({{0, pitch * 1.1}, {0.09, pitch * 0.9}}, kEe, kEh);
}

Signal alchemistAlert() {
    return mixed({{bubbles(0.5, 420), 0.5},
                  {cackle(390), 1, 0.1},
                  {cackle(360), 1, 0.23},
                  {cackle(330), 0.9, 0.36},
                  {cackle(290), 0.8, 0.49}})
        .inRoom(0.5, 0.3);
}

Signal alchemistAttack() {
    return mixed({{chime(0.15, 2900), 0.5}, {swish(0.3, 1100), 1, 0.04}, {bubbles(0.25, 600), 0.6, 0.1}})
        .inRoom(0.4, 0.25);
}

Signal alchemistDeath() {
    return mixed({{tinVoice({{0, 420}, {0.12, 460}, {0.6, 120}}, kEe, kOo), 0.8},
                  {scatter(0.35, 12, 4300), 0.7, 0.4},
                  {bubbles(0.5, 260), 0.5, 0.5},
                  {steam(0.6, 5200), 0.3, 0.5}})
        .inRoom(0.4, 0.25);
}

Signal fuse(double seconds) {
    return steam(seconds, 6800).fluttered(47, 0.45);
}

Signal alarmBell(double seconds, double pitch) {
    Signal hammering;
    for (int blow = 0; blow * 0.055 < seconds; ++blow) hammering.add(bell(0.2, pitch), 1, blow * 0.055);
    return hammering;
}

Signal sapperAlert() {
    return mixed({{alarmBell(0.55, 1480)}, {fuse(0.9), 0.45, 0.2}}).inRoom(0.5, 0.3);
}

Signal sapperAttack() {
    return mixed(
        {{ratchet(0.55, {{0, 10}, {0.55, 55}}, 2400)}, {fuse(0.6), 0.6}, {whistle({{0, 900}, {0.55, 2900}}), 0.5}});
}

Signal sapperDeath() {
    return mixed({{alarmBell(0.12, 1250)}, {twang(0.35, 520), 0.7, 0.05}, {scatter(0.4, 9, 1900), 0.6, 0.1}})
        .inRoom(0.4, 0.25);
}

Signal buzz(const Curve& pitch) {
    const double seconds = pitch.endSeconds();
    return tone(Wave::Saw, seconds, pitch)
        .bandPassed(1700, 1.2)
        .fluttered(31, 0.3)
        .driven(3)
        .shaped({{0, 0}, {seconds * 0.15, 1}, {seconds * 0.7, 0.9}, {seconds, 0}});
}

Signal waspAlert() {
    return buzz({{0, 150}, {0.2, 265}, {0.35, 215}, {0.7, 290}}).inRoom(0.4, 0.3);
}

Signal waspAttack() {
    return mixed({{buzz({{0, 240}, {0.18, 420}}), 0.7}, {twang(0.12, 980), 1, 0.13}, {click(3800), 0.8, 0.13}});
}

Signal waspDeath() {
    return mixed(
               {{buzz({{0, 380}, {0.55, 60}}).fluttered({{0, 20}, {0.55, 7}}, 0.5)}, {scatter(0.3, 6, 2700), 0.7, 0.5}})
        .inRoom(0.4, 0.25);
}

Signal bellows(const Curve& pitch) {
    return syllable(pitch, kOh, kUh).fluttered(27, 0.4).driven(6);
}

Signal forgemasterAlert() {
    return mixed({{clang(0.7, 523)},
                  {clang(0.7, 523), 1, 0.3},
                  {thump(0.4, 50), 0.7, 0.3},
                  {bellows({{0, 58}, {0.3, 84}, {1, 52}}), 0.8, 0.55}})
        .inRoom(1, 0.4);
}

Signal forgemasterAttack() {
    return mixed({{swish(0.2, 600), 0.5}, {clang(0.6, 349), 1, 0.12}, {roar(0.6, 56), 0.8, 0.12}}).inRoom(0.7, 0.3);
}

Signal forgemasterDeath() {
    return mixed({{bellows({{0, 95}, {0.3, 80}, {1.4, 26}}), 0.7},
                  {steam(2, {{0, 5200}, {2, 700}}), 0.5, 0.2},
                  {roar(1.2, 44), 1, 1.2},
                  {clang(1.2, 175), 0.9, 1.25},
                  {scatter(1, 14, 760), 0.45, 1.35}})
        .inRoom(1, 0.35);
}

Signal summon() {
    return mixed({{arpeggio(horn, {50, 56, 62}, 0.11, 0.22).driven(2)},
                  {ratchet(0.45, {{0, 20}, {0.45, 60}}, 1500), 0.4}})
        .inRoom(0.8, 0.35);
}

Signal enemyPain() {
    return mixed({{clang(0.2, 620)}, {twang(0.16, 340), 0.5, 0.01}, {steam(0.1, 6500).fluttered(140, 0.5), 0.4}})
        .driven(2);
}

/// The blow on the casing, then the enemy's own voice.
Signal hurt(double casing, const Signal& voice) {
    return mixed({{clang(0.14, casing), 0.8}, {voice, 1, 0.025}}).driven(1.5).inRoom(0.3, 0.2);
}

Signal guardPain() {
    return hurt(620, tinVoice({{0, 240}, {0.05, 260}, {0.19, 170}}, kAh, kUh));
}

Signal houndPain() {
    return hurt(880, syllable({{0, 800}, {0.04, 1200}, {0.16, 750}}, kEe, kEh));
}

Signal officerPain() {
    return hurt(760, whistle({{0, 2600}, {0.16, 1700}}));
}

Signal heavyPain() {
    return hurt(260, foghorn(0.14, 116));
}

Signal lurkerPain() {
    return hurt(1500, mixed({{ratchet(0.16, 85, 4000)}, {steam(0.18, 6800), 0.6}}));
}

Signal bossPain() {
    return hurt(200, mixed({{bell(0.6, 196)}, {tinVoice({{0, 84}, {0.3, 55}}, kAh, kOh), 0.8}}));
}

Signal alchemistPain() {
    return hurt(2300, mixed({{cackle(470)}, {bubbles(0.14, 700), 0.5, 0.05}}));
}

Signal sapperPain() {
    return hurt(480, alarmBell(0.1, 1660));
}

Signal waspPain() {
    return hurt(1900, buzz({{0, 430}, {0.17, 260}}));
}

Signal forgemasterPain() {
    return hurt(349, bellows({{0, 105}, {0.28, 66}}));
}

}  // namespace

std::vector<Effect> enemyEffects() {
    return {{"guard-alert", guardAlert},
            {"guard-attack", guardAttack},
            {"guard-pain", guardPain, -3},
            {"guard-death", guardDeath},
            {"hound-alert", houndAlert},
            {"hound-attack", houndAttack},
            {"hound-pain", houndPain, -4},
            {"hound-death", houndDeath, -2},
            {"officer-alert", officerAlert, -2},
            {"officer-attack", officerAttack},
            {"officer-pain", officerPain, -5},
            {"officer-death", officerDeath, -1},
            {"heavy-alert", heavyAlert},
            {"heavy-attack", heavyAttack},
            {"heavy-pain", heavyPain, -3},
            {"heavy-death", heavyDeath},
            {"lurker-alert", lurkerAlert, -1},
            {"lurker-attack", lurkerAttack},
            {"lurker-pain", lurkerPain, -4},
            {"lurker-death", lurkerDeath, -1},
            {"boss-alert", bossAlert, 2},
            {"boss-attack", bossAttack},
            {"boss-pain", bossPain, -2},
            {"boss-death", bossDeath, 2},
            {"alchemist-alert", alchemistAlert, -1},
            {"alchemist-attack", alchemistAttack, -2},
            {"alchemist-pain", alchemistPain, -4},
            {"alchemist-death", alchemistDeath, -1},
            {"sapper-alert", sapperAlert, -1},
            {"sapper-attack", sapperAttack, -1},
            {"sapper-pain", sapperPain, -4},
            {"sapper-death", sapperDeath, -2},
            {"wasp-alert", waspAlert, -3},
            {"wasp-attack", waspAttack, -3},
            {"wasp-pain", waspPain, -5},
            {"wasp-death", waspDeath, -3},
            {"forgemaster-alert", forgemasterAlert, 2},
            {"forgemaster-attack", forgemasterAttack, 1},
            {"forgemaster-pain", forgemasterPain, -2},
            {"forgemaster-death", forgemasterDeath, 2},
            {"summon", summon},
            {"enemy-pain", enemyPain, -3}};
}

}  // namespace castellan::sound
