#pragma once

#include <string>
#include <vector>

#include "game/assets/file_watcher.hpp"

namespace castellan::editor {

/// What lies in a folder and in those just under it, as a file there would name it.
struct OwnFiles {
    std::vector<std::string> images;    ///< Sheets, and small images.
    std::vector<std::string> pictures;  ///< Images of any size.
    std::vector<std::string> models;
    std::vector<std::string> maps;
    std::vector<std::string> includes;  ///< JSON files that are no map, sheet or campaign.
    std::vector<FileStamp> artStamps;

    friend bool operator==(const OwnFiles&, const OwnFiles&) = default;
};

/// Of a campaign's level, the campaign's folder is looked through too.
OwnFiles filesBeside(const Path& file);

}  // namespace castellan::editor
