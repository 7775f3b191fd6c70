#pragma once

#include <map>

#include "engine/core/files.hpp"

namespace castellan {

/// Where each file goes in a bundle. What lies under the mod's own folder keeps its place, and each other folder gets
/// one under "files", so nothing tells where on its maker's disk it came from.
class BundleLayout {
public:
    /// `campaign` is empty if the bundle is to be given one.
    BundleLayout(const Path& root, const Path& campaign);

    Path folderFor(const Path& folder);
    Path add(const Path& file);
    /// A sheet's or a model's own files are not renamed, so they go where it will look for them.
    /// Throws InputError if two need one place.
    void addCompanion(const Path& owner, const Path& file);

    /// The files on disk, by their names in the bundle.
    const std::map<Path, Path>& sources() const { return sources_; }

private:
    bool claim(const Path& name, const Path& file);
    Path folderApartFor(const Path& folder);

    Path root_;
    std::map<Path, Path> foldersApart_;
    std::map<Path, Path> sources_;
};

}  // namespace castellan
