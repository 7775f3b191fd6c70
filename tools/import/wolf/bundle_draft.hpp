#pragma once

#include "engine/gfx/atlas.hpp"
#include "tools/import/wolf/copy.hpp"
#include "tools/import/wolf/levels.hpp"

namespace castellan {

/// A tag of a sheet that is being made.
struct SpriteRun {
    std::string_view tag;
    std::vector<int> frames;  ///< Sprites, counted from the sheet's first.
    bool eightSides = false;  ///< The seven sprites after each show it from the other sides.
};

/// A bundle being put together from a copy of the game. What adds a file gives its path.
class BundleDraft {
public:
    explicit BundleDraft(const WolfCopy& source) : copy(source), palette(wolfPalette(source.edition)) {}

    std::string addImage(const std::string& path, ImageView image);

    /// `stem` gains ".json" and ".png". The frames are of one size.
    std::string addSheet(const std::string& stem, const std::vector<ImageView>& frames, std::vector<AtlasTag> tags);

    /// Defines a thing that is one sprite, unless the copy lacks it. `members` are the rest of its definition, in which
    /// "$halt" is the sound of that name.
    void define(std::string_view name, int sprite, const std::string& members);

    /// The same, with a sheet.
    void define(std::string_view name, int firstSprite, const std::vector<SpriteRun>& runs, const std::string& members);

    const WolfCopy& copy;
    const Palette palette;
    Import import;
    WolfOriginals originals;
    std::string definitions;  ///< The members of "definitions".

private:
    const IndexedImage* spriteAt(int index) const;
    void addDefinition(std::string_view name, const std::string& sprite, const std::string& members);
};

// The parts of a bundle, each in the file of its name.

void addWolfEnemies(BundleDraft& bundle);

/// Scenery, pickups and weapons.
void addWolfThings(BundleDraft& bundle);

/// The face and the status bar. Gives the members of "status-bar".
std::string addWolfInterface(BundleDraft& bundle);

/// The title picture, if the game has it in one piece.
std::optional<std::string> addWolfTitle(BundleDraft& bundle);

/// Adds each sound that JSON text names as "$name", and puts its path there, or "nothing" if the copy lacks it.
std::string withWolfSounds(BundleDraft& bundle, std::string text);

std::optional<std::string> addWolfSong(BundleDraft& bundle, int song);

}  // namespace castellan
