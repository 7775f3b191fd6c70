#include "tools/cli/output/quotation.hpp"

#include <fmt/format.h>

#include "engine/core/files.hpp"
#include "engine/core/text.hpp"
#include "tools/cli/plain_text.hpp"

namespace castellan {
namespace {

constexpr int kCharactersEitherSide = 50;
/// Its lines take up to 32 times its size.
constexpr std::size_t kLargestFileQuoted = 4 * kMebibyte;

std::vector<std::u32string> linesOf(const std::string& file) {
    std::string bytes;
    try {
        bytes = readFile(file, kLargestFileQuoted);
    } catch (const InputError&) {
        return {};
    }
    std::vector<std::u32string> lines;
    forEachLine(bytes, [&](std::string_view line) {
        std::u32string& characters = lines.emplace_back();
        while (!line.empty()) characters += takeCodePoint(line);
    });
    return lines;
}

std::string shown(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) text += character == '\t' ? " " : toUtf8(character);
    return printable(text);
}

}  // namespace

std::string Quotations::of(const Place& place) {
    const auto [entry, isNew] = linesByFile_.try_emplace(place.file);
    if (isNew) entry->second = linesOf(place.file);
    if (place.line > std::ssize(entry->second) || entry->second[place.line - 1].empty()) return "";

    const std::u32string_view line = entry->second[place.line - 1];
    const std::size_t at = std::min<std::size_t>(place.column - 1, line.size());
    const std::size_t first = at > kCharactersEitherSide + 20 ? at - kCharactersEitherSide : 0;
    const std::string before = (first > 0 ? "..." : "") + shown(line.substr(first, at - first));
    const std::string after =
        shown(line.substr(at, kCharactersEitherSide)) + (line.size() - at > kCharactersEitherSide ? "..." : "");
    // fmt pads by the columns that a terminal gives each character, so the padding tells the width.
    const std::size_t room = 2 * before.size();
    const std::size_t width = room - (fmt::format("{:<{}}", before, room).size() - before.size());
    return fmt::format("{:>5} | {}{}\n      | {:>{}}\n", place.line, before, after, '^', width + 1);
}

}  // namespace castellan
