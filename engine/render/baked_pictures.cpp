#include "engine/render/baked_pictures.hpp"

#include "engine/render/kernels/kernels.hpp"
#include "engine/render/scene.hpp"

namespace castellan {
namespace {

void bake(const ImageView& picture, const ShadeTable& shades, ColourIndex* tables) {
    constexpr int kSide = BakedPictures::kSide;
    IndexedImage stretched({kSide, kSide});
    forEachCell(rectOf(stretched.size()), [&](Pixel at) {
        stretched[at] = picture[{at.x * picture.width / kSide, at.y * picture.height / kSide}];
    });
    // Each table is the whole picture, taken as one column.
    std::array<LitColumn, kShadeCount> atEachShade{};
    for (int shade = 0; shade < kShadeCount; ++shade)
        atEachShade[shade].light = static_cast<std::int16_t>(shade << LitColumn::kFractionBits);
    chooseKernels(true).shadeColumns({.texels = stretched.column(0),
                                      .height = BakedPictures::kTableBytes,
                                      .shades = shades.row(0),
                                      .columns = atEachShade,
                                      .end = BakedPictures::kTableBytes,
                                      .out = tables,
                                      .pitch = BakedPictures::kTableBytes});
}

bool fitIn(int side, const std::vector<ImageView>& pictures) {
    return !pictures.empty() && std::ranges::all_of(pictures, [side](const ImageView& picture) {
        return side % picture.width == 0 && side % picture.height == 0;
    });
}

/// How many cells show each texture.
using TextureCounts = std::map<int, int>;

void appendCommonestFirst(const TextureCounts& counts, std::vector<int>& textures) {
    const auto first = static_cast<std::ptrdiff_t>(textures.size());
    for (const auto& [texture, cells] : counts) textures.push_back(texture);
    std::stable_sort(textures.begin() + first, textures.end(),
                     [&](int a, int b) { return counts.at(a) > counts.at(b); });
}

TextureCounts texturesOfPlanes(const Planes& planes) {
    std::vector<int> cellsOfPair(planes.all.size());
    for (const int pair : planes.ofCell.values()) ++cellsOfPair[pair];
    TextureCounts counts;
    for (std::size_t pair = 0; pair < planes.all.size(); ++pair) {
        for (const int texture : {planes.all[pair].floorTexture, planes.all[pair].ceilingTexture})
            counts[texture] += cellsOfPair[pair];
    }
    return counts;
}

TextureCounts texturesOfWalls(const Scene& scene) {
    std::vector<int> cellsOfMaterial(scene.materials.size());
    for (const Tile& tile : scene.map.tiles.values()) ++cellsOfMaterial[tile.material];
    TextureCounts counts;
    for (std::size_t index = 0; index < scene.materials.size(); ++index) {
        if (cellsOfMaterial[index] == 0) continue;
        for (const Face face : kFaces) {
            const int material = static_cast<int>(index);
            for (const int texture : {scene.textureOf(material, face), scene.sideOf(material, face)}) {
                if (texture >= 0) counts[texture] += cellsOfMaterial[index];
            }
        }
    }
    return counts;
}

}  // namespace

BakedPictures::BakedPictures(const std::vector<int>& textures, const PicturesOf& picturesOf, const ShadeTable& shades)
    : firstTableOfTexture_(std::ranges::max(textures) + 1, kNotBaked) {
    constexpr std::size_t kPictureBytes = std::size_t{kShadeCount} * kTableBytes;
    std::vector<ImageView> chosen;
    for (const int texture : textures) {
        const std::vector<ImageView> pictures = picturesOf(texture);
        if (!fitIn(kSide, pictures) || chosen.size() + pictures.size() > kMostPictures) continue;
        for (const ImageView& picture : pictures) {
            const int firstTable = static_cast<int>(chosen.size()) * kShadeCount;
            if (firstTableOfPicture_.try_emplace(picture.texels, firstTable).second) chosen.push_back(picture);
        }
        show(texture, pictures.front());
    }
    tables_.resize(std::max<std::size_t>(chosen.size(), 1) * kPictureBytes + IndexedImage::kSpareBytes);
    for (std::size_t index = 0; index < chosen.size(); ++index)
        bake(chosen[index], shades, &tables_[index * kPictureBytes]);
}

void BakedPictures::show(int texture, const ImageView& picture) {
    if (texture >= std::ssize(firstTableOfTexture_)) return;
    const auto found = firstTableOfPicture_.find(picture.texels);
    firstTableOfTexture_[texture] = found == firstTableOfPicture_.end() ? kNotBaked : found->second;
}

void bakePictures(Scene& scene, const PicturesOf& picturesOf) {
    std::vector<int> textures;
    appendCommonestFirst(texturesOfPlanes(scene.planes), textures);
    scene.planes.untextured = scene.planes.all.size() == 1 && std::ranges::all_of(textures, [&](int texture) {
                                  return picturesOf(texture).size() == 1 && fitIn(1, picturesOf(texture));
                              });
    if (!scene.lights.flat) appendCommonestFirst(texturesOfWalls(scene), textures);
    scene.baked = BakedPictures(textures, picturesOf, *scene.shades);
}

}  // namespace castellan
