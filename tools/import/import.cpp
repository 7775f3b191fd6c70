#include "tools/import/import.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/content/map_reader.hpp"
#include "tools/import/importers.hpp"
#include "tools/import/map_draft.hpp"
#include "tools/import/tiled/documents.hpp"

namespace castellan {
namespace {

namespace fs = std::filesystem;

Import importWolfenstein(const Path& file, std::string_view gameMaps) {
    const std::vector<WolfLevel> levels = decodeWolfLevels(readFile(findMapHead(file), kMebibyte), gameMaps);
    Import import;
    import.inputs = {findMapHead(file)};
    for (const WolfLevel& level : levels) {
        import.maps.push_back(convertWolfLevel(level, static_cast<int>(import.maps.size())));
    }
    return import;
}

/// Neither XML nor JSON, whole or broken. A grid in a program's source has brackets too, but no keys.
bool isPlainText(const Path& file, std::string_view bytes) {
    if (isXml(bytes) || isUtf16(bytes)) return false;
    if (bytes.find_first_of("[{") == bytes.npos) return true;
    const std::string extension = lowerCase(file.extension().string());
    if (extension == ".json" || extension == ".tmj") return false;
    if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
    if (trimmed(bytes).starts_with('{') && bytes.find("\":") != bytes.npos) return false;
    Problems problems;
    return !JsonDocument("", std::string(bytes), problems).root();
}

Import convert(const Path& file, std::string bytes, const std::string& layer) {
    const std::string stem = lowerCase(file.stem().string());
    const bool isJson = lowerCase(file.extension().string()) == ".json";
    if (bytes.starts_with(kGameMapsSignature) || (stem == "gamemaps" && !isJson)) return importWolfenstein(file, bytes);
    if (stem == "maphead" && !isJson)
        throw InputError(Code::BadFile, "it only indexes the maps; name the GAMEMAPS file beside it");
    if (isPlainText(file, bytes)) return importTextGrid(file, bytes, layer);

    const SharedJson document = parseDocument(file, std::move(bytes));
    const Json root = document->root();
    if (isFromTiled(root)) return importTiled(root, layer);
    if (root["grid"] && (root["format"] || root["legend"]) && readMap(file).level) {
        throw InputError(Code::BadFile, "it is already a Castellan map; play or edit it as it is");
    }
    return importAnyGrid(root, layer);
}

}  // namespace

Import importMaps(const Path& file, const std::string& layer) {
    std::string bytes = readFile(file, kJsonLimitBytes);
    try {
        Import import = convert(file, std::move(bytes), layer);
        import.inputs.push_back(file);
        return import;
    } catch (const InputError& error) {
        throw InputError(error.code, fmt::format("cannot import \"{}\": {}", file.string(), error.what()));
    }
}

std::vector<Path> filesOf(const Import& import, const Path& folder) {
    std::vector<Path> files;
    for (std::size_t i = 1; i <= import.maps.size(); ++i) files.push_back(folder / fmt::format("{:02}.json", i));
    for (const auto& image : import.images) files.push_back(folder / image.first);
    return files;
}

std::vector<Path> writeImport(const Import& import, const Path& folder) {
    std::vector<Path> files = filesOf(import, folder);
    for (const Path& file : files) {
        std::error_code error;
        fs::create_directories(file.parent_path(), error);
        if (!error) continue;
        throw InputError(Code::BadFile, fmt::format("cannot make the folder \"{}\": {}", file.parent_path().string(),
                                                    error.message()));
    }
    for (const auto& [name, image] : import.images) writePng(folder / name, image);
    files.resize(import.maps.size());
    for (std::size_t i = 0; i < files.size(); ++i) writeFileAtomically(files[i], import.maps[i].text);
    return files;
}

}  // namespace castellan
