#include "tools/cli/stray_word.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "engine/core/text.hpp"

namespace castellan {
namespace {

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

std::string hintForStrayWord(const std::string& word, std::span<const std::string> names) {
    const auto suggest = [](const std::string& meant) { return fmt::format("; did you mean \"{}\"?", meant); };
    for (const auto& [other, ours] : kOtherNames) {
        if (word == other && std::ranges::count(names, ours) != 0) return suggest(ours);
    }
    if (std::string hint = didYouMean(word, names); !hint.empty()) return hint;
    const std::string typed = withoutDashes(word);
    const bool isFile = !word.starts_with('-') && word.find('.') != std::string::npos;
    if (isFile && typed.ends_with(".json") && std::ranges::count(names, "play") != 0) return suggest("play " + word);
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
