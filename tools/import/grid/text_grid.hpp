#pragma once

#include "tools/import/import.hpp"

namespace castellan {

/// Rows of characters or of separated numbers, bare or as a program's source has them. Throws InputError.
Import importTextGrid(const Path& file, std::string_view text, const std::string& layer);

}  // namespace castellan
