#include "engine/mesh/model_file.hpp"

#include <algorithm>

#include "engine/core/file_system.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/input_error.hpp"
#include "tests/support/scratch_folder.hpp"

namespace castellan {
namespace {

// One triangle in each format: 4 wide and 2 high, facing the front, with its top corner on the left.
const std::string kObj = "v 0 0 0\nv 4 0 0\nv 0 2 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n";
const std::string kAse = R"(*3DSMAX_ASCIIEXPORT 200
*GEOMOBJECT {
    *NODE_NAME "Sail"
    *MESH {
        *MESH_NUMVERTEX 3
        *MESH_NUMFACES 1
        *MESH_VERTEX_LIST {
            *MESH_VERTEX 0 0 0 0
            *MESH_VERTEX 1 4 0 0
            *MESH_VERTEX 2 0 0 2
        }
        *MESH_FACE_LIST {
            *MESH_FACE 0: A: 0 B: 1 C: 2 AB: 1 BC: 1 CA: 1 *MESH_SMOOTHING 1 *MESH_MTLID 0
        }
        *MESH_NUMTVERTEX 3
        *MESH_TVERTLIST {
            *MESH_TVERT 0 0 0 0
            *MESH_TVERT 1 1 0 0
            *MESH_TVERT 2 0 1 0
        }
        *MESH_NUMTVFACES 1
        *MESH_TFACELIST {
            *MESH_TFACE 0 0 1 2
        }
    }
}
)";
// Its node mirrors and stretches it into place.
const std::string kGltf = R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
    "nodes": [{"mesh": 0, "scale": [-4, 2, 1]}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
    "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.216, 0, 1]}}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                  {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"}],
    "bufferViews": [{"buffer": 0, "byteLength": 60}], "buffers": [{"uri": "a%20sail.bin", "byteLength": 60}]})";

struct ModelFolder : ScratchFolder {
    std::vector<Path> read;

    ModelFolder() {
        const std::array<float, 15> numbers{0, 0, 0, 0, 1, 0, -1, 0, 0, 0, 1, 0, 0, 1, 1};
        write("a sail.bin", {reinterpret_cast<const char*>(numbers.data()), sizeof numbers});
    }
    Model modelOf(std::string_view name, std::string_view text) {
        return readModel(write(name, text), [&](const Path& file) { read.push_back(file); });
    }
    std::string refusal(std::string_view name, std::string_view text) {
        return refusalOf([&] { modelOf(name, text); });
    }
};

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

}  // namespace

TEST_CASE("a model of each format stands the right way up, one unit high, with its texture upright") {
    ModelFolder folder;
    for (const Model& model : {folder.modelOf("a.obj", kObj), folder.modelOf("marked.obj", "\xEF\xBB\xBF" + kObj),
                               folder.modelOf("a.ASE", kAse), folder.modelOf("a.gltf", kGltf)}) {
        REQUIRE(model.mesh.triangleCount() == 1);
        const MeshPart& part = model.mesh.parts.front();
        for (const MeshVertex& vertex : part.vertices) {
            CHECK(vertex.position.x == Approx(2 * vertex.uv.x - 1).margin(1e-5));
            CHECK(vertex.position.y == Approx(1 - vertex.uv.y).margin(1e-5));
            CHECK(vertex.normal.z == Approx(1));
            CHECK(vertex.tint == kNoTint);
        }
        const auto corner = [&](int index) { return part.vertices[part.triangles[0][index]].position; };
        CHECK(cross(corner(1) - corner(0), corner(2) - corner(0)).z == Approx(2));
        CHECK(model.mesh.radius == Approx(1));
        CHECK(model.warnings.empty());
    }
}

