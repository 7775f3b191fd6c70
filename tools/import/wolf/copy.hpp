#pragma once

#include "tools/import/wolf/archive.hpp"
#include "tools/import/wolf/audiot.hpp"
#include "tools/import/wolf/edition.hpp"
#include "tools/import/wolf/vswap.hpp"

namespace castellan {

/// One game's data files, decoded.
struct WolfCopy {
    Edition edition = Edition::Wolfenstein;
    std::vector<WolfLevel> levels;
    Vswap vswap;
    std::vector<IndexedImage> pictures;
    Audiot audiot;
    std::vector<Path> files;
    std::vector<std::string> notes;
};

/// From the game's folder, or from the VSWAP of one game among several in it. Throws InputError, naming the file at
/// fault.
WolfCopy readWolfCopy(const Path& folderOrVswap);

}  // namespace castellan
