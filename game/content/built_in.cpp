#include "game/content/built_in.hpp"

#include <array>

#include "engine/core/system.hpp"

namespace castellan {
namespace {

namespace fs = std::filesystem;

struct MediaFolder {
    std::string_view folder;
    std::string_view extension;
};

constexpr std::array kMediaFolders{MediaFolder{"textures", ".png"}, MediaFolder{"data/meshes", ".obj"},
                                   MediaFolder{"data/sounds", ".wav"}, MediaFolder{"data/music", ".ogg"}};

std::map<std::string, Path> scan(Media media) {
    const MediaFolder& where = kMediaFolders[static_cast<int>(media)];
    std::map<std::string, Path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(builtInFolder() / where.folder, error), end; entry != end;
         entry.increment(error)) {
        const Path& file = entry->path();
        if (file.extension() == where.extension) files.try_emplace(file.stem().string(), file);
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
    const MediaFolder& where = kMediaFolders[static_cast<int>(media)];
    const auto found = builtInFiles(media).find(name);
    if (found != builtInFiles(media).end()) return found->second;
    return builtInFolder() / where.folder / (name + std::string(where.extension));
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
