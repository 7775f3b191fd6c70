#include <algorithm>

#include "tools/artgen/sound/parts.hpp"

namespace castellan::sound {
namespace {

Curve held(double seconds, double attack, double release) {
    return {{0, 0}, {std::min(attack, seconds / 2), 1}, {seconds, 0.8}, {seconds + release, 0}};
}

Signal strings(double seconds, double pitch) {
    Signal section;
    for (const double tuning : {0.994, 0.9985, 1.002, 1.0065}) {
        section.add(tone(Wave::Saw, seconds + 0.5, pitch * tuning), 1, (tuning - 0.994) * 2);
    }
    return section.lowPassed(pitch * 2 + 900).shaped(held(seconds, 0.35, 0.5));
}

Signal organ(double seconds, double pitch) {
    Signal pipes;
    for (const double rank : {1.0, 2.002, 3.0, 4.005, 6.0}) {
        pipes.add(tone(Wave::Sine, seconds + 0.12, pitch * rank), 1 / rank);
    }
    return pipes.fluttered(5.5, 0.08).shaped(held(seconds, 0.025, 0.12));
}

Signal harpsichord(double seconds, double pitch) {
    const double whole = seconds + 0.3;
    return mixed({{tone(Wave::Saw, whole, pitch)}, {tone(Wave::Square, whole, pitch * 2.003), 0.35}})
        .lowPassed({{0, 7000}, {0.08, pitch * 5}, {whole, pitch * 2}})
        .struck();
}

Signal bass(double seconds, double pitch) {
    const double whole = seconds + 0.03;
    return mixed({{tone(Wave::Saw, whole, pitch).lowPassed({{0, 1700}, {0.12, pitch * 5}}, 1.6)},
                  {tone(Wave::Square, whole, pitch).lowPassed(pitch * 2), 0.4}})
        .driven(1.6)
        .shaped(held(seconds * 0.85, 0.005, 0.03));
}

Signal musicBox(double seconds, double pitch) {
    return chime(seconds + 1.3, pitch);
}

Signal towerBell(double, double pitch) {
    return bell(5, pitch);
}

Signal drum(double, double pitch) {
    return thump(0.32, pitch);
}

Signal snare(double, double pitch) {
    return mixed({{noise(0.19, 2).bandPassed(3300, 0.6).struck()}, {thump(0.07, pitch), 0.45}});
}

Signal tick(double, double pitch) {
    return click(pitch);
}

Signal anvil(double, double pitch) {
    return clang(0.55, pitch);
}

Signal valve(double seconds, double pitch) {
    return steam(seconds, pitch);
}

constexpr Instrument kInstruments[]{
    {"horn", horn},   {"strings", strings},    {"organ", organ},    {"harpsichord", harpsichord},
    {"bass", bass},   {"music-box", musicBox}, {"bell", towerBell}, {"drum", drum},
    {"snare", snare}, {"tick", tick},          {"anvil", anvil},    {"steam", valve}};

}  // namespace

std::span<const Instrument> instruments() {
    return kInstruments;
}

}  // namespace castellan::sound
