#include "tools/editor/brushes/own_files.hpp"

#include <algorithm>

#include "engine/core/file_system.hpp"
#include "engine/core/text.hpp"
#include "engine/gfx/image_file.hpp"
#include "game/content/campaign.hpp"
#include "tools/editor/document/fields.hpp"

namespace castellan::editor {
namespace {

/// Not a photograph that happens to lie there, which would take a second to decode for a thumbnail.
bool isSmallImage(const Path& file) {
    constexpr int kLongestSide = 1024;
    try {
        const Size size = readImageSize(file);
        return std::max(size.width, size.height) <= kLongestSide;
    } catch (const InputError&) {
        return false;
    }
}

/// Empty if it is larger than that, or cannot be read.
std::string smallFile(const Path& file, std::size_t limitBytes) {
    try {
        return readFile(file, limitBytes);
    } catch (const InputError&) {
        return {};
    }
}

bool isSheet(const Path& file) {
    return static_cast<bool>(parsed(smallFile(file, kMebibyte))->root()["frames"]);
}

/// Aseprite's own files end in .ase too.
bool isSmallModel(const Path& file, const std::string& kind) {
    constexpr std::size_t kLargest = 8 * kMebibyte;
    if (kind == ".ase") return smallFile(file, kLargest).find("*3DSMAX_ASCIIEXPORT") < kByteOrderMark.size() + 1;
    return (kind == ".obj" || kind == ".gltf" || kind == ".glb") && statusOf(file).size <= kLargest;
}

void sortIn(OwnFiles& own, const Path& path, const Path& from) {
    constexpr std::size_t kMostOfAKind = 200;
    const auto add = [&](std::vector<std::string>& names, const Path& file) {
        if (names.size() < kMostOfAKind) names.push_back(file.lexically_relative(from).generic_string());
        if (&names == &own.images || &names == &own.models) own.artStamps.push_back(stampOf(path));
    };
    const std::string kind = lowerCase(path.extension().string());
    if (isImageName(path) && own.images.size() < kMostOfAKind) {
        const Path sheet = Path(path).replace_extension(".json");
        if (statusOf(sheet).exists && isSheet(sheet)) return add(own.images, sheet);
        add(own.pictures, path);
        if (isSmallImage(path)) add(own.images, path);
    } else if (isSmallModel(path, kind)) {
        add(own.models, path);
    } else if (kind == ".json" && own.maps.size() < kMostOfAKind) {
        constexpr std::size_t kLargerThanAnyInclude = kMebibyte / 4;
        const SharedJson json = parsed(smallFile(path, kLargerThanAnyInclude));
        const Json root = json->root();
        if (root["grid"] || root.isArray() || statusOf(path).size > kLargerThanAnyInclude) return add(own.maps, path);
        if (root["legend"] || root["definitions"] || root["sounds"] || root["status-bar"]) add(own.includes, path);
    }
}

}  // namespace

OwnFiles filesBeside(const Path& file) {
    // A map may be saved straight into a home folder, which is no art library.
    constexpr int kMostLooks = 4000;
    const Path from = file.parent_path().lexically_normal();
    std::vector<Path> folders{from};
    if (const Path campaign = campaignAround(file); !campaign.empty() && !isSameFile(campaign.parent_path(), from))
        folders.push_back(campaign.parent_path());
    const std::size_t tops = folders.size();
    OwnFiles own;
    int looks = 0;
    for (std::size_t next = 0; next < folders.size(); ++next) {
        for (const std::string& name : namesIn(folders[next])) {
            if (++looks > kMostLooks) break;
            const Path path = folders[next] / name;
            if (next < tops && statusOf(path).isFolder && path != from) folders.push_back(path);
            if (path != from / file.filename()) sortIn(own, path, from);
        }
    }
    std::ranges::sort(own.images, naturallyBefore);
    return own;
}

}  // namespace castellan::editor
