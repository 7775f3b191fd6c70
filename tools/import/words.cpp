#include "tools/import/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "engine/core/text.hpp"

namespace castellan {

std::string_view trimmed(std::string_view text, std::string_view unwanted) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(unwanted)));
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

std::string_view takeWord(std::string_view& text, std::string_view separators) {
    const std::string_view word = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    return word;
}

bool isAllDigits(std::string_view text) {
    return text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number)) return std::nullopt;
    return number;
}

std::string looseName(std::string_view name) {
    std::string loose = lowerCase(name);
    std::erase_if(loose, [](char c) { return c == '_' || c == '-' || c == ' '; });
    return loose;
}

std::string listOf(const std::vector<std::string>& names) {
    constexpr std::size_t kMostNamesListed = 20;
    std::string list;
    for (std::size_t i = 0; i < std::min(names.size(), kMostNamesListed); ++i) {
        list += fmt::format("{}\"{}\"", i == 0 ? "" : ", ", names[i]);
    }
    return names.size() > kMostNamesListed ? fmt::format("{} and {} more", list, names.size() - kMostNamesListed)
                                           : list;
}

}  // namespace castellan
