#include "engine/render/baked_pictures.hpp"

#include <set>

#include "engine/render/kernels/kernels.hpp"
#include "engine/render/scene.hpp"

namespace castellan {
namespace {

/// The piece at a place in a picture that is stretched to `side`.
void bake(const ImageView& picture, int side, Pixel place, const ShadeTable& shades, ColourIndex* tables) {
    IndexedImage stretched({BakedPictures::kSide, BakedPictures::kSide});
    forEachCell(rectOf(stretched.size()), [&](Pixel at) {
        stretched[at] = picture[{(place.x + at.x) * picture.width / side, (place.y + at.y) * picture.height / side}];
    });
    // Each table is the whole piece, taken as one column.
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

std::vector<int> commonestFirst(const TextureCounts& counts) {
    std::vector<int> textures;
    for (const auto& [texture, cells] : counts) textures.push_back(texture);
    std::ranges::stable_sort(textures, [&](int a, int b) { return counts.at(a) > counts.at(b); });
    return textures;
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

/// Finer pieces slow all the planes, so they are cut only if that bakes a further tenth of their area.
BakedPictures::Batch batchOfPlanes(const Planes& planes, const PicturesOf& picturesOf) {
    constexpr int kMostPieceBits = 2;
    const TextureCounts counts = texturesOfPlanes(planes);
    const std::vector<int> wanted = commonestFirst(counts);
    const auto batchWith = [&](int pieceBits) {
        return BakedPictures::Batch(wanted, picturesOf, pieceBits, BakedPictures::kMostPieces);
    };
    const auto shareIn = [&](const BakedPictures::Batch& batch) {
        double cells = 0;
        for (const auto& [texture, picture] : batch.firstPictureOfTexture) cells += counts.at(texture);
        return cells / (2.0 * planes.ofCell.width() * planes.ofCell.height());
    };
    const int sideWithRing = std::max(planes.ofCell.width(), planes.ofCell.height()) + 2;
    BakedPictures::Batch best = batchWith(0);
    for (int bits = 1; bits <= kMostPieceBits && sideWithRing << bits <= kPiecesAcross; ++bits) {
        BakedPictures::Batch finer = batchWith(bits);
        if (shareIn(finer) > shareIn(best) + 0.1) best = std::move(finer);
    }
    return best;
}

}  // namespace

BakedPictures::Batch::Batch(const std::vector<int>& wanted, const PicturesOf& picturesOf, int bits, int mostPieces)
    : pieceBits(bits) {
    std::set<const ColourIndex*> taken;
    for (const int texture : wanted) {
        const std::vector<ImageView> shown = picturesOf(texture);
        if (!fitIn(kSide << bits, shown) || std::ssize(pictures) + std::ssize(shown) > mostPieces >> 2 * bits) continue;
        firstPictureOfTexture[texture] = shown.front();
        for (const ImageView& picture : shown) {
            if (taken.insert(picture.texels).second) pictures.push_back(picture);
        }
    }
}

BakedPictures::BakedPictures(const Batch& batch, const ShadeTable& shades)
    : pieceBits_(batch.pieceBits),
      tables_(std::max(batch.pieceCount(), 1) * kShadeCount * kTableBytes + IndexedImage::kSpareBytes) {
    const int across = 1 << pieceBits_;
    int firstTable = 0;
    for (const ImageView& picture : batch.pictures) {
        firstTableOfPicture_[picture.texels] = firstTable;
        forEachCell({0, 0, across, across}, [&](Pixel piece) {
            const std::size_t table = firstTable + tablesBefore(piece);
            bake(picture, across * kSide, piece * kSide, shades, &tables_[table * kTableBytes]);
        });
        firstTable += across * across * kShadeCount;
    }
    for (const auto& [texture, picture] : batch.firstPictureOfTexture) {
        firstTableOfTexture_.resize(texture + 1, kNotBaked);
        show(texture, picture);
    }
}

std::vector<TexelPair> BakedPictures::paired(int ceiling, int floor) const {
    if (firstTableOf(ceiling) == kNotBaked || firstTableOf(floor) == kNotBaked) return {};
    std::vector<TexelPair> pairs((kShadeCount * kTableBytes) << 2 * pieceBits_);
    const ColourIndex* above = table(firstTableOf(ceiling));
    const ColourIndex* below = table(firstTableOf(floor));
    for (TexelPair& pair : pairs) pair = std::bit_cast<TexelPair>(std::array{*above++, *below++});
    return pairs;
}

void BakedPictures::show(int texture, const ImageView& picture) {
    if (texture >= std::ssize(firstTableOfTexture_)) return;
    const auto found = firstTableOfPicture_.find(picture.texels);
    firstTableOfTexture_[texture] = found == firstTableOfPicture_.end() ? kNotBaked : found->second;
}

void bakePictures(Scene& scene, const PicturesOf& picturesOf) {
    const PlanePair& first = scene.planes.all.front();
    const std::vector<ImageView> ceiling = picturesOf(first.ceilingTexture);
    const std::vector<ImageView> floor = picturesOf(first.floorTexture);
    const bool isOneStillPair = scene.planes.all.size() == 1 && ceiling.size() == 1 && floor.size() == 1;
    scene.planes.untextured = isOneStillPair && fitIn(1, ceiling) && fitIn(1, floor);
    const BakedPictures::Batch planes = batchOfPlanes(scene.planes, picturesOf);
    const BakedPictures::Batch walls(scene.lights.flat ? std::vector<int>() : commonestFirst(texturesOfWalls(scene)),
                                     picturesOf, 0, BakedPictures::kMostPieces - planes.pieceCount());
    scene.bakedPlanes = BakedPictures(planes, *scene.shades);
    scene.bakedWalls = BakedPictures(walls, *scene.shades);
    scene.pairedPlanes.clear();
    if (isOneStillPair && !first.openToSky && scene.map.isLevel && !isUntextured(scene))
        scene.pairedPlanes = scene.bakedPlanes.paired(first.ceilingTexture, first.floorTexture);
}

}  // namespace castellan
