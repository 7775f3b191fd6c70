#pragma once

#include "engine/gfx/font.hpp"
#include "game/assets/texture.hpp"

namespace castellan {
struct Level;
struct LevelAssets;
}  // namespace castellan

namespace castellan::hud {

/// The HUD's colours, as near as the level's palette has them.
struct Inks {
    ColourIndex black, well, floor, faint, muted, text, white, darkBrass, brass, darkRed, red, green, blue;
};

struct Art {
    Art(const Level& level, const LevelAssets& assets);

    Font small;
    Font large;
    Texture plate;
    Texture face;
    Texture healthIcon;
    Texture ammoIcon;
    Texture scoreIcon;
    Inks ink;
    std::array<ColourIndex, kPaletteSize> alarm{};  ///< Turns each colour to a red as bright.
    std::vector<ColourIndex> keyColours;            ///< By DefinitionId.
    std::vector<ImageView> storeIcons;              ///< Likewise, of each kind of ammunition.
    std::vector<ColourIndex> meanColours;           ///< By TextureId.
};

}  // namespace castellan::hud
