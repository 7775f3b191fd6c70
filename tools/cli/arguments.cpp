#include "tools/cli/arguments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>
#include <vector>

#include "engine/core/problem.hpp"
#include "engine/gfx/framebuffer.hpp"

#include "engine/core/text.hpp"
#include "game/sim/command.hpp"

namespace castellan {
namespace {

/// Whether the text is exactly these values, with spaces or the separators between them.
template <class... Values>
bool scan(std::string_view text, std::string_view separators, Values&... values) {
    std::string spaced(text);
    std::replace_if(
        spaced.begin(), spaced.end(), [&](char c) { return separators.find(c) != std::string::npos; }, ' ');
    std::istringstream stream(spaced);
    std::string rest;
    return (stream >> ... >> values) && !(stream >> rest);
}

InputError expected(std::string_view what, std::string_view text) {
    return {Code::BadValue, fmt::format("expected {}, not \"{}\"", what, text.substr(0, 60))};
}

/// What other programs call our commands.
constexpr std::array<std::pair<std::string_view, const char*>, 9> kOtherNames{{{"new", "edit"},
                                                                               {"create", "edit"},
                                                                               {"open", "edit"},
                                                                               {"run", "play"},
                                                                               {"start", "play"},
                                                                               {"validate", "check"},
                                                                               {"lint", "check"},
                                                                               {"convert", "import"},
                                                                               {"screenshot", "render"}}};

std::string withoutDashes(std::string_view word) {
    return lowerCase(word.substr(std::min(word.size(), word.find_first_not_of('-'))));
}

}  // namespace

Size parseSize(std::string_view text) {
    long long width = 0;
    long long height = 0;
    if (!scan(text, "xX", width, height) || width < 1 || height < 1) throw expected("a size such as 640x480", text);
    if (width > kLargestFrame.width || height > kLargestFrame.height) {
        throw InputError(Code::TooLarge, fmt::format("too-large: {}x{} is over the limit of {}x{}", width, height,
                                                     kLargestFrame.width, kLargestFrame.height));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

Pose parsePose(std::string_view text) {
    Pose pose;
    if (scan(text, ",", pose.x, pose.y, pose.degrees)) return pose;
    if (!scan(text, ",", pose.x, pose.y, pose.degrees, pose.pitchDegrees))
        throw expected("x, y and degrees, such as 2.5,3.5,90", text);
    if (std::abs(pose.pitchDegrees) > std::round(kSteepestPitch.degrees()))
        throw expected("a pitch from -30 to 30 degrees", text);
    return pose;
}

double parseNumber(std::string_view text, double least, double most) {
    double value = 0;
    if (!scan(text, "", value) || value < least || value > most) {
        throw expected(fmt::format("a number from {} to {}", least, most), text);
    }
    return value;
}

int parseCount(std::string_view text, int most) {
    int count = 0;
    if (!scan(text, "", count) || count < 1 || count > most) {
        throw expected(fmt::format("a whole number from 1 to {}", most), text);
    }
    return count;
}

std::string hintForStrayWord(const std::string& word, std::span<const std::string> names) {
    const auto suggest = [](const std::string& meant) { return fmt::format("; did you mean \"{}\"?", meant); };
    for (const auto& [other, ours] : kOtherNames) {
        if (word == other && std::ranges::count(names, ours) != 0) return suggest(ours);
    }
    if (std::string hint = didYouMean(word, names); !hint.empty()) return hint;
    const std::string typed = withoutDashes(word);
    const bool isFile = !word.starts_with('-') && word.find('.') != std::string::npos;
    if (isFile && (typed.ends_with(".json") || typed.ends_with(".zip")) && std::ranges::count(names, "play") != 0)
        return suggest("play " + word);
    if (isFile && typed.ends_with(".demo") && std::ranges::count(names, "replay") != 0)
        return suggest("replay " + word);
    if (isFile || typed.empty()) return "";

    std::vector<std::string> begunAlike;
    for (const std::string& name : names) {
        const std::string bare = withoutDashes(name);
        if (bare.starts_with(typed) || typed.starts_with(bare)) begunAlike.push_back(name);
    }
    return begunAlike.size() == 1 ? suggest(begunAlike.front()) : "";
}

}  // namespace castellan
