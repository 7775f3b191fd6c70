#pragma once

#include <optional>
#include <string_view>

#include "engine/core/files.hpp"
#include "engine/gfx/palette.hpp"

// The figures that the two games keep in their programs, and in none of their data files.
namespace castellan {

enum class Edition : std::uint8_t { Wolfenstein, Spear };

/// A figure that differs between them.
struct ByEdition {
    static constexpr int kNone = -1;

    int wolfenstein = kNone;
    int spear = kNone;

    int operator[](Edition edition) const { return edition == Edition::Spear ? spear : wolfenstein; }
};

/// Of a data file, by its extension.
Edition editionOf(const Path& file);

std::string_view titleOf(Edition edition);

Palette wolfPalette(Edition edition);

inline constexpr ColourIndex kWolfFloorColour = 0x19;

/// What goes with a level's slot in MAPHEAD.
struct WolfSlot {
    ColourIndex ceiling = 0;
    int song = 0;
    int parSeconds = 0;          ///< 0 for none.
    bool beginsEpisode = false;  ///< The player starts afresh.
    std::string_view episode;    ///< The title of the episode that begins here, if it has one.
    bool isSecret = false;
    std::optional<int> secretSlot;  ///< Where its secret exit leads.
};

WolfSlot wolfSlot(Edition edition, int slot);

}  // namespace castellan
