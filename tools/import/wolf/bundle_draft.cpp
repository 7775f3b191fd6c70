#include "tools/import/wolf/bundle_draft.hpp"

#include <fmt/core.h>

#include "engine/gfx/sheet.hpp"

namespace castellan {

std::string BundleDraft::addImage(const std::string& path, ImageView image) {
    import.images[path] = toRgba(image, palette);
    return path;
}

std::string BundleDraft::addSheet(const std::string& stem, const std::vector<ImageView>& frames,
                                  std::vector<AtlasTag> tags) {
    const Packing packing = packFrames(std::vector<Size>(frames.size(), frames.front().size()));
    Sheet sheet{stem + ".png", {}, std::move(tags)};
    RgbaImage& atlas = import.images[stem + ".png"] = RgbaImage(packing.size);
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const Rect area = packing.areas[i];
        const RgbaImage frame = toRgba(frames[i], palette);
        forEachCell(rectOf(frame.size()), [&](Pixel at) { atlas[{area.x + at.x, area.y + at.y}] = frame[at]; });
        sheet.frames.push_back({.name = std::to_string(i), .stored = area, .whole = area.size()});
    }
    import.texts[stem + ".json"] = sheetText(sheet, packing.size);
    return stem + ".json";
}

void BundleDraft::define(std::string_view name, int sprite, const std::string& members) {
    if (const IndexedImage* image = spriteAt(sprite))
        addDefinition(name, addImage(fmt::format("sprites/{}.png", name), image->view()), members);
}

void BundleDraft::define(std::string_view name, int firstSprite, const std::vector<SpriteRun>& runs,
                         const std::string& members) {
    if (firstSprite == ByEdition::kNone) return;
    std::vector<ImageView> frames;
    std::vector<AtlasTag> tags;
    for (const SpriteRun& run : runs) {
        for (int side = 0; side < (run.eightSides ? 8 : 1); ++side) {
            const int first = static_cast<int>(frames.size());
            for (const int frame : run.frames) {
                const IndexedImage* image = spriteAt(firstSprite + frame + side);
                if (image == nullptr) return;
                frames.push_back(image->view());
            }
            tags.push_back({side == 0 ? std::string(run.tag) : fmt::format("{}@{}", run.tag, 45 * side), first,
                            static_cast<int>(frames.size()) - 1});
        }
    }
    addDefinition(name, addSheet(fmt::format("sprites/{}", name), frames, std::move(tags)), members);
}

const IndexedImage* BundleDraft::spriteAt(int index) const {
    if (index < 0 || index >= std::ssize(copy.vswap.sprites)) return nullptr;
    const std::optional<IndexedImage>& sprite = copy.vswap.sprites[index];
    return sprite ? &*sprite : nullptr;
}

void BundleDraft::addDefinition(std::string_view name, const std::string& sprite, const std::string& members) {
    definitions += fmt::format(R"({}"{}": {{"sprite": "{}", {}}})", definitions.empty() ? "" : ",", name, sprite,
                               withWolfSounds(*this, members));
    originals.things.emplace(name);
}

}  // namespace castellan