TEST_CASE("materials give colours and images, and every file read is named") {
    ModelFolder folder;
    folder.write("skin.png", "");
    folder.write("a.mtl", "newmtl red\r\nKd 1 0 0\r\nnewmtl skin\r\nmap_Kd D:\\work\\Skin.png\r\n");
    const Model model = folder.modelOf("a.obj", "mtllib a.mtl\nusemtl red\n" + kObj + "usemtl skin\nf 3/1 2/2 1/3\n");
    REQUIRE(model.mesh.parts.size() == 2);
    CHECK(model.mesh.parts[0].material.colour == rgb(0xff0000));
    CHECK(isSameFile(model.mesh.parts[1].material.image, folder / "skin.png"));
    CHECK(folder.read == std::vector<Path>{folder / "a.obj", folder / "a.mtl"});
    CHECK(folder.modelOf("a.gltf", kGltf).mesh.parts[0].material.colour == rgb(0xff8000));
    CHECK(folder.modelOf("b.obj", "mtllib gone.mtl\n" + kObj).warnings.size() == 1);
}

TEST_CASE("vertex colours become tints, unless all are white") {
    ModelFolder folder;
    const auto firstTint = [&](const std::string& colour) {
        const std::string text = "v 0 0 0 " + colour + "\nv 1 0 0 1 1 1\nv 0 1 0 1 1 1\nf 1 2 3\n";
        return folder.modelOf("a.obj", text).mesh.parts[0].vertices[0].tint;
    };
    CHECK(firstTint("1 0.5 0") == rgb(0xff8000));
    CHECK(firstTint("1 1 1") == kNoTint);
}

TEST_CASE("only a surface without holes, and not inside out, is closed") {
    MeshPart cube = cubePart();
    CHECK(standingMesh({cube}).closed);
    MeshPart insideOut = cube;
    for (Triangle& triangle : insideOut.triangles) std::swap(triangle[0], triangle[1]);
    CHECK_FALSE(standingMesh({insideOut}).closed);
    cube.triangles.pop_back();
    CHECK_FALSE(standingMesh({cube}).closed);
}

TEST_CASE("a flat model is sized by its width") {
    const Mesh rug = ModelFolder().modelOf("a.obj", "v 0 0 0\nv 0 0 8\nv 6 0 0\nf 1 2 3\n").mesh;
    CHECK(rug.radius == Approx(0.625));
}

