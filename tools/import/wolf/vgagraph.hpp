#pragma once

#include <string_view>
#include <vector>

#include "engine/gfx/indexed_image.hpp"

namespace castellan {

/// The pictures of the menus and the status bar, in order, from the bytes of VGAHEAD, VGADICT and VGAGRAPH.
/// Throws InputError if one is cut off or is something else.
std::vector<IndexedImage> decodeWolfPictures(std::string_view head, std::string_view dictionary,
                                             std::string_view graph);

}  // namespace castellan
