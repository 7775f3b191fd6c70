#include "tools/artgen/sound/mastering.hpp"

#include <algorithm>
#include <cmath>

namespace castellan::sound {
namespace {

constexpr double kEffectDecibels = -14;
constexpr double kMusicDecibels = -22;
constexpr double kCeiling = 0.88;

/// The RMS of the loudest stretch, discounting the deep bass that ears and small speakers miss.
double loudness(const Signal& signal, double stretchSeconds) {
    const std::vector<float> heard = signal.highPassed(100).samples;
    const std::size_t stretch = samplesIn(stretchSeconds);
    double energy = 0;
    double most = 0;
    for (std::size_t i = 0; i < heard.size(); ++i) {
        energy += heard[i] * heard[i];
        if (i >= stretch) energy -= heard[i - stretch] * heard[i - stretch];
        most = std::max(most, energy);
    }
    return std::sqrt(most / static_cast<double>(stretch));
}

double amplitudeOf(double decibels) {
    return std::pow(10, decibels / 20);
}

/// Peaks bend under the ceiling rather than clip.
std::int16_t toSample(double value) {
    return static_cast<std::int16_t>(std::lround(32767 * kCeiling * std::tanh(value / kCeiling)));
}

Signal folded(const Signal& signal, int length) {
    Signal loop{std::vector<float>(length)};
    for (int i = 0; i < signal.size(); ++i) loop.samples[i % length] += signal.samples[i];
    return loop;
}

/// Ready for `atHalfRate`, which drops every second sample: nothing is left above 11 kHz.
Signal bandLimited(const Signal& effect) {
    return effect.highPassed(30).lowPassed(9000, 0.52).lowPassed(9000).lowPassed(9000, 1.93);
}

double gainFor(const Signal& effect, double trimDecibels) {
    return amplitudeOf(kEffectDecibels + trimDecibels) / loudness(effect, 0.1);
}

Recording atHalfRate(const Signal& effect) {
    Recording recording{kSampleRate / 2, 1};
    for (int i = 0; i < effect.size(); i += 2) recording.samples.push_back(toSample(effect.samples[i]));
    return recording;
}

}  // namespace

Recording masterEffect(const Signal& effect, double trimDecibels) {
    Signal clean = bandLimited(effect);
    const double gain = gainFor(clean, trimDecibels);
    while (std::abs(clean.samples.back() * gain) < 0.002) clean.samples.pop_back();
    const double seconds = static_cast<double>(clean.size()) / kSampleRate;
    return atHalfRate(clean.shaped({{0, 0}, {0.0007, gain}, {seconds - 0.015, gain}, {seconds - 0.0001, 0}}));
}

Recording masterHum(const Signal& hum, double trimDecibels, double loopSeconds) {
    const Signal loop = folded(bandLimited(hum), samplesIn(loopSeconds));
    return atHalfRate(loop.shaped(gainFor(loop, trimDecibels)));
}

Recording masterLoop(const Signal& left, const Signal& right, double loopSeconds) {
    const int length = samplesIn(loopSeconds);
    const Signal leftLoop = folded(left.highPassed(30), length);
    const Signal rightLoop = folded(right.highPassed(30), length);
    const double gain =
        2 * amplitudeOf(kMusicDecibels) / (loudness(leftLoop, loopSeconds) + loudness(rightLoop, loopSeconds));

    Recording recording{kSampleRate, 2};
    for (int i = 0; i < length; ++i) {
        recording.samples.push_back(toSample(leftLoop.samples[i] * gain));
        recording.samples.push_back(toSample(rightLoop.samples[i] * gain));
    }
    return recording;
}

}  // namespace castellan::sound
