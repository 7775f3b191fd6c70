#pragma once

#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

// A small synthesiser. Times are in seconds and pitches in hertz.
namespace castellan::sound {

inline constexpr int kSampleRate = 44100;

inline int samplesIn(double seconds) {
    return static_cast<int>(std::lround(seconds * kSampleRate));
}

/// A value that moves in straight lines between points in time, and holds still beyond them.
class Curve {
public:
    struct Point {
        double seconds;
        double value;
    };

    Curve(double value) : points_{{0, value}} {}
    Curve(std::initializer_list<Point> points) : points_(points) {}

    double at(int sample) const;
    double endSeconds() const { return points_.back().seconds; }

private:
    std::vector<Point> points_;
};

/// One channel of sound. Each step returns a changed copy, so that a recipe reads from source to ear.
struct Signal {
    std::vector<float> samples;

    int size() const { return static_cast<int>(samples.size()); }
    float peak() const;

    Signal lowPassed(const Curve& cutoff, double resonance = 0.7) const;
    Signal highPassed(const Curve& cutoff) const;
    Signal bandPassed(const Curve& centre, double resonance) const;
    Signal shaped(const Curve& volume) const;
    /// Dies away to nothing just as it ends.
    Signal struck() const;
    /// Overdriven: 1 is nearly clean and 10 is a snarl.
    Signal driven(double amount) const;
    /// A slow rate wobbles or rattles; one above 50 turns a voice to metal.
    Signal fluttered(const Curve& rate, double depth) const;
    /// Followed by the echoes of a stone room. Rooms of different `size` suit the left and right ears.
    Signal inRoom(double ringSeconds, double share, double size = 1) const;

    /// Grows to hold it.
    void add(const Signal& other, double volume, double startSeconds = 0);
};

enum class Wave { Sine, Saw, Square };

/// One way in which a struck object vibrates.
struct Mode {
    double pitchRatio;
    double volume;
    double lengthRatio;
};

Signal tone(Wave wave, double seconds, const Curve& pitch);
Signal noise(double seconds, std::uint64_t seed);
Signal ringing(double seconds, double pitch, std::span<const Mode> modes);

struct Layer {
    Signal signal;
    double peak = 1;  ///< It is scaled to this, however loud it was.
    double startSeconds = 0;
};

Signal mixed(std::initializer_list<Layer> layers);

}  // namespace castellan::sound
