#include "tools/editor/document/file_paths.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/gfx/image_file.hpp"
#include "game/content/file_names.hpp"
#include "tools/editor/document/fields.hpp"

namespace castellan::editor {
namespace {

namespace fs = std::filesystem;

void repoint(Splices& splices, Json value, const Path& from, const Path& to) {
    const std::string key = lowerCase(value.key().string());
    if (key == "grid" || (value.isString() && (key == "name" || key == "text" || key == "title"))) return;
    for (const Json item : value) repoint(splices, item, from, to);

    const std::string written = withForwardSlashes(value.string());
    const Path named = written.substr(0, written.rfind('#'));
    if (!named.has_extension() || named.is_absolute()) return;
    std::error_code ignored;
    if (!fs::exists(from / written, ignored) && filesMatching(from / named).empty()) return;
    const Path moved = fs::proximate(from / Path(written).parent_path(), to, ignored) / Path(written).filename();
    splices.push_back({value.bytes(), jsonString(moved.lexically_normal().generic_string())});
}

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

std::string withForwardSlashes(std::string_view path) {
    std::string text(path);
    std::ranges::replace(text, '\\', '/');
    return text;
}

Splices repointFiles(Json value, const Path& from, const Path& to) {
    Splices splices;
    if (from != to && value.isObject()) repoint(splices, value, from, to);
    return splices;
}

std::vector<std::string> imagesBeside(const Path& map) {
    // A map may be saved straight into a home folder, which is no art library.
    constexpr int kMostLooks = 4000;
    constexpr std::size_t kMostImages = 200;
    std::vector<std::string> names;
    std::vector<Path> folders{map.parent_path()};
    std::error_code error;
    int looks = 0;
    for (std::size_t next = 0; next < folders.size(); ++next) {
        for (fs::directory_iterator entry(folders[next], error); entry != fs::directory_iterator();
             entry.increment(error)) {
            if (++looks > kMostLooks || names.size() >= kMostImages) break;
            const Path& path = entry->path();
            const std::string kind = lowerCase(path.extension().string());
            if (path.filename().string().starts_with('.')) continue;
            if (next == 0 && entry->is_directory(error)) folders.push_back(path);
            if (kind != ".png" && kind != ".bmp" && kind != ".jpg" && kind != ".jpeg" && kind != ".tga") continue;
            const Path sheet = Path(path).replace_extension(".json");
            const bool hasSheet = sheet != map && fs::exists(sheet, error) && isSheet(sheet);
            if (!hasSheet && !isSmallImage(path)) continue;
            names.push_back((hasSheet ? sheet : path).lexically_relative(map.parent_path()).generic_string());
        }
    }
    std::ranges::sort(names, naturallyBefore);
    return names;
}

}  // namespace castellan::editor
