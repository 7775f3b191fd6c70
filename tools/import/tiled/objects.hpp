#pragma once

#include "tools/import/map_draft.hpp"
#include "tools/import/tiled/tilesets.hpp"

namespace castellan {

/// An object is known by its class, its name or its tile's class. Returns the start, if one of them is that.
std::optional<Start> addObjects(Json map, const Grid<std::uint8_t>& open, Tilesets& tilesets, MapDraft& draft,
                                Import& import);

}  // namespace castellan
