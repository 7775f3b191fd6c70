#include "game/hud/hud_art.hpp"

#include "engine/gfx/draw.hpp"
#include "game/assets/built_in_art.hpp"
#include "game/assets/level_assets.hpp"
#include "game/content/level.hpp"

namespace castellan::hud {
namespace {

Inks inksOf(const Palette& palette) {
    const auto nearest = [&](std::uint32_t hex) { return nearestColour(palette, rgb(hex)); };
    return {.black = nearest(0x000000),
            .well = nearest(0x101218),
            .floor = nearest(0x232a38),
            .faint = nearest(0x444a58),
            .muted = nearest(0x9098a4),
            .text = nearest(0xeee4cc),
            .white = nearest(0xffffff),
            .darkBrass = nearest(0x7a5420),
            .brass = nearest(0xe8b84c),
            .darkRed = nearest(0x601410),
            .red = nearest(0xe83828),
            .green = nearest(0x68c858),
            .blue = nearest(0x58a8e0)};
}

Rgb meanColour(ImageView image, const Palette& palette) {
    constexpr int kSide = 11;
    std::array<int, 3> sum{};
    forEachCell({0, 0, kSide, kSide}, [&](Cell at) {
        const Rgb colour = palette[image[{at.x * image.width / kSide, at.y * image.height / kSide}]];
        sum = {sum[0] + colour.r, sum[1] + colour.g, sum[2] + colour.b};
    });
    const auto mean = [](int total) { return static_cast<std::uint8_t>(total / (kSide * kSide)); };
    return {mean(sum[0]), mean(sum[1]), mean(sum[2])};
}

Texture ownOrBuiltIn(const LevelAssets& assets, TextureId own, std::string_view name) {
    if (own != kNoTexture) return assets.textures[own];
    return Texture(std::make_shared<Atlas>(loadBuiltInAtlas(name, assets.palette)));
}

}  // namespace

Art::Art(const Level& level, const LevelAssets& assets)
    : small(loadBuiltInAtlas("font-small", assets.palette).image()),
      large(loadBuiltInAtlas("font-large", assets.palette).image()),
      plate(ownOrBuiltIn(assets, level.statusBar.plate, "status-bar")),
      face(ownOrBuiltIn(assets, level.statusBar.face, "face")),
      healthIcon(ownOrBuiltIn(assets, level.statusBar.healthIcon, "icon-health")),
      ammoIcon(ownOrBuiltIn(assets, level.statusBar.ammoIcon, "icon-ammo")),
      scoreIcon(ownOrBuiltIn(assets, level.statusBar.scoreIcon, "icon-score")),
      ink(inksOf(assets.palette)) {
    const Palette& palette = assets.palette;
    for (int index = 0; index < kPaletteSize; ++index) {
        const Rgb colour = palette.colours[index];
        alarm[index] = nearestColour(palette, mix({}, rgb(0xff4030), std::max({colour.r, colour.g, colour.b})));
    }
    for (const Definition& definition : level.definitions.all) {
        keyColours.push_back(definition.item.key ? nearestColour(palette, definition.item.colour) : ink.text);
        const bool hasIcon = definition.category == Category::Ammunition && definition.appearance.sprite != kNoTexture;
        const ImageView icon = hasIcon ? assets.textures[definition.appearance.sprite].frameAt(0) : ammoIcon.frameAt(0);
        storeIcons.push_back(icon.part(opaqueBounds(icon)));
    }
    for (const Texture& texture : assets.textures) {
        meanColours.push_back(nearestColour(palette, meanColour(texture.frameAt(0), palette)));
    }
}

}  // namespace castellan::hud
