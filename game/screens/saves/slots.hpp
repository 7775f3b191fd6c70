#pragma once

#include "game/persist/save.hpp"
#include "game/screens/context.hpp"

// Where saves are kept.
namespace castellan {

struct Slot {
    std::string_view name;  ///< The file's stem.
    std::string_view label;
    std::string_view help;
};

inline constexpr std::string_view kQuickSave = "quick";
inline constexpr std::string_view kAutosave = "auto";
/// The autosave of the game that was under way when a new one was begun.
inline constexpr std::string_view kEarlierAutosave = "auto-earlier";
/// Apart from the campaign's, so that trying out a map costs no progress.
inline constexpr std::string_view kMapAutosave = "auto-map";

/// The game's own, then from kFirstPlayerSlot the player's.
inline constexpr auto kSlots = std::to_array<Slot>({
    {kQuickSave, "Quick", "Made by the quick save key."},
    {kAutosave, "Auto", "Made as each level begins and ends."},
    {kEarlierAutosave, "Earlier", "The autosave from before your last new game."},
    {kMapAutosave, "Map", "The autosave of a map played by itself."},
    // clang-format off
    {"1", "1"}, {"2", "2"}, {"3", "3"}, {"4", "4"}, {"5", "5"}, {"6", "6"}, {"7", "7"}, {"8", "8"}, {"9", "9"},
    // clang-format on
});
inline constexpr int kFirstPlayerSlot = 4;

Path slotFile(const Context& context, std::string_view slot);

/// The files of the slots that are taken, whether or not they can be read.
std::vector<Path> savesNewestFirst(const Context& context);

/// Moves the autosave out of a new game's way, unless it is only the start of a level with the starting kit.
/// An unreadable file in its way is kept, as by saveToSlot. Throws InputError.
void setAutosaveAside(const Context& context);

/// A file in the slot that cannot be read, being damaged or a newer game's, is first copied to NAME.unreadable.
/// Throws InputError.
void saveToSlot(const Context& context, std::string_view slot, const World& world, const Progress& progress,
                const Thumbnail& thumbnail);

}  // namespace castellan
