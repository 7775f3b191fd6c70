#include "engine/mesh/model_check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/core/json.hpp"
#include "engine/core/text.hpp"
#include "engine/mesh/mesh.hpp"

namespace castellan {
namespace {

constexpr std::string_view kBlanks = " \t\r";
constexpr double kCornerLimit = 3.0 * kTriangleLimit;

std::string_view takeWord(std::string_view& line) {
    line.remove_prefix(std::min(line.find_first_not_of(kBlanks), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(kBlanks));
    line.remove_prefix(word.size());
    return word;
}

void checkObj(const Path& file, std::string_view text) {
    std::size_t triangles = 0;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (takeWord(line) != "f") continue;
        for (int corners = 1; !takeWord(line).empty(); ++corners) triangles += corners >= 3 ? 1 : 0;
        if (triangles > kTriangleLimit) throw tooManyTriangles(file);
    }
}

/// A binary file's JSON follows a header of 20 bytes, which has its length.
std::string_view jsonOfGltf(std::string_view bytes) {
    if (!bytes.starts_with("glTF") || bytes.size() < 20) return bytes;
    std::size_t length = 0;
    for (int at = 15; at >= 12; --at) length = length << 8 | static_cast<std::uint8_t>(bytes[at]);
    return bytes.substr(20, length);
}

/// Without the comments and spare commas that Assimp refuses.
void appendPlainJson(std::string& text, Json value) {
    if (value.size() == 0) {
        text += value.isArray() ? "[]" : value.isObject() ? "{}" : value.source();
        return;
    }
    text += value.isArray() ? '[' : '{';
    for (const Json item : value) {
        if (item.key()) text.append(item.key().source()) += ':';
        appendPlainJson(text, item);
        text += ',';
    }
    text.back() = value.isArray() ? ']' : '}';
}

InputError oldGltf(const Path& file) {
    return {Code::BadFile,
            fmt::format("\"{}\" is glTF 1, which is no longer in use; export it as glTF 2", file.string())};
}

void prepareGltf(const Path& file, std::string& bytes) {
    const bool binary = bytes.starts_with("glTF");
    if (bytes.starts_with("glTF\1")) throw oldGltf(file);
    Problems problems;
    const JsonDocument document(file.string(), std::string(jsonOfGltf(bytes)), problems);
    const Json root = document.root();
    if (!root) {
        const Problem& problem = problems.back();
        throw InputError(problem.code == Code::TooLarge ? Code::TooLarge : Code::BadFile,
                         fmt::format("in \"{}\", line {}, column {}: {}", file.string(), problem.place.line,
                                     problem.place.column, problem.message));
    }
    const Json version = root["asset"]["version"];
    if (version.string().starts_with('1') || version.number() == 1 || root["nodes"].isObject()) throw oldGltf(file);
    if (root["nodes"].size() > kModelObjectLimit || root["materials"].size() > kModelObjectLimit)
        throw tooManyObjects(file);
    std::set<double> children;
    for (const Json node : root["nodes"]) {
        for (const Json child : node["children"]) {
            if (children.insert(child.number()).second) continue;
            throw InputError(Code::BadFile,
                             fmt::format("in \"{}\", node {} has two parents", file.string(), child.number()));
        }
    }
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
    if (binary) return;
    bytes.clear();
    appendPlainJson(bytes, root);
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

InputError tooManyObjects(const Path& file) {
    return {Code::TooLarge, fmt::format("\"{}\" is over the limit of {} objects or materials; join some of them",
                                        file.string(), kModelObjectLimit)};
}

void prepareModel(const Path& file, std::string& bytes) {
    if (formatOf(file) != ModelFormat::Gltf && bytes.find('\0') < bytes.find_last_not_of('\0')) {
        throw InputError(Code::BadFile, fmt::format("\"{}\" is not UTF-8 text; export it again", file.string()));
    }
    switch (formatOf(file)) {
        case ModelFormat::Obj: return checkObj(file, bytes);
        case ModelFormat::Ase: return prepareAse(file, bytes);
        case ModelFormat::Gltf: return prepareGltf(file, bytes);
    }
}

}  // namespace castellan
