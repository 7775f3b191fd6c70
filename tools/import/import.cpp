#include "tools/import/import.hpp"

#include <fmt/core.h>

#include "engine/core/file_system.hpp"
#include "engine/core/text.hpp"
#include "game/content/map_reader.hpp"
#include "tools/import/importers.hpp"
#include "tools/import/tiled/documents.hpp"
#include "tools/import/words.hpp"

namespace castellan {
namespace {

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
    if (bytes.starts_with(kGameMapsSignature) || (stem == "gamemaps" && !isJson)) return importWolfMaps(file, bytes);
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

Import importMaps(const Path& fileOrFolder, const std::string& layer) {
    const FileStatus status = statusOf(fileOrFolder);
    const bool isGame = status.isFolder || (status.exists && lowerCase(fileOrFolder.stem().string()) == "vswap");
    std::string bytes = isGame ? "" : readFile(fileOrFolder, kJsonLimitBytes);
    try {
        if (isGame) return importWolfCopy(fileOrFolder);
        Import import = convert(fileOrFolder, std::move(bytes), layer);
        import.inputs.push_back(fileOrFolder);
        return import;
    } catch (const InputError& error) {
        throw InputError(error.code, fmt::format("cannot import \"{}\": {}", fileOrFolder.string(), error.what()));
    }
}

}  // namespace castellan
