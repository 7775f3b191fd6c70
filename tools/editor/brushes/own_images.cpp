#include "tools/editor/brushes/catalogue.hpp"

#include <algorithm>

#include "engine/core/file_system.hpp"
#include "engine/core/text.hpp"
#include "engine/gfx/image_file.hpp"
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

bool isSheet(const Path& file) {
    try {
        return static_cast<bool>(parsed(readFile(file, kMebibyte))->root()["frames"]);
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

std::vector<std::string> imagesBeside(const Path& map) {
    // A map may be saved straight into a home folder, which is no art library.
    constexpr int kMostLooks = 4000;
    constexpr std::size_t kMostImages = 200;
    std::vector<std::string> names;
    std::vector<Path> folders{map.parent_path()};
    int looks = 0;
    for (std::size_t next = 0; next < folders.size(); ++next) {
        for (const std::string& name : namesIn(folders[next])) {
            if (++looks > kMostLooks || names.size() >= kMostImages) break;
            const Path path = folders[next] / name;
            const std::string kind = lowerCase(path.extension().string());
            if (next == 0 && statusOf(path).isFolder) folders.push_back(path);
            if (kind != ".png" && kind != ".bmp" && kind != ".jpg" && kind != ".jpeg" && kind != ".tga") continue;
            const Path sheet = Path(path).replace_extension(".json");
            const bool hasSheet = sheet != map && statusOf(sheet).exists && isSheet(sheet);
            if (!hasSheet && !isSmallImage(path)) continue;
            names.push_back((hasSheet ? sheet : path).lexically_relative(map.parent_path()).generic_string());
        }
    }
    std::ranges::sort(names, naturallyBefore);
    return names;
}

}  // namespace castellan::editor
