#include "tools/artgen/sound/parts.hpp"

#include <cmath>

#include "engine/core/rng.hpp"

namespace castellan::sound {
namespace {

/// Seeded by its pitch, so that parts of different pitch do not share their noise.
Signal noiseFor(double seconds, double pitch) {
    return noise(seconds, static_cast<std::uint64_t>(pitch * 16));
}

}  // namespace

double pitchOf(int note) {
    return 440 * std::exp2((note - 69) / 12.0);
}

Signal thump(double seconds, double pitch) {
    const Curve falling{{0, pitch * 3.5}, {0.015, pitch * 1.6}, {0.06, pitch}, {seconds + 0.06, pitch * 0.7}};
    return mixed({{tone(Wave::Sine, seconds, falling).struck().driven(1.8)},
                  {noiseFor(seconds / 2, pitch).lowPassed(pitch * 9).struck(), 0.45}});
}

Signal click(double pitch) {
    static constexpr Mode kModes[]{{1, 1, 1}, {1.59, 0.6, 0.7}, {2.71, 0.4, 0.5}};
    return mixed({{ringing(0.03, pitch, kModes), 0.7}, {noiseFor(0.012, pitch).highPassed(pitch).struck()}});
}

Signal clang(double seconds, double pitch) {
    static constexpr Mode kModes[]{{1, 1, 1},        {1.47, 0.7, 0.8},  {2.09, 0.8, 0.7}, {2.56, 0.5, 0.55},
                                   {3.42, 0.6, 0.4}, {4.61, 0.4, 0.35}, {5.93, 0.4, 0.2}, {8.17, 0.3, 0.12}};
    return mixed({{ringing(seconds, pitch, kModes)}, {noiseFor(0.03, pitch).bandPassed(pitch * 4, 0.8).struck(), 0.6}});
}

Signal bell(double seconds, double pitch) {
    static constexpr Mode kModes[]{{0.5, 0.5, 1},  {1, 1, 0.9},   {1.004, 0.4, 0.9}, {1.19, 0.5, 0.6}, {1.5, 0.25, 0.5},
                                   {2, 0.8, 0.55}, {3, 0.4, 0.3}, {4.1, 0.3, 0.2},   {5.4, 0.2, 0.1}};
    return mixed({{ringing(seconds, pitch, kModes)}});
}

Signal chime(double seconds, double pitch) {
    static constexpr Mode kModes[]{{1, 1, 1}, {2, 0.25, 0.5}, {3.01, 0.1, 0.3}, {6.27, 0.25, 0.12}};
    return mixed({{ringing(seconds, pitch, kModes)}});
}

Signal steam(double seconds, const Curve& pitch) {
    const Curve breath{{0, 0}, {seconds * 0.08, 1}, {seconds * 0.45, 0.5}, {seconds, 0}};
    return mixed({{noiseFor(seconds, pitch.at(0)).bandPassed(pitch, 1.6).shaped(breath)}});
}

Signal swish(double seconds, double pitch) {
    return noiseFor(seconds, pitch)
        .bandPassed({{0, pitch * 0.4}, {seconds * 0.4, pitch * 1.5}, {seconds, pitch * 0.5}}, 3)
        .shaped({{0, 0}, {seconds * 0.2, 0.3}, {seconds * 0.4, 1}, {seconds * 0.6, 0.3}, {seconds, 0}});
}

Signal ratchet(double seconds, const Curve& rate, double pitch) {
    Rng rng{static_cast<std::uint64_t>(pitch)};
    Signal teeth;
    for (double time = 0; time < seconds;) {
        // Drawn apart, since compilers differ in the order that they work out arguments.
        const double gain = rng.between(60, 100) / 100.0;
        teeth.add(click(pitch * rng.between(94, 106) / 100), gain, time);
        time += 1 / rate.at(samplesIn(time));
    }
    return teeth;
}

Signal twang(double seconds, double pitch) {
    return tone(Wave::Saw, seconds, {{0, pitch * 0.7}, {0.04, pitch}, {seconds, pitch * 1.25}})
        .bandPassed({{0, pitch * 3}, {seconds, pitch * 8}}, 4)
        .fluttered({{0, 26}, {seconds, 11}}, 0.5)
        .struck();
}

Signal scatter(double seconds, int pieces, double pitch) {
    Rng rng{static_cast<std::uint64_t>(pitch)};
    Signal heap;
    for (int piece = 0; piece < pieces; ++piece) {
        const double late = (piece + rng.below(80) / 100.0) / pieces;
        heap.add(clang(0.13, pitch * rng.between(60, 170) / 100), 1 - 0.8 * late, seconds * late * late);
    }
    return heap;
}

Signal gunshot(double seconds, double body, double brightness) {
    const Curve dulling{{0, brightness}, {seconds * 0.2, brightness * 0.35}, {seconds, 250}};
    return mixed({{noiseFor(0.02, brightness).highPassed(1800).struck(), 0.9},
                  {noiseFor(seconds, body).lowPassed(dulling, 1.1).struck()},
                  {noiseFor(seconds * 0.4, body + 1).bandPassed(body * 6, 1.5).struck(), 0.7},
                  {thump(seconds * 0.6, body), 0.7}})
        .driven(3.5);
}

Signal horn(double seconds, double pitch) {
    const double whole = seconds + 0.1;
    const double swell = std::min(0.05, seconds / 3);
    Signal section;
    for (const double tuning : {0.9965, 1.0, 1.004}) {
        section.add(tone(Wave::Saw, whole, {{0, pitch * 0.975}, {swell, pitch * tuning}}), tuning == 1 ? 0.6 : 0.25);
    }
    return section.lowPassed({{0, pitch}, {swell, pitch * 4 + 1200}, {seconds, pitch * 3 + 400}, {whole, pitch}}, 1.1)
        .shaped({{0, 0}, {swell / 2, 1}, {seconds, 0.7}, {whole, 0}});
}

Signal arpeggio(Signal (*instrument)(double, double), std::initializer_list<int> notes, double gap, double length) {
    Signal run;
    int played = 0;
    for (const int note : notes) run.add(instrument(length, pitchOf(note)), 1, gap * played++);
    return run;
}

Signal sliding(double seconds, const Curve& pitch) {
    return noise(seconds, 11)
        .lowPassed(pitch, 2.5)
        .fluttered(17, 0.2)
        .shaped({{0, 0}, {0.1, 1}, {seconds - 0.1, 0.9}, {seconds, 0}});
}

Signal roar(double seconds, double body) {
    const Curve dulling{{0, 4500}, {seconds * 0.18, 900}, {seconds, 120}};
    const Signal flame = noiseFor(seconds, body).lowPassed(dulling).fluttered(23, 0.2).struck();
    return mixed({{flame}, {thump(seconds * 0.64, body), 0.8}}).driven(4);
}

Signal syllable(const Curve& pitch, Vowel from, Vowel to) {
    const double seconds = pitch.endSeconds();
    const Signal throat = mixed({{tone(Wave::Saw, seconds, pitch)}, {noiseFor(seconds, pitch.at(0)), 0.22}});
    const auto resonance = [&](double start, double end) {
        return throat.bandPassed({{seconds * 0.2, start}, {seconds * 0.85, end}}, 6);
    };
    return mixed(
               {{resonance(from.jaw, to.jaw)}, {resonance(from.tongue, to.tongue), 0.7}, {resonance(2700, 2500), 0.3}})
        .shaped({{0, 0}, {seconds * 0.08, 1}, {seconds * 0.65, 0.8}, {seconds, 0}});
}

}  // namespace castellan::sound
