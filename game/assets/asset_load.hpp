#pragma once

#include <map>

#include "engine/effects/effect_painter.hpp"
#include "engine/gfx/atlas_plan.hpp"
#include "game/assets/file_watcher.hpp"
#include "game/assets/level_assets.hpp"
#include "game/content/level.hpp"

// What the loaders of textures and meshes share.
namespace castellan {

/// Something made from files, which is good for as long as they stay as they were.
template <class T>
struct Decoded {
    std::shared_ptr<const T> value;
    std::vector<FileStamp> files;
    std::vector<std::string> warnings;
};

struct DecodedFiles {
    std::map<std::string, Decoded<Atlas>> atlases;
    std::map<std::string, Decoded<Mesh>> meshes;
    std::shared_ptr<const EffectColours> effectColours;
    std::shared_ptr<const MeshColours> meshColours;
};

/// Eight of the largest images.
inline constexpr std::int64_t kLevelTexelLimit = std::int64_t{8} * kLargestImageSide * kLargestImageSide;

/// A large file may hold next to nothing, so the bytes read are limited too.
struct FileBudget {
    std::string_view files;
    std::uintmax_t limitBytes = 0;
    std::uintmax_t spentBytes = 0;

    bool isSpent() const { return spentBytes > limitBytes; }
};

/// The work in progress on one level's assets.
struct AssetLoad {
    ColourMapper colours;
    const DecodedFiles& earlier;  ///< In the same palette.
    Problems& problems;
    std::vector<FileStamp>& files;
    DecodedFiles decoded;
    std::int64_t texels = 0;
    FileBudget imageFiles{"images", 2048 * kMebibyte};
    FileBudget parsedFiles{"sheets and models", 128 * kMebibyte};
    std::map<Code, int> reported{};

    /// Null unless its files are unchanged. They become files of this level.
    template <class T>
    const Decoded<T>* reusable(const std::map<std::string, Decoded<T>>& kind, const std::string& key) {
        const auto found = kind.find(key);
        return found != kind.end() && adoptIfUnchanged(found->second.files) ? &found->second : nullptr;
    }
    bool adoptIfUnchanged(const std::vector<FileStamp>& stamps);
    /// Call it before reading the file. Throws InputError if that would pass the budget.
    void watch(const Path& file, FileBudget& budget, std::vector<FileStamp>& stamps);
    /// Throws InputError when the level's images pass their limit.
    void spend(std::int64_t moreTexels);
    bool isOverALimit() const { return texels > kLevelTexelLimit || imageFiles.isSpent() || parsedFiles.isSpent(); }
    /// Past a hundred problems of one code, the rest are dropped.
    void report(const InputError& error, const Place& place);
    bool wants(Code code) { return reported[code] < 100; }

    std::shared_ptr<const Atlas> plainAtlas(Rgb colour);
    std::shared_ptr<const Atlas> placeholderAtlas();
};

constexpr std::int64_t texelsIn(Size size) {
    return std::int64_t{size.width} * size.height;
}

/// By TextureId.
std::vector<Texture> loadTextures(AssetLoad& load, const std::vector<TextureSource>& sources, const ShadeTable& shades);

/// By DefinitionId.
std::vector<std::shared_ptr<const Mesh>> loadMeshes(AssetLoad& load, const Definitions& definitions);

/// Warns of each state whose tag or frame its sprite lacks.
void findMissingFrames(AssetLoad& load, const Definitions& definitions, const std::vector<Texture>& textures);

}  // namespace castellan
