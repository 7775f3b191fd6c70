#include "tools/editor/document/areas.hpp"

#include <utility>

#include "engine/core/text.hpp"
#include "game/content/map_keys.hpp"
#include "tools/editor/document/geometry.hpp"
#include "tools/editor/document/object_edits.hpp"

namespace castellan::editor {
namespace {

using AreaTexts = std::vector<AreaText>;

constexpr std::array kRectKeys{std::pair{"x", &Rect::x}, std::pair{"y", &Rect::y}, std::pair{"width", &Rect::width},
                               std::pair{"height", &Rect::height}};

AreaText areaTextOf(Json json) {
    AreaText area{cellsOfArea(json), fieldsOf(json)};
    for (const auto& [key, member] : kRectKeys) area.fields.erase(key);
    return area;
}

Fields allFieldsOf(AreaText area) {
    for (const auto& [key, member] : kRectKeys) area.fields[key] = numberText(area.cells.*member);
    return std::move(area.fields);
}

AreaText movedBy(AreaText area, Cell by) {
    area.cells.x += by.x;
    area.cells.y += by.y;
    return area;
}

/// Joins those that together make one area. They must not overlap.
AreaTexts joined(AreaTexts parts) {
    const auto cellsIn = [](Rect rect) { return std::int64_t{rect.width} * rect.height; };
    for (auto a = parts.begin(); a != parts.end(); ++a) {
        for (auto b = a + 1; b != parts.end(); ++b) {
            const Rect both = enclosing(a->cells, b->cells);
            if (cellsIn(both) != cellsIn(a->cells) + cellsIn(b->cells)) continue;
            for (const AreaText& whole : {AreaText{both, a->fields}, AreaText{both, b->fields}}) {
                if (cropped(whole, a->cells) != *a || cropped(whole, b->cells) != *b) continue;
                *a = whole;
                parts.erase(b);
                return joined(std::move(parts));
            }
        }
    }
    return parts;
}

/// Each area becomes the parts that `reshape` gives. They keep its place in the list, where a later one wins.
std::vector<AreaLine> reshaped(const Document& document, const std::function<AreaTexts(const AreaText&)>& reshape) {
    std::vector<AreaLine> lines;
    int position = 0;
    for (const AreaText& area : areasOf(document)) {
        int line = position++;
        for (AreaText& part : area.cells.empty() ? AreaTexts{area} : reshape(area)) {
            lines.push_back({std::move(part), std::exchange(line, kNewLine)});
        }
    }
    return lines;
}

void setChangedKeys(Splices& splices, Json json, const AreaText& area) {
    const AreaText old = areaTextOf(json);
    if (old == area) return;
    static const std::vector<std::string_view> kOrder = keyNames(scope::kArea);
    const Fields before = allFieldsOf(old);
    const Fields after = allFieldsOf(area);
    for (const std::string_view key : kOrder) {
        const auto value = after.find(key);
        if (value == after.end() || (before.contains(key) && before.find(key)->second == value->second)) continue;
        setMember(splices, json, key, value->second, kOrder);
    }
}

/// For each position in the list: what it is to be, or null.
void removeUnwanted(Document& document, std::span<const AreaText* const> wanted) {
    const Json list = document.root()["areas"];
    Splices splices;
    removeItems(splices, list, [&](int position, Json) { return wanted[position] == nullptr; });
    auto next = wanted.begin();
    for (const Json json : list) {
        const AreaText* area = *next++;
        if (area == nullptr || area->cells.empty() || json.size() <= std::ssize(area->fields) + 4) continue;
        const Fields kept = allFieldsOf(*area);
        removeItems(splices, json, [&](int, Json value) {
            return !kept.contains(value.key().string()) && !kept.contains(lowerCase(value.key().string()));
        });
    }
    if (splices.empty()) return;
    document.splice(std::move(splices));
    const bool isBlank = document.root()["areas"].source().find_first_not_of("[] \t\r\n") == std::string_view::npos;
    if (isBlank) setSetting(document, "areas", "");
}

}  // namespace

Rect cellsOfArea(Json area) {
    Rect rect;
    for (const auto& [key, member] : kRectKeys) {
        if (!area[key].isNumber()) return {};
        rect.*member = wholePart(area[key]);
    }
    return rect;
}

AreaText areaAt(const Document& document, int position) {
    return areaTextOf(document.root()["areas"].at(position));
}

std::vector<int> areasAt(const Document& document, Cell cell) {
    std::vector<int> found;
    for (int position = 0; const Json area : document.root()["areas"]) {
        if (cellsOfArea(area).contains(cell)) found.insert(found.begin(), position);
        ++position;
    }
    return found;
}

std::map<std::string, int> areasGivingTo(const Document& document, Cell cell) {
    std::map<std::string, int> givers;
    for (int position = 0; const Json area : document.root()["areas"]) {
        for (const auto& [key, value] : cellsOfArea(area).contains(cell) ? areaTextOf(area).fields : Fields())
            givers[key] = position;
        ++position;
    }
    return givers;
}

void addArea(Document& document, const AreaText& area) {
    addToSection(document, "areas", std::array{textOf(allFieldsOf(area))});
}

void moveArea(Document& document, int position, Rect cells) {
    const Json json = document.root()["areas"].at(position);
    Splices splices;
    if (json.isObject()) setChangedKeys(splices, json, {cells, areaTextOf(json).fields});
    document.splice(std::move(splices));
}

void removeArea(Document& document, int position) {
    if (document.root()["areas"].size() == 1 && position == 0) return setSetting(document, "areas", "");
    removeFromSection(document, "areas", [&](int index, Json) { return index == position; });
}

std::vector<AreaText> areasOf(const Document& document) {
    AreaTexts areas;
    if (!document.root()["areas"].isArray()) return areas;
    for (const Json area : document.root()["areas"]) areas.push_back(areaTextOf(area));
    return areas;
}

void setAreas(Document& document, std::span<const AreaLine> lines) {
    auto next = lines.begin();
    std::vector<const AreaText*> wanted;  // By position in the list, once it has the new lines.
    const auto takeNewLines = [&] {
        std::vector<std::string> texts;
        for (; next != lines.end() && next->position == kNewLine; ++next) {
            texts.push_back(textOf(allFieldsOf(next->area)));
            wanted.push_back(&next->area);
        }
        return texts;
    };
    const Json list = document.root()["areas"];
    if (!list.isArray() || list.size() == 0) return addToSection(document, "areas", takeNewLines());
    Splices splices;
    insertItems(splices, list, 0, takeNewLines(), true);
    int position = 0;
    for (const Json json : list) {
        const bool stays = next != lines.end() && next->position == position;
        wanted.push_back(stays ? &next->area : nullptr);
        if (stays) setChangedKeys(splices, json, next++->area);
        insertItems(splices, list, ++position, takeNewLines(), true);
    }
    document.edit([&] {
        document.splice(std::move(splices));
        removeUnwanted(document, wanted);
    });
}

Fields areaKeysAt(const Document& document, Cell cell) {
    Fields keys;
    for (const Json area : document.root()["areas"]) {
        if (!cellsOfArea(area).contains(cell)) continue;
        for (auto& [key, value] : areaTextOf(area).fields) keys[key] = std::move(value);
    }
    return keys;
}

AreaText cropped(AreaText area, Rect bounds) {
    const Rect whole = std::exchange(area.cells, intersection(area.cells, bounds));
    const std::optional<Face> up = faceIn(area.fields, "stairs");
    if (!up || area.cells.empty()) return area;
    const std::array rowsCutFromFoot{whole.bottom() - area.cells.bottom(), area.cells.x - whole.x,
                                     area.cells.y - whole.y, whole.right() - area.cells.right()};
    if (const int rows = rowsCutFromFoot[indexOf(*up)]; rows > 0) {
        const double foot = numberIn(area.fields, "floor-height").value_or(0);
        area.fields["floor-height"] = heightText(Fixed::nearest(foot + rows * static_cast<double>(kHighestStep)));
    }
    return area;
}

std::vector<Rect> without(Rect whole, Rect hole) {
    const Rect cut = intersection(whole, hole);
    std::vector<Rect> around{{whole.x, whole.y, whole.width, cut.y - whole.y},
                             {whole.x, cut.y, cut.x - whole.x, cut.height},
                             {cut.right(), cut.y, whole.right() - cut.right(), cut.height},
                             {whole.x, cut.bottom(), whole.width, whole.bottom() - cut.bottom()}};
    if (cut.empty()) around = {whole};
    std::erase_if(around, std::mem_fn(&Rect::empty));
    return around;
}

std::vector<AreaPiece> areasIn(const Document& document, Rect bounds) {
    std::vector<AreaPiece> pieces;
    for (const AreaText& area : areasOf(document)) {
        const AreaText inside = cropped(area, bounds);
        if (!inside.cells.empty()) pieces.push_back({movedBy(inside, {-bounds.x, -bounds.y}), area});
    }
    return pieces;
}

void replaceAreas(Document& document, Rect vacated, Rect target, std::span<const AreaPiece> pieces) {
    const Rect grid = rectOf(document.size());
    const Rect reach = intersection(target.empty() ? grown(vacated, 1) : enclosing(vacated, target), grid);
    const auto landing = [&](const AreaPiece& piece) {
        return cropped(movedBy(piece.area, {target.x, target.y}), grid);
    };
    // On the target only the order of the pieces matters, so each can rejoin the area that it was cut from.
    auto next = pieces.begin();
    std::vector<AreaLine> lines = reshaped(document, [&](const AreaText& area) {
        const AreaText inside = cropped(area, grid);
        AreaTexts parts;
        for (const Rect left : without(inside.cells, intersection(inside.cells, reach) == reach ? Rect() : vacated)) {
            for (const Rect part : without(left, target)) parts.push_back(cropped(area, part));
        }
        if (next != pieces.end() && next->cutFrom == area) parts.push_back(landing(*next++));
        std::erase_if(parts, [](const AreaText& part) { return part.cells.empty(); });
        parts = joined(std::move(parts));
        return (inside.cells.empty() && parts.empty()) || parts == AreaTexts{inside} ? AreaTexts{area} : parts;
    });
    for (; next != pieces.end(); ++next) {
        if (!landing(*next).cells.empty()) lines.push_back({landing(*next)});
    }
    setAreas(document, lines);
}

void reframeAreas(Document& document, Rect bounds) {
    setAreas(document, reshaped(document, [&](const AreaText& area) {
                 const AreaText kept = cropped(area, bounds);
                 return kept.cells.empty() ? AreaTexts() : AreaTexts{movedBy(kept, {-bounds.x, -bounds.y})};
             }));
}

}  // namespace castellan::editor
