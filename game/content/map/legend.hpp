#pragma once

#include <map>
#include <span>

#include "game/content/map/entry_reader.hpp"

namespace castellan {

/// The legend key for what was written as a cell: one character, or a whole number's decimal form ("1" for "001").
std::optional<std::string> cellKeyOf(std::string_view written);

/// The entry that wins for each key.
std::map<std::string, Json> mergeLegends(Validator& validator, std::span<const Json> blocks);

/// What a cell means where no legend says.
struct BuiltInLegend {
    explicit BuiltInLegend(SourceFiles& files);

    /// The texture of the wall that a positive number stands for; absent for any other key.
    Json numberedWall(const std::string& key) const;

    Json entries;
    Json walls;
};

/// What each cell means: the built-in legend, and each of `blocks` over it.
class Legend {
public:
    Legend(Reader& reader, EntryReader& entries, std::span<const Json> blocks);

    std::optional<Entry> find(const std::string& key);
    /// Absent if the key has its built-in meaning.
    Json written(const std::string& key) const;

private:
    Reader& reader_;
    EntryReader& entries_;
    std::map<std::string, Entry> own_;
    BuiltInLegend builtIn_;  ///< Read on demand, so that a level lists only the textures that it shows.
    std::map<std::string_view, Entry> wallsByTexture_;
};

/// The blocks of a map and all that it includes, in the order that they apply.
struct IncludedParts {
    std::vector<Json> legends;
    std::vector<Json> definitions;
    std::vector<Json> sounds;
    std::vector<Json> statusBars;
};

/// The names in the "include" of a map or a campaign.
std::vector<Json> includesOf(Validator& validator, Json root);

/// Each file applies once, where it is first named. Those of the campaign, if there is one, come first.
IncludedParts readIncludes(Reader& reader, Json map, Json campaign = {});

}  // namespace castellan
