#include "engine/gfx/atlas_plan.hpp"
#include "engine/gfx/palette_file.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace castellan::fuzz {
namespace {

void play(const Atlas& atlas, const AtlasTag& tag) {
    for (const int step : {0, 1, 7, INT32_MAX}) {
        for (const int frame : {tag.frameAtStep(step), atlas.frameAtTime(tag, step * Microseconds{33'333})}) {
            promise(frame >= 0 && frame < atlas.frameCount(), "a tag shows a frame of its sheet");
            promise(!rectOf(atlas.frame(frame).size()).empty(), "a frame has texels");
        }
    }
}

}  // namespace

std::vector<std::string> prepare() {
    writePng(scratchFile("sheet.png"), RgbaImage({16, 16}));
    return {projectFile("tests/fuzz/seeds/sheet-array.json"), projectFile("tests/fuzz/seeds/sheet-hash.json")};
}

void tryInput(const std::string& bytes) {
    constexpr std::int64_t kMostTexelsDecoded = 256 * 256;
    static ColourMapper colours(readPalette(writeScratch("palette.hex", "000000\nffffff\n")));
    if (!staysInside(bytes)) return;
    const AtlasPlan plan = planSheet(readSheet(writeScratch("sheet.json", bytes)));
    if (std::int64_t{plan.packing.size.width} * plan.packing.size.height > kMostTexelsDecoded) return;
    const Atlas atlas = decodeAtlas(plan, colours);
    play(atlas, atlas.allFrames());
    for (const AtlasTag& tag : atlas.tags()) play(atlas, tag);
}

}  // namespace castellan::fuzz
