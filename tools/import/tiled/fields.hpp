#pragma once

#include "game/content/reading/reader.hpp"

// How Tiled writes things down.
namespace castellan {

/// The layers that have one of these keys, from inside groups too.
std::vector<Json> layersHolding(Json parent, Words keys);

/// With the bits that flip and turn it; 0, which is no tile, if it is out of range.
std::uint32_t storedTile(Json value);

/// A Tiled tile's number, without the bits that flip and turn it.
constexpr std::uint32_t tileNumber(std::uint32_t stored) {
    return stored & 0x0FFFFFFF;
}

/// An object's or tile's class in lower case, which older versions of Tiled call its type.
std::string classOf(Json object);

/// A custom property, whose name is given in lower case.
Json property(Json object, std::string_view name);

}  // namespace castellan
