#include "game/content/map_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.hpp"

namespace castellan {
namespace {

std::string importCommand(const std::string& file) {
    const bool plain = std::all_of(file.begin(), file.end(), [](unsigned char c) {
        return std::isalnum(c) != 0 || c >= 0x80 ||
               std::string_view("./_-+").find(static_cast<char>(c)) != std::string_view::npos;
    });
    std::string quoted;
    for (const char c : file) quoted += c == '\'' ? R"('\'')" : std::string(1, c);
    return fmt::format("convert it with: castellan import {} --out imported", plain ? file : "'" + quoted + "'");
}

bool mayHoldGrid(Json value) {
    const bool hasRows =
        value.isArray() && value.size() > 1 && (value.at(0).isString() || value.at(0).at(0).isNumber());
    if (hasRows || (value.isArray() && value.size() > 3 && value.at(0).isNumber())) return true;
    for (const Json item : value) {
        const bool flatText =
            item.string().size() > 8 && (value["width"] || value["w"] || value["cols"] || value["columns"]);
        if (flatText || mayHoldGrid(item)) return true;
    }
    return false;
}

/// A file for "include". Its lists of numbers are not rows.
bool holdsOnlySharedParts(Json root) {
    const auto isShared = [&](Json part) {
        return part == root["definitions"] || part == root["legend"] || part == root["include"];
    };
    for (const Json member : root) {
        if (!isShared(member) && mayHoldGrid(member)) return false;
    }
    return root["definitions"] || root["legend"] || root["include"];
}

std::string explainMissingGrid(Json root) {
    const std::string command = importCommand(root.document().file());
    if (root["tiledversion"] || (root["layers"] && root["tilesets"])) return "this is a Tiled map; " + command;
    if (root["levels"].at(0)["map"].isString()) return "this is a campaign; name one of its maps";
    for (const Json member : root) {
        if (!member.key() || root["grid"] ||
            didYouMean(member.key().string(), std::vector<std::string>{"grid"}).empty())
            continue;
        return fmt::format(R"(a map needs "grid", but this has "{}"; did you mean "grid"?)", member.key().string());
    }
    if (!root["grid"] && holdsOnlySharedParts(root)) {
        return R"(this holds definitions or a legend but no "grid"; name a map that has it in its "include")";
    }
    if (mayHoldGrid(root)) return R"(this has no "grid" of rows, but may be another program's map; )" + command;
    return R"(a map needs "grid", a list of rows like ["###", "#@#", "###"])";
}

}  // namespace

std::optional<Problem> recogniseOtherFile(const JsonDocument& document) {
    const Place top{document.file()};
    const Json root = document.root();
    if (document.text().starts_with(kGameMapsSignature)) {
        return Problem{Code::Syntax, top, "these are Wolfenstein 3D's maps, not JSON; " + importCommand(top.file)};
    }
    if (document.text().starts_with("<?xml")) {
        return Problem{Code::Syntax, top, "this is XML; if it is a Tiled map, " + importCommand(top.file)};
    }
    if (!root) return std::nullopt;
    const Json grid = root.isArray() ? root : root["grid"];
    const bool foreignGrid = (grid.at(0).isNumber() || grid.at(0).isObject() || !grid.isArray()) && mayHoldGrid(root);
    if (grid && (!foreignGrid || root["legend"] || root["format"])) return std::nullopt;
    return Problem{Code::BadValue, (grid ? grid : root).place(), explainMissingGrid(root)};
}

}  // namespace castellan
