#pragma once

#include "engine/core/json.hpp"
#include "tools/import/import.hpp"

// The way into each format's folder.
namespace castellan {

/// The levels of a GAMEMAPS file, in our art. Throws InputError.
Import importWolfMaps(const Path& file, std::string_view gameMaps);

/// A whole game, from its folder or its VSWAP file. Throws InputError.
Import importWolfCopy(const Path& folderOrVswap);

/// A map, a tileset or a template.
bool isFromTiled(Json root);

/// The walls come from `layer`; if that is empty, from the layer named "walls", or the only one that is neither floor
/// nor ceiling. Throws InputError.
Import importTiled(Json root, const std::string& layer);

bool isXml(std::string_view bytes);

/// A TMX map, TSX tileset or TX template in Tiled's JSON format, which is all that the rest of the importer reads.
/// CSV data stays one string, and an embedded image is "imagedata". Throws InputError.
std::string tiledXmlAsJson(std::string_view bytes);

/// `layer` is a grid's path, its key, or the "name" beside it. Throws InputError, listing the grids if it must choose.
Import importAnyGrid(Json root, const std::string& layer);

/// Rows of characters or of separated numbers, bare or as a program's source has them. Throws InputError.
Import importTextGrid(const Path& file, std::string_view text, const std::string& layer);

}  // namespace castellan
