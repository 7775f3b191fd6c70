#pragma once

#include "game/persist/save.hpp"
#include "game/screens/context.hpp"

// Where saves are kept.
namespace castellan {

struct Slot {
    std::string_view name;  ///< The file's stem.
    std::string_view label;
};

inline constexpr std::string_view kQuickSave = "quick";
inline constexpr std::string_view kAutosave = "auto";
/// Apart from the campaign's, so that trying out a map costs no progress.
inline constexpr std::string_view kMapAutosave = "auto-map";

/// The game's own, then from kFirstPlayerSlot the player's.
inline constexpr auto kSlots = std::to_array<Slot>({
    // clang-format off
    {kQuickSave, "Quick"}, {kAutosave, "Auto"}, {kMapAutosave, "Map"},
    {"1", "1"}, {"2", "2"}, {"3", "3"}, {"4", "4"}, {"5", "5"}, {"6", "6"}, {"7", "7"}, {"8", "8"}, {"9", "9"},
    // clang-format on
});
inline constexpr int kFirstPlayerSlot = 3;

Path slotFile(const Context& context, std::string_view slot);

/// The save written last, if there is any.
std::optional<Path> newestSave(const Context& context);

/// A file in the slot that cannot be read, being damaged or a newer game's, is first copied to NAME.unreadable.
/// Throws InputError.
void saveToSlot(const Context& context, std::string_view slot, const World& world, const Progress& progress,
                const Thumbnail& thumbnail);

}  // namespace castellan
