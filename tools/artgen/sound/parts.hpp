#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "tools/artgen/sound/signal.hpp"

// The noises that a clockwork fortress is built from.
namespace castellan::sound {

/// Of a note counted in semitones, where 60 is middle C.
double pitchOf(int note);

/// A heavy, dull blow.
Signal thump(double seconds, double pitch);
/// A pawl, latch or trigger.
Signal click(double pitch);
/// Struck iron.
Signal clang(double seconds, double pitch);
Signal bell(double seconds, double pitch);
/// A tooth of a music box's comb.
Signal chime(double seconds, double pitch);
Signal steam(double seconds, const Curve& pitch);
/// Air cut by something quick.
Signal swish(double seconds, double pitch);
/// `rate` is in teeth a second.
Signal ratchet(double seconds, const Curve& rate, double pitch);
/// A spring that has come loose.
Signal twang(double seconds, double pitch);
/// Gears and screws falling on stone.
Signal scatter(double seconds, int pieces, double pitch);
/// `body` is the pitch of the kick, and `brightness` where the blast's treble starts from.
Signal gunshot(double seconds, double body, double brightness);
Signal horn(double seconds, double pitch);
/// Stone or iron dragged along.
Signal sliding(double seconds, const Curve& pitch);
/// Powder going up in the open.
Signal roar(double seconds, double body);
/// The notes start `gap` seconds apart, and each lasts `length`.
Signal arpeggio(Signal (*instrument)(double, double), std::initializer_list<int> notes, double gap, double length);

/// The two lowest resonances of a mouth.
struct Vowel {
    double jaw;
    double tongue;
};

inline constexpr Vowel kAh{750, 1200};
inline constexpr Vowel kEh{550, 1850};
inline constexpr Vowel kEe{300, 2250};
inline constexpr Vowel kOh{480, 850};
inline constexpr Vowel kOo{320, 750};
inline constexpr Vowel kUh{600, 1100};

/// A breathy syllable that lasts as long as its pitch curve.
Signal syllable(const Curve& pitch, Vowel from, Vowel to);

// The instruments and sound effects that are made of them.

struct Instrument {
    std::string_view name;
    /// A note held for that long; it may ring on after.
    Signal (*play)(double seconds, double pitch);
};

std::span<const Instrument> instruments();

struct Effect {
    std::string_view name;
    Signal (*make)();
    double trimDecibels = 0;  ///< From the loudness that the set shares.
};

std::vector<Effect> weaponEffects();
std::vector<Effect> enemyEffects();
std::vector<Effect> worldEffects();
std::vector<Effect> machineEffects();

/// Every rhythm in a hum divides this, so that it loops.
inline constexpr double kHumSeconds = 3;
std::vector<Effect> hums();

}  // namespace castellan::sound
