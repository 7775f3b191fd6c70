#include "engine/gfx/companion_file.hpp"

#include "engine/core/file_system.hpp"

namespace castellan {

Path companionFile(const Path& owner, std::string_view name) {
    const Path written = withForwardSlashes(name);
    const Path folder = owner.has_parent_path() ? owner.parent_path() : ".";
    const Path asWritten = folder / written;
    const Path beside = folder / written.filename();
    FileFinder finder;
    for (const Path& file :
         {asWritten, beside, finder.find(folder, written), finder.find(folder, written.filename())}) {
        if (statusOf(file).exists) return file;
    }
    return statusOf(asWritten.parent_path()).exists ? asWritten : beside;
}

}  // namespace castellan
