#pragma once

#include "engine/core/files.hpp"

namespace castellan {

/// The file that a sheet or a model means by a name. Exporters write paths of the machine that they ran on, so if there
/// is nothing at that path, a file of the same name beside `owner` serves. Either may be in another letter case.
Path companionFile(const Path& owner, std::string_view name);

}  // namespace castellan
