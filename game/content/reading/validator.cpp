#include "game/content/reading/validator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "engine/core/text.hpp"

namespace castellan {
namespace {

constexpr int kMostProblemsOfOneCode = 100;
constexpr int kLongestExcerpt = 60;

std::string labelOf(Json value) {
    return value.key() ? excerpt(value.key()) : "this";
}

std::string alternatives(std::span<const std::string_view> words) {
    std::string list;
    for (std::size_t i = 0; i < words.size(); ++i) {
        list += fmt::format("{}\"{}\"", i == 0 ? "" : i + 1 == words.size() ? " or " : ", ", words[i]);
    }
    return list;
}

std::string nearestWord(std::string_view typed, std::span<const std::string_view> words) {
    return didYouMean(typed, std::vector<std::string>(words.begin(), words.end()));
}

}  // namespace

std::string excerpt(Json value) {
    if (value.isArray()) return value.size() == 0 ? "an empty list" : "a list";
    if (value.isObject()) return "an object";
    std::string_view rest = value.isString() ? value.string() : value.source();
    std::string shown;
    for (int i = 0; i < kLongestExcerpt && !rest.empty(); ++i) shown += toUtf8(takeCodePoint(rest));
    if (!rest.empty()) shown += "...";
    return value.isString() ? '"' + shown + '"' : shown;
}

void Validator::report(Problem problem) {
    if (!wants(problem.code)) return;
    if (++counts_[problem.code] == kMostProblemsOfOneCode) problem.message += " (no more of this kind are listed)";
    // A value may be read more than once, as when several definitions inherit it.
    if (reported_.insert(describe(problem)).second) problems.push_back(std::move(problem));
}

void Validator::report(Code code, Json at, std::string message) {
    if (wants(code)) report({code, at.place(), std::move(message)});
}

bool Validator::wants(Code code) const {
    const auto found = counts_.find(code);
    return found == counts_.end() || found->second < kMostProblemsOfOneCode;
}

void Validator::badValue(Json value, std::string_view wanted) {
    report(Code::BadValue, value, fmt::format("{} should be {}, not {}", labelOf(value), wanted, excerpt(value)));
}

void Validator::unknownName(Json value, std::string_view kind, std::span<const std::string> names) {
    if (!wants(Code::UnknownName)) return;
    const std::string hint = didYouMean(value.string(), names);
    report(Code::UnknownName, value,
           fmt::format("there is no {} {}{}", kind, excerpt(value),
                       hint.empty() ? "; `castellan list` shows the built-in names" : hint));
}

void Validator::warnUnused(Json object, Words keys, std::string_view why) {
    for (const std::string_view key : keys) {
        if (object[key]) report(Code::UnknownKey, object[key].key(), fmt::format("\"{}\" does nothing {}", key, why));
    }
}

bool Validator::within(std::size_t count, std::size_t limit, std::string_view units, const Place& at) {
    if (count > limit && limitsPassed_.emplace(units).second) {
        report({Code::TooLarge, at, fmt::format("this is over the limit of {} {}", limit, units)});
    }
    return count <= limit;
}

bool Validator::failed() const {
    return std::ranges::any_of(problems, stopsLoading, &Problem::code);
}

bool Validator::object(Json value) {
    if (value && !value.isObject()) badValue(value, "an object, in { }");
    return value.isObject();
}

bool Validator::object(Json value, std::span<const std::string_view> keys) {
    if (!object(value)) return false;
    std::vector<Json> firsts(keys.size());
    for (const Json member : value) {
        const std::string key = lowerCase(member.key().string());
        const auto known = std::find_if(keys.begin(), keys.end(), [&](std::string_view candidate) {
            return candidate.size() == key.size() && lowerCase(candidate) == key;
        });
        if (known == keys.end()) {
            if (key == "$schema" || !wants(Code::UnknownKey)) continue;
            const std::string hint = nearestWord(key, keys);
            report(Code::UnknownKey, member.key(),
                   fmt::format("{} means nothing here and is ignored{}", labelOf(member), hint));
        } else if (Json& first = firsts[known - keys.begin()]; !first) {
            first = member;
        } else if (first.key().string() != member.key().string()) {  // The parser has reported exact repeats.
            report(Code::DuplicateKey, member.key(),
                   fmt::format("{} was already given as {}; keep one of the two", labelOf(member), labelOf(first)));
        }
    }
    return true;
}

bool Validator::array(Json value) {
    if (value && !value.isArray()) badValue(value, "a list, in [ ]");
    return value.isArray();
}

Json Validator::required(Json object, std::string_view key) {
    const Json member = object[key];
    if (!member && object.isObject())
        report(Code::BadValue, object, fmt::format("{} needs \"{}\"", labelOf(object), key));
    return member;
}

bool Validator::format(Json root, int newest) {
    const Json value = root["format"];
    if (value.number() > newest && value.number() == std::floor(value.number())) {
        report(Code::NewerFormat, value,
               fmt::format(
                   "this file is in format {}, but this version of Castellan reads up to format {}; use a newer one",
                   excerpt(value), newest));
        return false;
    }
    integer(value, 1, newest);
    return true;
}

std::optional<bool> Validator::boolean(Json value) {
    if (value.isBoolean()) return value.boolean();
    if (value) badValue(value, value.isString() ? "true or false, without quotes" : "true or false");
    return std::nullopt;
}

std::optional<int> Validator::integer(Json value, int lowest, int highest) {
    const double given = value.number();
    if (value.isNumber() && given >= lowest && given <= highest && given == std::floor(given)) {
        return static_cast<int>(given);
    }
    if (!value) return std::nullopt;
    const std::string range = lowest == highest ? fmt::format("the number {}", lowest)
                                                : fmt::format("a whole number from {} to {}", lowest, highest);
    badValue(value, range + (value.isString() ? ", without quotes" : ""));
    return std::nullopt;
}

std::optional<double> Validator::number(Json value, double lowest, double highest) {
    if (value.isNumber() && value.number() >= lowest && value.number() <= highest) return value.number();
    if (!value) return std::nullopt;
    badValue(value,
             fmt::format("a number from {} to {}{}", lowest, highest, value.isString() ? ", without quotes" : ""));
    return std::nullopt;
}

std::optional<Fixed> Validator::fixed(Json value, double lowest, double highest) {
    const std::optional<double> given = number(value, lowest, highest);
    return given ? std::optional(Fixed::nearest(*given)) : std::nullopt;
}

std::optional<std::string> Validator::text(Json value) {
    if (value && !value.isString()) badValue(value, "text in double quotes");
    const bool good =
        value.isString() && within(value.string().size(), kTextLimitBytes, "bytes of text", value.place());
    return good ? std::optional(std::string(value.string())) : std::nullopt;
}

std::optional<std::string> Validator::name(Json value) {
    const bool good = text(value) && within(value.string().size(), kNameLimitBytes, "bytes in a name", value.place());
    return good ? std::optional(lowerCase(value.string())) : std::nullopt;
}

std::optional<int> Validator::choice(Json value, std::span<const std::string_view> words) {
    if (!value) return std::nullopt;
    const auto found = std::find(words.begin(), words.end(), lowerCase(value.string()));
    if (found != words.end()) return static_cast<int>(found - words.begin());
    if (!wants(Code::BadValue)) return std::nullopt;
    report(Code::BadValue, value,
           fmt::format("{} should be {}, not {}{}", labelOf(value), alternatives(words), excerpt(value),
                       nearestWord(value.string(), words)));
    return std::nullopt;
}

std::optional<Angle> Validator::angle(Json value) {
    if (value.isNumber()) return Angle::fromDegrees(value.number());
    if (!value) return std::nullopt;
    for (const Face face : kFaces) {
        if (lowerCase(value.string()) == nameOf(face)) return angleOf(face);
    }
    report(Code::BadValue, value,
           fmt::format("{} should be a number of degrees, {}, not {}{}", labelOf(value), alternatives(kFaceNames),
                       excerpt(value), nearestWord(value.string(), kFaceNames)));
    return std::nullopt;
}

std::optional<Rgb> parseColour(std::string_view text) {
    if (text.size() != 7 || text.front() != '#') return std::nullopt;
    std::uint32_t hex = 0;
    const char* end = text.data() + text.size();
    return std::from_chars(text.data() + 1, end, hex, 16).ptr == end ? std::optional(rgb(hex)) : std::nullopt;
}

std::optional<Rgb> Validator::colour(Json value) {
    const std::optional<Rgb> parsed = parseColour(value.string());
    if (value && !parsed) badValue(value, R"(a colour of six hexadecimal digits, like "#80a0ff")");
    return parsed;
}

}  // namespace castellan
