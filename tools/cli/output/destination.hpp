#pragma once

#include <cstdint>

#include "engine/core/files.hpp"

namespace castellan {

enum class Product : std::uint8_t { Picture, Demo, Sheet };

/// To be asked before the work is done. Throws InputError if the file is a folder, lies in no folder, or is the input;
/// or if it is a .json file that holds something else, since that is someone's map.
void checkDestination(const Path& file, Product product, const Path& input);

/// Pictures are PNG whatever they are called. Says so on standard error if the name has another extension.
void warnIfNotNamedPng(const Path& picture);

}  // namespace castellan
