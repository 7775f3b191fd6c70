#include "tools/artgen/sound/signal.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "engine/core/rng.hpp"

namespace castellan::sound {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

/// `change` is given each sample's value and index, in order.
template <class Change>
Signal changed(Signal signal, Change change) {
    for (int i = 0; i < signal.size(); ++i) signal.samples[i] = static_cast<float>(change(signal.samples[i], i));
    return signal;
}

Signal silence(double seconds) {
    return {std::vector<float>(samplesIn(seconds))};
}

enum class Band { Low, Middle, High };

/// A state-variable filter with trapezoidal integrators, which stays stable while its pitch sweeps.
Signal filtered(const Signal& signal, Band kept, const Curve& pitch, double resonance) {
    const double damping = 1 / resonance;
    double middleState = 0;
    double lowState = 0;
    double gain = 0;
    return changed(signal, [&](double input, int i) {
        if (i % 16 == 0) gain = std::tan(std::numbers::pi * std::min(pitch.at(i) / kSampleRate, 0.45));
        const double high = (input - (damping + gain) * middleState - lowState) / (1 + gain * (damping + gain));
        const double middle = gain * high + middleState;
        const double low = gain * middle + lowState;
        middleState = gain * high + middle;
        lowState = gain * middle + low;
        return kept == Band::Low ? low : kept == Band::Middle ? middle * damping : high;
    });
}

/// The jump is rounded over two samples; a sharp one would alias.
double saw(double phase, double step) {
    const double plain = 2 * phase - 1;
    if (phase < step) return plain + (1 - phase / step) * (1 - phase / step);
    if (phase > 1 - step) return plain - (1 + (phase - 1) / step) * (1 + (phase - 1) / step);
    return plain;
}

}  // namespace

double Curve::at(int sample) const {
    const double seconds = static_cast<double>(sample) / kSampleRate;
    const auto next = std::ranges::upper_bound(points_, seconds, {}, &Point::seconds);
    if (next == points_.begin()) return next->value;
    const Point& last = *(next - 1);
    if (next == points_.end()) return last.value;
    return last.value + (next->value - last.value) * (seconds - last.seconds) / (next->seconds - last.seconds);
}

float Signal::peak() const {
    float highest = 0;
    for (const float sample : samples) highest = std::max(highest, std::abs(sample));
    return highest;
}

Signal Signal::lowPassed(const Curve& cutoff, double resonance) const {
    return filtered(*this, Band::Low, cutoff, resonance);
}

Signal Signal::highPassed(const Curve& cutoff) const {
    return filtered(*this, Band::High, cutoff, 0.7);
}

Signal Signal::bandPassed(const Curve& centre, double resonance) const {
    return filtered(*this, Band::Middle, centre, resonance);
}

Signal Signal::shaped(const Curve& volume) const {
    return changed(*this, [&](double value, int i) { return value * volume.at(i); });
}

Signal Signal::struck() const {
    const double attack = samplesIn(0.0005);
    return changed(*this, [&](double value, int i) {
        const double done = static_cast<double>(i) / size();
        return value * std::min(1.0, i / attack) * std::exp(-3.5 * done) * (1 - done);
    });
}

Signal Signal::driven(double amount) const {
    const double gain = amount / peak();
    return changed(*this, [&](double value, int) { return std::tanh(value * gain); });
}

Signal Signal::fluttered(const Curve& rate, double depth) const {
    double phase = 0;
    return changed(*this, [&](double value, int i) {
        phase += rate.at(i) / kSampleRate;
        return value * (1 - depth + depth * std::cos(kTurn * phase));
    });
}

// Eight delay lines that feed one another through a Householder reflection, losing their highs first.
Signal Signal::inRoom(double ringSeconds, double share, double size) const {
    constexpr std::array kDelaySeconds{0.0131, 0.0197, 0.0239, 0.0313, 0.0371, 0.0433, 0.0539, 0.0617};
    struct Line {
        std::vector<double> memory;
        double kept = 0;
        double echo = 0;
    };
    std::vector<Line> lines;
    for (const double delay : kDelaySeconds) {
        lines.push_back({std::vector<double>(samplesIn(delay * size)), std::pow(0.001, delay * size / ringSeconds)});
    }
    Signal padded = *this;
    padded.samples.resize(samples.size() + samplesIn(ringSeconds));
    return changed(padded, [&](double value, int i) {
        double sum = 0;
        for (Line& line : lines) {
            line.echo += 0.5 * (line.memory[i % line.memory.size()] * line.kept - line.echo);
            sum += line.echo;
        }
        double sign = 1;
        double heard = 0;
        for (Line& line : lines) {
            sign = -sign;
            line.memory[i % line.memory.size()] = sign * value + line.echo - sum * 2 / kDelaySeconds.size();
            heard += sign * line.echo;
        }
        return value + share * heard / 3;
    });
}

void Signal::add(const Signal& other, double volume, double startSeconds) {
    const int start = samplesIn(startSeconds);
    samples.resize(std::max(size(), start + other.size()));
    for (int i = 0; i < other.size(); ++i) samples[start + i] += static_cast<float>(other.samples[i] * volume);
}

Signal tone(Wave wave, double seconds, const Curve& pitch) {
    double phase = 0;
    return changed(silence(seconds), [&](double, int i) {
        const double step = pitch.at(i) / kSampleRate;
        phase += step;
        if (phase >= 1) phase -= 1;
        if (wave == Wave::Sine) return std::sin(kTurn * phase);
        if (wave == Wave::Saw) return saw(phase, step);
        return saw(phase, step) - saw(phase < 0.5 ? phase + 0.5 : phase - 0.5, step);
    });
}

Signal noise(double seconds, std::uint64_t seed) {
    Rng rng{seed};
    return changed(silence(seconds), [&](double, int) { return rng.next() / 2147483648.0 - 1; });
}

Signal ringing(double seconds, double pitch, std::span<const Mode> modes) {
    Signal sum;
    for (const Mode& mode : modes) {
        if (pitch * mode.pitchRatio > 0.4 * kSampleRate) continue;
        sum.add(tone(Wave::Sine, seconds * mode.lengthRatio, pitch * mode.pitchRatio).struck(), mode.volume);
    }
    return sum;
}

Signal mixed(std::initializer_list<Layer> layers) {
    Signal sum;
    for (const Layer& layer : layers) sum.add(layer.signal, layer.peak / layer.signal.peak(), layer.startSeconds);
    return sum;
}

}  // namespace castellan::sound
