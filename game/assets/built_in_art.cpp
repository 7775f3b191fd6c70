#include "game/assets/built_in_art.hpp"

#include "engine/core/system.hpp"
#include "engine/gfx/atlas_plan.hpp"
#include "engine/gfx/palette_file.hpp"
#include "game/content/built_in.hpp"

namespace castellan {

Path builtInPaletteFile() {
    return builtInFolder() / "data" / "palette.gpl";
}

Palette builtInPalette() {
    return readPalette(builtInPaletteFile());
}

Atlas loadBuiltInAtlas(std::string_view name, const Palette& palette) {
    const Path file = builtInFile(Media::Texture, std::string(name));
    ColourMapper colours(palette);
    return decodeAtlas(file.extension() == ".json" ? planSheet(readSheet(file)) : planFrames({file}), colours);
}

}  // namespace castellan
