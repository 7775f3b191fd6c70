// The checks that a model passes before Assimp sees it. Assimp itself is not fuzzed.

#include "engine/mesh/model_check.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace castellan::fuzz {

std::vector<std::string> prepare() {
    const std::string gltf =
        R"({"nodes": [{"children": [1]}, {"mesh": 0}], "accessors": [{"count": 3}], "materials": [],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 0}]}]})";
    return {projectFile("maps/examples/models/box.obj"), projectFile("tests/fuzz/seeds/sail.ase"), gltf,
            std::string("glTF\2\0\0\0\0\0\0\0\2\0\0\0JSON{}", 22)};
}

void tryInput(const std::string& bytes) {
    const bool isGltf = bytes.starts_with('{') || bytes.starts_with("glTF");
    std::string prepared = bytes;
    prepareModel(isGltf ? "model.glb" : bytes.starts_with('*') ? "model.ase" : "model.obj", prepared);
}

}  // namespace castellan::fuzz
