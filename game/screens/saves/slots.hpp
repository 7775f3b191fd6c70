#pragma once

#include "game/persist/save.hpp"
#include "game/screens/menu/menu.hpp"

// Where saves are kept, and their menus. A slot's name is the stem of its file.
namespace castellan {

inline constexpr std::string_view kQuickSave = "quick";
/// Shared by all maps that are played by themselves.
inline constexpr std::string_view kMapAutosave = "auto-map";

Path slotFile(const Context& context, std::string_view slot);

/// "1" to "9".
std::vector<std::string> playerSlots();

/// The quick save, the autosaves from the newest, then the player's slots: all that have a file, readable or not.
std::vector<std::string> takenSlots(const Context& context);

std::vector<Path> savesNewestFirst(const Context& context);

/// Each game of a campaign has its own, so no other game replaces it.
std::string autosaveSlot(const Context& context, const Progress& progress);

/// Of that campaign's games that never got past their first level, and so hold nothing that a new game does not.
void removeUnplayedAutosaves(const Context& context, const Path& campaign);

/// A file in the slot that cannot be read, being damaged or a newer game's, is first copied to NAME.unreadable.
/// Throws InputError.
void saveToSlot(const Context& context, std::string_view slot, const World& world, const Progress& progress,
                const Thumbnail& thumbnail);

/// Gives the screen that plays on from a file, or throws InputError.
using Loader = std::function<ScreenPtr(const Path& file)>;
/// Says whether it worked, and tells the player if it did not.
using Saver = std::function<bool(std::string_view slot)>;

ScreenPtr loadMenu(Context& context, Backdrop backdrop, Loader load);
ScreenPtr saveMenu(Context& context, Backdrop backdrop, Saver save);

/// Says what a Loader threw.
ScreenPtr loadFailure(Context& context, Backdrop backdrop, const InputError& error);

}  // namespace castellan
