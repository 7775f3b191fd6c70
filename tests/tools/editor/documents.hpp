#pragma once

#include "tests/support/catch.hpp"
#include "tools/editor/document/brush.hpp"
#include "tools/editor/document/clip.hpp"

namespace castellan::editor {

inline Document documentOf(std::string text) {
    return {std::filesystem::current_path() / "map.json", std::move(text)};
}

inline Brush wallBrush(const std::string& texture) {
    return {Brush::Layer::Whole, {{"wall", jsonString(texture)}}};
}

inline Brush floorBrush(const std::string& texture) {
    return {Brush::Layer::Surface, {{"floor", jsonString(texture)}}};
}

inline Brush thingBrush(const std::string& name) {
    return {Brush::Layer::Occupant, {{"thing", jsonString(name)}}};
}

inline const Brush kStartBrush{Brush::Layer::Occupant, {{"start", "true"}}};
inline const Brush kEraser{Brush::Layer::Eraser};

inline void dab(Document& document, Cell cell, const Brush& brush) {
    paint(document, std::array{cell}, brush);
}

inline void paste(Document& document, const Clip& clip, Cell corner) {
    moveCells(document, {}, clip, corner);
}

inline std::vector<std::string> rowsOf(const Document& document) {
    std::vector<std::string> rows;
    for (const Json row : document.grid()) rows.emplace_back(row.isString() ? row.string() : row.source());
    return rows;
}

inline std::string replaced(std::string text, std::string_view part, std::string_view with) {
    REQUIRE(text.find(part) != text.npos);
    return text.replace(text.find(part), part.size(), with);
}

}  // namespace castellan::editor
