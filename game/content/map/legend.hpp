#pragma once

#include <map>
#include <span>

#include "game/content/map/entry_reader.hpp"

namespace castellan {

/// The legend key for what was written as a cell: one character, or a whole number's decimal form ("1" for "001").
std::optional<std::string> cellKeyOf(std::string_view written);

/// What each cell means: the built-in legend, then each of `blocks` over it, then the numbered walls.
class Legend {
public:
    Legend(Reader& reader, EntryReader& entries, std::span<const Json> blocks);

    std::optional<Entry> find(const std::string& key);

private:
    Reader& reader_;
    EntryReader& entries_;
    std::map<std::string, Entry> own_;
    Json builtIn_;  ///< Read on demand, so that a level lists only the textures that it shows.
    Json numberedWalls_;
    std::map<int, Entry> wallsByIndex_;
};

}  // namespace castellan
