#include "tests/support/scratch_folder.hpp"

#include <random>

#include "engine/core/zip.hpp"

namespace castellan {

ScratchFolder::ScratchFolder() {
    std::random_device random;
    do {
        path_ = std::filesystem::temp_directory_path() / ("castellan-test-" + std::to_string(random()));
    } while (!std::filesystem::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    ZipArchive::closeUnused();
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

ScratchPath ScratchFolder::write(std::string_view name, std::string_view bytes) const {
    ScratchPath file = *this / name;
    std::filesystem::create_directories(file.parent_path());
    writeFileAtomically(file, bytes);
    return file;
}

}  // namespace castellan
