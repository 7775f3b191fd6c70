#include "game/content/built_in.hpp"

#include <algorithm>
#include <array>

#include "engine/core/system.hpp"

namespace castellan {
namespace {

namespace fs = std::filesystem;

struct Shelf {
    std::string_view folder;
    std::string_view extension;
};

constexpr std::array kShelves{Shelf{"textures", ".png"}, Shelf{"data/meshes", ".obj"}, Shelf{"data/sounds", ".wav"},
                              Shelf{"data/music", ".ogg"}};

std::map<std::string, Path> scan(Media media) {
    const Shelf& shelf = kShelves[static_cast<int>(media)];
    std::map<std::string, Path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(builtInFolder() / shelf.folder, error), end; entry != end;
         entry.increment(error)) {
        const Path& file = entry->path();
        if (file.extension() == shelf.extension) files.try_emplace(file.stem().string(), file);
        if (media == Media::Texture && file.extension() == ".json") files[file.stem().string()] = file;
    }
    return files;
}

}  // namespace

const std::map<std::string, Path>& builtInFiles(Media media) {
    static const std::array kFiles{scan(Media::Texture), scan(Media::Mesh), scan(Media::Sound), scan(Media::Music)};
    return kFiles[static_cast<int>(media)];
}

Path builtInFile(Media media, const std::string& name) {
    const Shelf& shelf = kShelves[static_cast<int>(media)];
    const auto found = builtInFiles(media).find(name);
    if (found != builtInFiles(media).end()) return found->second;
    return builtInFolder() / shelf.folder / (name + std::string(shelf.extension));
}

std::vector<std::string> builtInNames(Media media) {
    std::vector<std::string> names;
    for (const auto& [name, file] : builtInFiles(media)) {
        const Path group = file.parent_path().filename();
        if (group != "interface" && group != "weapons") names.push_back(name);
    }
    return names;
}

}  // namespace castellan
