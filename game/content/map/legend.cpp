#include "game/content/map/legend.hpp"

#include <fmt/core.h>

#include <charconv>
#include <utility>

#include "engine/core/text.hpp"

namespace castellan {
namespace {

std::optional<std::int64_t> wholeNumber(std::string_view text) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const std::string_view rest = text.substr(end - text.data());
    const bool whole =
        rest.empty() || (rest.size() > 1 && rest[0] == '.' && rest.find_first_not_of('0', 1) == rest.npos);
    return error == std::errc() && whole ? std::optional(number) : std::nullopt;
}

}  // namespace

std::optional<std::string> cellKeyOf(std::string_view written) {
    if (written.empty()) return std::nullopt;
    if (const std::optional<std::int64_t> number = wholeNumber(written)) return std::to_string(*number);
    std::string_view rest = written;
    takeCodePoint(rest);
    return rest.empty() ? std::optional(std::string(written)) : std::nullopt;
}

std::map<std::string, Json> mergeLegends(Validator& validator, std::span<const Json> blocks) {
    std::map<std::string, Json> winners;
    for (const Json block : blocks) {
        if (!validator.object(block)) continue;
        for (const Json entry : block) {
            const std::optional<std::string> key = cellKeyOf(entry.key().string());
            if (!key) {
                validator.report(
                    Code::BadValue, entry.key(),
                    fmt::format("a legend key is one character or a whole number, not {}", excerpt(entry.key())));
                continue;
            }
            const Json earlier = std::exchange(winners[*key], entry);
            if (earlier && &earlier.document() == &entry.document() && earlier.key().string() != entry.key().string()) {
                validator.report(Code::DuplicateKey, entry.key(),
                                 fmt::format("{} and {} are the same cell; keep one of the two", excerpt(earlier.key()),
                                             excerpt(entry.key())));
            }
        }
    }
    return winners;
}

BuiltInLegend::BuiltInLegend(SourceFiles& files)
    : entries(files.openBuiltIn("data/legend.json")["legend"]), walls(files.openBuiltIn("data/walls.json")["walls"]) {}

Json BuiltInLegend::numberedWall(const std::string& key) const {
    const std::int64_t number = wholeNumber(key).value_or(0);
    return number > 0 && walls.size() > 0 ? walls.at(static_cast<int>((number - 1) % walls.size())) : Json();
}

Legend::Legend(Reader& reader, EntryReader& entries, std::span<const Json> blocks)
    : reader_(reader), entries_(entries), builtIn_(reader.files) {
    for (const auto& [key, entry] : mergeLegends(reader, blocks)) own_[key] = entries.legendEntry(entry);
}

Json Legend::written(const std::string& key) const {
    const auto found = own_.find(key);
    return found != own_.end() ? found->second.written : Json();
}

std::optional<Entry> Legend::find(const std::string& key) {
    if (const auto found = own_.find(key); found != own_.end()) return found->second;
    const Json name = builtIn_.numberedWall(key);
    if (!name) {
        const Json entry = builtIn_.entries.member(key);
        return entry ? std::optional(entries_.legendEntry(entry)) : std::nullopt;
    }
    const auto [wall, isNew] = wallsByTexture_.try_emplace(name.string());
    if (isNew) {
        wall->second.type.kind = kWallTile;
        entries_.setFaces(wall->second.type, name, Json());
    }
    return wall->second;
}

}  // namespace castellan
