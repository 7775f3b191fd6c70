#include "engine/gfx/companion_file.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace castellan {

Path companionFile(const Path& owner, std::string_view name) {
    namespace fs = std::filesystem;
    std::string slashed(name);
    std::replace(slashed.begin(), slashed.end(), '\\', '/');
    const Path folder = owner.has_parent_path() ? owner.parent_path() : ".";
    const Path asWritten = folder / slashed;
    const Path beside = folder / asWritten.filename();
    std::error_code error;
    for (const Path& exact : {asWritten, beside}) {
        if (fs::exists(exact, error)) return exact;
    }
    const std::string wanted = lowerCase(beside.filename().string());
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (lowerCase(entry->path().filename().string()) == wanted) return entry->path();
    }
    return fs::exists(asWritten.parent_path(), error) ? asWritten : beside;
}

}  // namespace castellan
