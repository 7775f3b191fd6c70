#include "engine/mesh/model_limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "engine/core/json.hpp"
#include "engine/core/text.hpp"
#include "engine/mesh/mesh.hpp"

namespace castellan {
namespace {

constexpr std::string_view kBlanks = " \t\r";
constexpr double kCornerLimit = 3.0 * kTriangleLimit;
/// Nodes and materials: far more than a prop needs, and few enough to be walked by recursion.
constexpr int kObjectLimit = 4096;

InputError tooManyObjects(const Path& file) {
    return {Code::TooLarge, fmt::format("\"{}\" is over the limit of {} objects or materials; join some of them",
                                        file.string(), kObjectLimit)};
}

std::string_view takeWord(std::string_view& line) {
    line.remove_prefix(std::min(line.find_first_not_of(kBlanks), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(kBlanks));
    line.remove_prefix(word.size());
    return word;
}

/// Gives each line's first word, and the rest of it.
template <class Visit>
void forEachLine(std::string_view text, Visit visit) {
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        const std::string_view keyword = takeWord(line);
        visit(keyword, line);
    }
}

void checkObj(const Path& file, std::string_view text) {
    std::size_t triangles = 0;
    forEachLine(text, [&](std::string_view keyword, std::string_view rest) {
        if (keyword != "f") return;
        for (int corners = 1; !takeWord(rest).empty(); ++corners) triangles += corners >= 3 ? 1 : 0;
        if (triangles > kTriangleLimit) throw tooManyTriangles(file);
    });
}

void checkAse(const Path& file, std::string_view text) {
    double faces = 0;
    double others = 0;
    forEachLine(text, [&](std::string_view keyword, std::string_view rest) {
        const bool countsMaterials = keyword == "*MATERIAL_COUNT" || keyword == "*NUMSUBMTLS";
        if (!countsMaterials && !keyword.starts_with("*MESH_NUM")) return;
        const std::string_view digits = takeWord(rest);
        std::uint64_t count = UINT64_MAX;
        std::from_chars(digits.data(), digits.data() + digits.size(), count);
        if (count == UINT64_MAX) {
            throw InputError(Code::BadFile, fmt::format("\"{}\" has no count after {}", file.string(), keyword));
        }
        if (countsMaterials && count > kObjectLimit) throw tooManyObjects(file);
        (keyword == "*MESH_NUMFACES" ? faces : others) += static_cast<double>(count);
    });
    // A face may also have three corners, each with a place on the texture and a colour.
    if (faces > kTriangleLimit || others > 4 * kCornerLimit) throw tooManyTriangles(file);
}

/// A binary file's JSON follows a header of 20 bytes, which has its length.
std::string_view jsonOfGltf(std::string_view bytes) {
    if (!bytes.starts_with("glTF") || bytes.size() < 20) return bytes;
    std::size_t length = 0;
    for (int at = 15; at >= 12; --at) length = length << 8 | static_cast<std::uint8_t>(bytes[at]);
    return bytes.substr(20, length);
}

void checkGltf(const Path& file, std::string_view bytes) {
    Problems problems;
    const JsonDocument document(file.string(), std::string(jsonOfGltf(bytes)), problems);
    const Json root = document.root();
    if (!root) {
        const Problem& problem = problems.back();
        throw InputError(problem.code == Code::TooLarge ? Code::TooLarge : Code::BadFile,
                         fmt::format("in \"{}\", line {}, column {}: {}", file.string(), problem.place.line,
                                     problem.place.column, problem.message));
    }
    if (root["nodes"].size() > kObjectLimit || root["materials"].size() > kObjectLimit) throw tooManyObjects(file);
    std::vector<double> counts;
    for (const Json accessor : root["accessors"]) {
        counts.push_back(accessor["count"].number());
        if (counts.back() > kCornerLimit) throw tooManyTriangles(file);
    }
    const auto countAt = [&](Json index) {
        const bool valid = index && index.number() >= 0 && index.number() < static_cast<double>(counts.size());
        return valid ? std::max(0.0, counts[static_cast<std::size_t>(index.number())]) : 0;
    };
    double corners = 0;
    double vertices = 0;
    for (const Json mesh : root["meshes"]) {
        for (const Json primitive : mesh["primitives"]) {
            const Json positions = primitive["attributes"]["POSITION"];
            corners += countAt(primitive["indices"] ? primitive["indices"] : positions);
            vertices += countAt(positions);
        }
    }
    if (corners > kCornerLimit || vertices > 4 * kCornerLimit) throw tooManyTriangles(file);
}

}  // namespace

ModelFormat formatOf(const Path& file) {
    const std::string type = lowerCase(file.extension().string());
    if (type == ".obj") return ModelFormat::Obj;
    if (type == ".ase") return ModelFormat::Ase;
    if (type == ".gltf" || type == ".glb") return ModelFormat::Gltf;
    throw InputError(Code::BadFile,
                     fmt::format("\"{}\" is not an .obj, .ase, .gltf or .glb model; export it as one", file.string()));
}

InputError tooManyTriangles(const Path& file) {
    return {Code::TooLarge,
            fmt::format("\"{}\" is over the limit of {} triangles; simplify it", file.string(), kTriangleLimit)};
}

void checkDeclaredSize(const Path& file, std::string_view bytes) {
    switch (formatOf(file)) {
        case ModelFormat::Obj: return checkObj(file, bytes);
        case ModelFormat::Ase: return checkAse(file, bytes);
        case ModelFormat::Gltf: return checkGltf(file, bytes);
    }
}

}  // namespace castellan
