#pragma once

#include <string>
#include <string_view>

namespace castellan {

bool isXml(std::string_view bytes);

/// A TMX map, TSX tileset or TX template in Tiled's JSON format, which is all that the rest of the importer reads.
/// CSV data stays one string, and an embedded image is "imagedata". Throws InputError.
std::string tiledXmlAsJson(std::string_view bytes);

}  // namespace castellan
