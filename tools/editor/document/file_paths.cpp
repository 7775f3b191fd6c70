#include "tools/editor/document/file_paths.hpp"

#include <algorithm>

#include "engine/core/file_system.hpp"
#include "engine/core/text.hpp"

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

}  // namespace

Splices repointFiles(Json value, const Path& from, const Path& to) {
    Splices splices;
    if (from != to && value.isObject()) repoint(splices, value, from, to);
    return splices;
}

}  // namespace castellan::editor
