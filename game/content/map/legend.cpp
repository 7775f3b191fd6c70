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

Legend::Legend(Reader& reader, EntryReader& entries, std::span<const Json> blocks)
    : reader_(reader),
      entries_(entries),
      builtIn_(reader.files.openBuiltIn("data/legend.json")["legend"]),
      numberedWalls_(reader.files.openBuiltIn("data/walls.json")["walls"]) {
    std::map<std::string, Json> winners;
    for (const Json block : blocks) {
        if (!reader.object(block)) continue;
        for (const Json entry : block) {
            const std::optional<std::string> key = cellKeyOf(entry.key().string());
            if (!key) {
                reader.report(
                    Code::BadValue, entry.key(),
                    fmt::format("a legend key is one character or a whole number, not {}", excerpt(entry.key())));
                continue;
            }
            const Json earlier = std::exchange(winners[*key], entry);
            if (earlier && &earlier.document() == &entry.document() && earlier.key().string() != entry.key().string()) {
                reader.report(Code::DuplicateKey, entry.key(),
                              fmt::format("{} and {} are the same cell; keep one of the two", excerpt(earlier.key()),
                                          excerpt(entry.key())));
            }
        }
    }
    for (const auto& [key, entry] : winners) own_[key] = entries.legendEntry(entry);
}

std::optional<Entry> Legend::find(const std::string& key) {
    if (const auto found = own_.find(key); found != own_.end()) return found->second;
    const std::int64_t number = wholeNumber(key).value_or(0);
    if (number <= 0 || numberedWalls_.size() == 0) {
        const Json entry = builtIn_.member(key);
        return entry ? std::optional(entries_.legendEntry(entry)) : std::nullopt;
    }
    const auto [wall, isNew] = wallsByIndex_.try_emplace(static_cast<int>((number - 1) % numberedWalls_.size()));
    if (isNew) {
        const TextureId texture = reader_.textures.read(numberedWalls_.at(wall->first)).value_or(0);
        wall->second.type = {.kind = kWallTile, .faces = entries_.plainWall(texture)};
    }
    return wall->second;
}

}  // namespace castellan
