#include "tools/editor/brushes/swatch_sheet.hpp"

#include <fmt/core.h>

#include "game/loader/load_level.hpp"
#include "tools/editor/plan/plan_painter.hpp"

namespace castellan::editor {
namespace {

constexpr int kFirstCell = 1000;

/// A texture is shown whole where the plan would darken it or show only its edge.
TextureId plainFaceOf(const Level& level, Cell cell, const Swatch& swatch) {
    const CellType& type = level.typeAt(cell);
    if (type.kind.shape == Shape::Panel) return type.faces[0];
    if (swatch.brush.layer != Brush::Layer::Surface) return kNoTexture;
    return type.floor != kNoTexture ? type.floor : type.ceiling == kOpenSky ? level.sky : type.ceiling;
}

}  // namespace

std::string swatchMapOf(const Document& document, const std::vector<Swatch>& swatches) {
    std::string text = "{";
    for (const char* key : {"include", "definitions", "palette", "sky"}) {
        if (document.root()[key]) text += fmt::format("\"{}\": {},", key, document.root()[key].source());
    }
    std::string legend;
    std::string grid;
    const int count = static_cast<int>(swatches.size());
    for (int index = 0; index < count || index % SwatchSheet::kColumns != 0; ++index) {
        legend += fmt::format("{}\"{}\": {}", index == 0 ? "" : ",", kFirstCell + index,
                              index < count ? textOf(swatches[index].brush.fields) : "{}");
        grid += fmt::format("{}{}",
                            index == 0                           ? ""
                            : index % SwatchSheet::kColumns == 0 ? "],["
                                                                 : ",",
                            kFirstCell + index);
    }
    return text + fmt::format(R"("legend": {{{}}}, "grid": [[{}]]}})", legend, grid);
}

SwatchSheet sheetOf(std::vector<Swatch> swatches, const Path& file, std::string swatchMap, const LevelAssets* earlier) {
    constexpr int kSide = SwatchSheet::kSide;
    const LoadedLevel loaded = loadLevel(file, std::move(swatchMap), {.earlier = earlier, .analyse = false});
    if (!loaded.draft) return {};
    const Level& level = *loaded.draft;
    SwatchSheet sheet{std::move(swatches), RgbaImage({level.cells.width() * kSide, level.cells.height() * kSide}),
                      loaded.assets};
    PlanPainter(level, *sheet.assets).paint(sheet.picture, {{}, kSide}, {.dimsRock = false});
    for (int index = 0; index < std::ssize(sheet.swatches); ++index) {
        const Cell cell{index % SwatchSheet::kColumns, index / SwatchSheet::kColumns};
        const TextureId face = plainFaceOf(level, cell, sheet.swatches[index]);
        if (face < 0) continue;
        const RgbaImage thumbnail = thumbnailOf(sheet.assets->textures[face].frameAt(0), sheet.assets->palette, kSide);
        blendRect(sheet.picture, {cell.x * kSide, cell.y * kSide, kSide, kSide}, {rgb(0x181818), 255});
        blendImage(sheet.picture, cell * kSide, thumbnail);
    }
    return sheet;
}

}  // namespace castellan::editor
