#include "game/assets/level_assets.hpp"

#include "engine/gfx/palette_file.hpp"
#include "game/assets/asset_load.hpp"
#include "game/assets/built_in_art.hpp"
#include "game/assets/poses.hpp"

namespace castellan {
namespace {

Palette placeholderPalette() {
    constexpr int kLevels = 6;
    std::vector<Rgb> colours;
    for (int index = 0; index < kLevels * kLevels * kLevels; ++index) {
        const auto channel = [](int level) { return static_cast<std::uint8_t>(level % kLevels * 255 / (kLevels - 1)); };
        colours.push_back({channel(index / kLevels / kLevels), channel(index / kLevels), channel(index)});
    }
    return paletteOf(colours);
}

Palette loadPalette(const Level& level, const Place& mapStart, Problems& problems, std::vector<FileStamp>& files) {
    std::vector<NamedFile> choices{{builtInPaletteFile().string(), mapStart}};
    if (level.palette) choices.insert(choices.begin(), *level.palette);
    for (const NamedFile& choice : choices) {
        try {
            files.push_back(stampOf(choice.path));
            return readPalette(choice.path);
        } catch (const InputError& error) {
            problems.push_back({error.code, choice.namedAt, error.what()});
        }
    }
    return placeholderPalette();
}

}  // namespace

LevelAssets loadAssets(const Level& level, const Place& mapStart, const LevelAssets* earlier, Problems& problems,
                       std::vector<FileStamp>& files) {
    const Palette palette = loadPalette(level, mapStart, problems, files);
    const bool reusable = earlier != nullptr && earlier->palette == palette && earlier->decoded;
    const DecodedFiles nothing;
    AssetLoad load{ColourMapper(palette), reusable ? *earlier->decoded : nothing, problems, files};
    LevelAssets assets{palette, reusable ? earlier->shades : ShadeTable(palette)};
    assets.textures = loadTextures(load, level.textures, assets.shades);
    if (problems.empty()) findMissingFrames(load, level.definitions, assets.textures);
    assets.meshes = loadMeshes(load, level.definitions);
    assets.falls = makeFalls(level.definitions, assets);
    assets.decoded = std::make_shared<DecodedFiles>(std::move(load.decoded));
    return assets;
}

}  // namespace castellan
