#pragma once

#include <initializer_list>
#include <map>
#include <optional>
#include <set>
#include <span>

#include "engine/core/face.hpp"
#include "engine/core/json.hpp"
#include "engine/gfx/palette.hpp"

namespace castellan {

/// No coordinate or distance in a file is greater, so each fits in a Fixed.
inline constexpr int kFarthestCells = 30'000;
/// Texts and names are copied into all that inherits them.
inline constexpr std::size_t kTextLimitBytes = 2000;
inline constexpr std::size_t kNameLimitBytes = 100;

using Words = std::initializer_list<std::string_view>;

inline constexpr std::array kFaceNames{nameOf(kFaces[0]), nameOf(kFaces[1]), nameOf(kFaces[2]), nameOf(kFaces[3])};

/// Turns JSON values into typed ones, and gathers the problems met on the way.
/// Every getter takes an absent value quietly and gives nothing; a wrong value gives nothing and a problem.
/// So `speed = validator.fixed(entry["speed"], 0, 20).value_or(speed)` reads an optional key.
class Validator {
public:
    /// Past a hundred problems of one code, the rest are dropped; so is a repeat.
    void report(Problem problem);
    void report(Code code, Json at, std::string message);
    /// False once a code is being dropped, so that a costly message need not be made.
    bool wants(Code code) const;
    /// `"speed" should be <wanted>, not "fast"`.
    void badValue(Json value, std::string_view wanted);
    /// `there is no <kind> "gaurd"; did you mean "guard"?`
    void unknownName(Json value, std::string_view kind, std::span<const std::string> names);
    /// Warns of those keys that the object has: `"key" does nothing <why>`.
    void warnUnused(Json object, Words keys, std::string_view why);
    /// Whether `count` is at most `limit`. If not, `over the limit of <limit> <units>`, once for each kind of unit.
    bool within(std::size_t count, std::size_t limit, std::string_view units, const Place& at);
    /// Whether any problem so far stops loading.
    bool failed() const;

    /// Whether it is an object. The second form also warns of keys that are not among `keys`.
    bool object(Json value);
    bool object(Json value, std::span<const std::string_view> keys);
    bool object(Json value, Words keys) { return object(value, std::span(keys.begin(), keys.size())); }
    bool array(Json value);
    /// The member; if the object lacks it, a problem too.
    Json required(Json object, std::string_view key);
    /// Whether the root's "format" is absent or at most `newest`.
    bool format(Json root, int newest);

    std::optional<bool> boolean(Json value);
    std::optional<int> integer(Json value, int lowest, int highest);
    std::optional<double> number(Json value, double lowest, double highest);
    std::optional<Fixed> fixed(Json value, double lowest, double highest);
    std::optional<std::string> text(Json value);
    /// Text in lower case.
    std::optional<std::string> name(Json value);
    /// Which of the words it is, in any letter case.
    std::optional<int> choice(Json value, std::span<const std::string_view> words);
    std::optional<int> choice(Json value, Words words) { return choice(value, std::span(words.begin(), words.size())); }
    /// Degrees or a compass word.
    std::optional<Angle> angle(Json value);
    /// "#rrggbb".
    std::optional<Rgb> colour(Json value);

    Problems problems;

private:
    std::map<Code, int> counts_;
    std::set<std::string> reported_;
    std::set<std::string, std::less<>> limitsPassed_;
};

/// A value as a message quotes it: short, and on one line.
std::string excerpt(Json value);

/// "#rrggbb".
std::optional<Rgb> parseColour(std::string_view text);

}  // namespace castellan
