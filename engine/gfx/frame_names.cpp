#include "engine/gfx/frame_names.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "engine/core/file_system.hpp"
#include "engine/core/text.hpp"

namespace castellan {
namespace {

constexpr std::string_view kNameSeparators = " _-.()";

/// The number of a side is kept.
std::string withoutFrameNumber(std::string stem) {
    stem.resize(stem.find_last_not_of(kNameSeparators) + 1);
    const std::size_t beforeNumber = stem.find_last_not_of("0123456789");
    if (beforeNumber == std::string::npos || stem[beforeNumber] != '@') stem.resize(beforeNumber + 1);
    stem.resize(stem.find_last_not_of(kNameSeparators) + 1);
    return stem;
}

/// As "imp_" is in "imp_walk" and "imp_die".
void dropCommonWords(std::vector<std::string>& names) {
    const auto [least, most] = std::ranges::minmax(names);
    const std::string common(least.begin(), std::ranges::mismatch(least, most).in1);
    const std::size_t length = common.substr(0, common.find('@')).find_last_of(kNameSeparators) + 1;
    for (std::string& name : names) name.erase(0, length);
}

std::vector<std::string> tagNamesOf(const std::vector<Path>& images) {
    std::vector<std::string> names;
    std::map<Path, std::set<std::string>> namesByFolder;
    for (const Path& image : images) {
        names.push_back(withoutFrameNumber(lowerCase(image.stem().string())));
        namesByFolder[image.parent_path()].insert(names.back());
    }
    for (std::size_t index = 0; namesByFolder.size() > 1 && index < images.size(); ++index) {
        const Path folder = images[index].parent_path();
        const std::string folderName = lowerCase(Path(absolutePath(images[index])).parent_path().filename().string());
        // A folder that holds several tags is no tag itself; nor is the one that the others lie in.
        const auto next = namesByFolder.upper_bound(folder);
        const bool holdsOthers = next != namesByFolder.end() && next->first.parent_path() == folder;
        if (namesByFolder[folder].size() == 1 && !holdsOthers) names[index] = folderName;
    }
    dropCommonWords(names);
    return names;
}

}  // namespace

TaggedFrames tagByName(std::vector<Path> images) {
    if (images.empty()) return {};
    const std::vector<std::string> names = tagNamesOf(images);
    std::vector<std::size_t> order(images.size());
    std::map<std::string, std::size_t> firstOf;
    for (std::size_t index = 0; index < order.size(); ++index) firstOf.emplace(names[order[index] = index], index);
    if (firstOf.size() == 1) return {std::move(images)};
    if (std::ranges::any_of(names, [](const std::string& name) { return name.find('@') != std::string::npos; }))
        std::ranges::stable_sort(order, {}, [&](std::size_t index) { return firstOf[names[index]]; });

    TaggedFrames tagged;
    for (const std::size_t index : order) {
        const int frame = static_cast<int>(tagged.images.size());
        tagged.images.push_back(std::move(images[index]));
        if (names[index].empty()) continue;
        if (firstOf[names[index]] == index) tagged.tags.push_back({names[index], frame, frame});
        AtlasTag& tag = tagged.tags.back();
        if (tag.name == names[index] && tag.last == frame - 1) tag.last = frame;
    }
    return tagged;
}

}  // namespace castellan