TEST_CASE("a broken or oversized model is refused") {
    ModelFolder folder;
    CHECK(refusedAs(folder.refusal("a.fbx", kObj), "bad-file", ".obj"));
    CHECK(refusedAs(folder.refusal("a.obj", ""), "bad-file", "a.obj"));
    CHECK(refusedAs(folder.refusal("a.obj", kObj + "f 1 2 9\n"), "bad-file", "a.obj"));
    CHECK(refusedAs(folder.refusal("a.obj", "v 0 0 0\nv 1 1 1\nv 2 0 2\nl 1 2 3\n"), "bad-file", "no triangles"));
    CHECK(refusedAs(folder.refusal("a.obj", replaced(kObj, "v 4", "v nan")), "bad-file", "not a number"));
    CHECK(refusedAs(folder.refusal("a.gltf", replaced(kGltf, "sail.bin", "gone.bin")), "missing-file", "gone.bin"));
    CHECK(
        refusedAs(folder.refusal("a.gltf", replaced(kGltf, "\"count\": 3", "\"count\": 2e9")), "too-large", "500000"));
    CHECK(refusedAs(folder.refusal("a.ase", replaced(kAse, "FACES 1", "FACES 2000000000")), "too-large", "500000"));
    CHECK(refusedAs(folder.refusal("a.ase", replaced(kAse, "B: 1", "B: 99999")), "bad-file", "line 13"));
    CHECK(refusedAs(folder.refusal("a.ase", replaced(kAse, "*MESH_TFACE 0 0 1 2", "")), "bad-file", "fewer"));
    CHECK(refusedAs(folder.refusal("a.obj", {"\xFF\xFEv\0 \0x\0", 8}), "bad-file", "UTF-8"));
    CHECK(refusedAs(folder.refusal("a.gltf", replaced(kGltf, "[{\"mesh", "[{\"children\": [1, 1]}, {\"mesh")),
                    "bad-file", "two parents"));
    std::string fan = kObj + "f";
    for (int corner = 0; corner < 500'002; ++corner) fan += " 1";
    CHECK(refusedAs(folder.refusal("a.obj", fan), "too-large", "500000"));
}

TEST_CASE("a model that was cut off anywhere loads or is refused") {
    ModelFolder folder;
    for (const auto& [name, text] : {std::pair{"a.obj", kObj}, {"a.ase", kAse}, {"a.gltf", kGltf}}) {
        for (std::size_t length = 0; length < text.size(); length += 3) {
            const std::string refusal = folder.refusal(name, text.substr(0, length));
            CHECK((refusal.empty() || refusedAs(refusal, "bad-file", name)));
        }
    }
}

TEST_CASE("a glTF texture is scaled, then turned, then offset, about its top left corner") {
    const float turn = GENERATE(0.0F, 0.5F, -2.0F);
    const std::string transform = R"("baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform":
        {"scale": [0.5, 3], "offset": [0.25, 0.125], "rotation": )" +
                                  std::to_string(turn) + "}}}, // typed by hand\n";
    std::string text = replaced(kGltf, R"("baseColorFactor": [1, 0.216, 0, 1])", transform);
    text = replaced(text, "\"scene\"", R"("extensionsUsed": ["KHR_texture_transform"], "textures": [{"source": 0}],
        "images": [{"uri": "a.png"}], "scene")");
    const Model model = ModelFolder().modelOf("a.gltf", text);
    for (const MeshVertex& vertex : model.mesh.parts.at(0).vertices) {
        const float u = 0.5F * (vertex.position.x + 1) / 2;
        const float v = 3 * (1 - vertex.position.y);
        CHECK(vertex.uv.x == Approx(0.25 + std::cos(turn) * u + std::sin(turn) * v).margin(1e-5));
        CHECK(vertex.uv.y == Approx(0.125 - std::sin(turn) * u + std::cos(turn) * v).margin(1e-5));
    }
}

TEST_CASE("an ASE model keeps its own normals, in the world's axes or its object's") {
    const std::string quarterTurn =
        "*NODE_TM {\n*NODE_NAME \"Sail\"\n*TM_ROW0 0 1 0\n*TM_ROW1 -1 0 0\n*TM_ROW2 0 0 1\n*TM_ROW3 0 0 0\n}\n";
    const auto [placing, face, corner] = GENERATE_COPY(table<std::string, std::string, std::string>(
        {{"", "0 -1 0", "0 -0.8 0.6"}, {quarterTurn, "0 -1 0", "0 -0.8 0.6"}, {quarterTurn, "-1 0 0", "-0.8 0 0.6"}}));
    std::string normals = "*MESH_NORMALS {\n*MESH_FACENORMAL 0 " + face + '\n';
    for (const char* index : {"0 ", "1 ", "2 "}) normals += "*MESH_VERTEXNORMAL " + (index + corner) + '\n';
    const std::string text =
        replaced(replaced(kAse, "*MESH {", placing + "*MESH {"), "*MESH_NUMTVERTEX", normals + "}\n*MESH_NUMTVERTEX");
    const Model model = ModelFolder().modelOf("a.ase", text);
    for (const MeshVertex& vertex : model.mesh.parts.at(0).vertices) {
        CHECK(vertex.normal.y == Approx(0.6));
        CHECK(vertex.normal.z == Approx(0.8));
    }
}

TEST_CASE("glTF 1 and UTF-16 are refused for what they are") {
    ModelFolder folder;
    CHECK(refusedAs(folder.refusal("a.gltf", replaced(kGltf, "2.0", "1.0")), "bad-file", "glTF 1"));
    CHECK(refusedAs(folder.refusal("a.glb", std::string("glTF\1\0\0\0", 8)), "bad-file", "glTF 1"));
    for (const char* name : {"a.obj", "a.ase", "a.gltf"}) {
        CHECK(refusedAs(folder.refusal(name, std::string("\xFF\xFEv\0 \0", 6)), "bad-file", "UTF-16"));
    }
}

}  // namespace castellan
