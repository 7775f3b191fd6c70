#pragma once

#include "tools/artgen/figures/meshes/mesh_writer.hpp"

namespace castellan::artgen::figures {

void greatGear(MeshWriter& mesh);
void orrery(MeshWriter& mesh);
void chromeKey(MeshWriter& mesh);

}  // namespace castellan::artgen::figures
