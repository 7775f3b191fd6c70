#pragma once

#include <functional>

#include "engine/core/files.hpp"
#include "engine/mesh/mesh.hpp"

namespace castellan {

struct Model {
    Mesh mesh;                          ///< Without textures or colours, which depend on a palette.
    std::vector<std::string> warnings;  ///< Files of materials that could not be read.
};

/// ASE, OBJ or glTF. `willRead` hears of each file before it is opened. Throws InputError.
Model readModel(const Path& file, const std::function<void(const Path&)>& willRead);

}  // namespace castellan
