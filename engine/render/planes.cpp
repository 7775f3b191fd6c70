#include "engine/render/planes.hpp"

#include "engine/render/kernels/kernels.hpp"

namespace castellan {
namespace {

constexpr std::size_t kPictureBytes = std::size_t{kShadeCount} * Planes::kTableBytes;

void bake(const ImageView& picture, const ShadeTable& shades, ColourIndex* tables) {
    IndexedImage stretched({Planes::kSide, Planes::kSide});
    forEachCell(rectOf(stretched.size()), [&](Pixel at) {
        stretched[at] = picture[{at.x * picture.width / Planes::kSide, at.y * picture.height / Planes::kSide}];
    });
    const Kernels kernels = chooseKernels(true);
    for (int shade = 0; shade < kShadeCount; ++shade, tables += Planes::kTableBytes)
        kernels.shadeTexels(stretched.column(0), Planes::kTableBytes, shades.row(shade), tables);
}

std::vector<int> commonestFirst(const Planes& planes) {
    std::vector<int> cellsOfPair(planes.all.size());
    for (const int pair : planes.ofCell.values()) ++cellsOfPair[pair];
    std::map<int, int> cellsOfTexture;
    for (std::size_t pair = 0; pair < planes.all.size(); ++pair) {
        for (const int texture : {planes.all[pair].floorTexture, planes.all[pair].ceilingTexture})
            cellsOfTexture[texture] += cellsOfPair[pair];
    }
    std::vector<int> textures;
    textures.reserve(cellsOfTexture.size());
    for (const auto& [texture, cells] : cellsOfTexture) textures.push_back(texture);
    std::stable_sort(textures.begin(), textures.end(),
                     [&](int a, int b) { return cellsOfTexture[a] > cellsOfTexture[b]; });
    return textures;
}

bool fitIn(int side, const std::vector<ImageView>& pictures) {
    return !pictures.empty() && std::ranges::all_of(pictures, [side](const ImageView& picture) {
        return side % picture.width == 0 && side % picture.height == 0;
    });
}

}  // namespace

void Planes::show(int texture, const ImageView& picture) {
    if (texture >= std::ssize(firstTableOfTexture)) return;
    const auto found = firstTableOfPicture.find(picture.texels);
    firstTableOfTexture[texture] = found == firstTableOfPicture.end() ? kNotBaked : found->second;
}

void bakePlanes(Planes& planes, const std::function<std::vector<ImageView>(int)>& picturesOf,
                const ShadeTable& shades) {
    const std::vector<int> textures = commonestFirst(planes);
    planes.firstTableOfPicture.clear();
    planes.firstTableOfTexture.assign(std::ranges::max(textures) + 1, Planes::kNotBaked);
    std::vector<ImageView> chosen;
    for (const int texture : textures) {
        const std::vector<ImageView> pictures = picturesOf(texture);
        if (!fitIn(Planes::kSide, pictures) || chosen.size() + pictures.size() > Planes::kMostBaked) continue;
        for (const ImageView& picture : pictures) {
            const int firstTable = static_cast<int>(chosen.size()) * kShadeCount;
            if (planes.firstTableOfPicture.try_emplace(picture.texels, firstTable).second) chosen.push_back(picture);
        }
        planes.show(texture, pictures.front());
    }
    planes.baked.resize(std::max<std::size_t>(chosen.size(), 1) * kPictureBytes + IndexedImage::kSpareBytes);
    for (std::size_t index = 0; index < chosen.size(); ++index)
        bake(chosen[index], shades, &planes.baked[index * kPictureBytes]);

    const auto allStillWithin = [&](int side) {
        return planes.all.size() == 1 && std::ranges::all_of(textures, [&](int texture) {
                   return picturesOf(texture).size() == 1 && fitIn(side, picturesOf(texture));
               });
    };
    planes.untextured = allStillWithin(1);
    planes.paired.resize(allStillWithin(Planes::kSide) ? kPictureBytes : 0);
    const auto bakedAt = [&](int texture, std::size_t at) {
        return planes.baked[static_cast<std::size_t>(planes.firstTableOfTexture[texture]) * Planes::kTableBytes + at];
    };
    for (std::size_t at = 0; at < planes.paired.size(); ++at)
        planes.paired[at] = bakedAt(planes.all[0].floorTexture, at) | bakedAt(planes.all[0].ceilingTexture, at) << 8;
}

}  // namespace castellan
