#include "tools/bundle/layout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/file_system.hpp"
#include "game/content/campaign.hpp"

namespace castellan {
namespace {

Path realFolder(const Path& folder) {
    std::error_code error;
    const Path real = std::filesystem::weakly_canonical(absolutePath(folder / "."), error);
    return (error ? folder / "" : real / "").parent_path();
}

bool leadsOut(const Path& name) {
    return name.empty() || *name.begin() == "..";
}

}  // namespace

BundleLayout::BundleLayout(const Path& root, const Path& campaign) : root_(realFolder(root)) {
    sources_[kCampaignFileName] = campaign;
}

Path BundleLayout::folderApartFor(const Path& folder) {
    if (foldersApart_.contains(folder)) return foldersApart_[folder];
    const auto isTaken = [&](const Path& name) {
        const auto hasName = [&](const auto& apart) { return apart.second == name; };
        return statusOf(root_ / name).exists || std::ranges::any_of(foldersApart_, hasName);
    };
    int number = static_cast<int>(foldersApart_.size());
    Path name;
    do {
        name = Path("files") / std::to_string(++number);
    } while (isTaken(name));
    return foldersApart_[folder] = name;
}

Path BundleLayout::folderFor(const Path& folder) {
    const Path real = realFolder(folder);
    const Path within = real.lexically_relative(root_);
    return leadsOut(within) ? folderApartFor(real) : within;
}

bool BundleLayout::claim(const Path& name, const Path& file) {
    const auto [source, isNew] = sources_.try_emplace(name, file);
    return isNew || isSameFile(source->second, file);
}

Path BundleLayout::add(const Path& file) {
    Path name = (folderFor(file.parent_path()) / file.filename()).lexically_normal();
    if (claim(name, file)) return name;
    name = folderApartFor(realFolder(file.parent_path())) / file.filename();
    if (claim(name, file)) return name;
    throw InputError(Code::BadFile, fmt::format("\"{}\" and \"{}\" need one place in the bundle; rename one",
                                                file.string(), sources_[name].string()));
}

void BundleLayout::addCompanion(const Path& owner, const Path& file) {
    const Path folder = add(owner).parent_path();
    const Path asWritten = (folder / file.lexically_relative(owner.parent_path())).lexically_normal();
    const bool isRelative = file.generic_string().starts_with((owner.parent_path() / "").generic_string());
    if (isRelative && !leadsOut(asWritten) && claim(asWritten, file)) return;
    const Path beside = folder / file.filename();
    if (claim(beside, file)) return;
    throw InputError(Code::BadFile, fmt::format("\"{}\" needs \"{}\" beside it, where \"{}\" is; rename one",
                                                owner.string(), file.string(), sources_[beside].string()));
}

}  // namespace castellan
