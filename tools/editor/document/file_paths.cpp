#include "tools/editor/document/file_paths.hpp"

#include <algorithm>
#include "engine/core/file_system.hpp"
#include "engine/core/text.hpp"
#include "game/content/map_keys.hpp"

namespace castellan::editor {
namespace {

namespace fs = std::filesystem;

void repoint(Splices& splices, FileFinder& finder, Json value, const Path& from, const Path& to) {
    const std::string key = lowerCase(value.key().string());
    if (key == "grid" || (value.isString() && std::ranges::count(kProseKeys, key) != 0)) return;
    for (const Json item : value) repoint(splices, finder, item, from, to);

    const std::string written = withForwardSlashes(value.string());
    const Path named = written.substr(0, written.rfind('#'));
    if (!named.has_extension() || named.is_absolute()) return;
    const Path folder = finder.find(from, Path(written).parent_path());
    const Path file = finder.find(from, named);
    if (!statusOf(file).exists && !statusOf(finder.find(from, written)).exists &&
        filesMatching(folder / named.filename()).empty())
        return;
    std::error_code ignored;
    const Path moved = fs::proximate(folder, to, ignored) / Path(written).filename();
    splices.push_back({value.bytes(), jsonString(moved.lexically_normal().generic_string())});
}

}  // namespace

std::string pathFrom(const Path& folder, const Path& file) {
    std::error_code ignored;
    const Path there = fs::proximate(absolutePath(file.parent_path() / "."), absolutePath(folder / "."), ignored);
    return (there / file.filename()).lexically_normal().generic_string();
}

Splices repointFiles(Json value, const Path& from, const Path& to) {
    Splices splices;
    FileFinder finder;
    if (from != to && value.isObject()) repoint(splices, finder, value, from, to);
    return splices;
}

Fields repointed(const Fields& fields, const Path& from, const Path& to) {
    if (from == to) return fields;
    std::string text = textOf(fields);
    applySplices(text, repointFiles(parsed(text)->root(), from, to));
    return fieldsOf(parsed(text)->root());
}

}  // namespace castellan::editor
