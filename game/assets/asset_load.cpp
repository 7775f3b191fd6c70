#include "game/assets/asset_load.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/file_system.hpp"

namespace castellan {

bool AssetLoad::adoptIfUnchanged(const std::vector<FileStamp>& stamps) {
    const bool unchanged =
        std::all_of(stamps.begin(), stamps.end(), [](const FileStamp& stamp) { return stampOf(stamp.path) == stamp; });
    if (unchanged) files.insert(files.end(), stamps.begin(), stamps.end());
    return unchanged;
}

void AssetLoad::watch(const Path& file, FileBudget& budget, std::vector<FileStamp>& stamps) {
    stamps.push_back(stampOf(file));
    files.push_back(stamps.back());
    budget.spentBytes += statusOf(file).size;
    if (!budget.isSpent()) return;
    throw InputError(Code::TooLarge,
                     fmt::format("with \"{}\", the level's {} are over the limit of {} MiB; use fewer or smaller files",
                                 file.string(), budget.files, budget.limitBytes / kMebibyte));
}

void AssetLoad::spend(std::int64_t moreTexels) {
    texels += moreTexels;
    if (texels <= kLevelTexelLimit) return;
    throw InputError(Code::TooLarge,
                     fmt::format("with this one, the level's textures are over the limit of {} texels, which is eight "
                                 "images of {} x {}; use fewer or smaller ones",
                                 kLevelTexelLimit, kLargestImageSide, kLargestImageSide));
}

void AssetLoad::report(const InputError& error, const Place& place) {
    if (!wants(error.code)) return;
    ++reported[error.code];
    problems.push_back({error.code, place, error.what()});
}

std::shared_ptr<const Atlas> AssetLoad::plainAtlas(Rgb colour) {
    return std::make_shared<Atlas>(IndexedImage({1, 1}, colours.nearest(colour)));
}

std::shared_ptr<const Atlas> AssetLoad::placeholderAtlas() {
    constexpr int kSquares = 8;
    IndexedImage chequer({kSquares, kSquares});
    forEachCell(rectOf(chequer.size()),
                [&](Pixel at) { chequer[at] = colours.nearest(rgb((at.x + at.y) % 2 == 0 ? 0xff40ff : 0x000000)); });
    return std::make_shared<Atlas>(std::move(chequer));
}

}  // namespace castellan
