#include "tools/editor/panels/inspector/inspector.hpp"

#include <fmt/core.h>

#include "game/content/map_reader.hpp"
#include "tools/editor/document/geometry.hpp"
#include "tools/editor/document/object_edits.hpp"
#include "tools/editor/document/selection_edits.hpp"
#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {
namespace {

/// Wherever they are written, in the legend or in an area. What is typed goes to the whole selection.
void showHeights(Session& session, Form& form, Cell cell, Rect cells) {
    const Level& level = *session.preview().loaded()->level;
    if (!level.cells.contains(cell)) return;
    const Tile& tile = level.map[cell];
    const BySurface<Fixed> heights = heightsOf(tile);
    const BySurface<Fixed> defaults{0, tile.floor + 1, highestCeilingAround(level.map, cell)};
    const bool isOneCell = cells == spanning(cell, cell);
    for (const Surface surface : kSurfaces) {
        if (surface == Surface::Ceiling && tile.shape == Shape::Wall && isOneCell) continue;
        MapKey key = mapKey(kHeightKeys[surface], scope::kCell);
        const std::string byDefault = heightText(defaults[surface]);
        key.byDefault = byDefault;
        form.number({key, heights[surface] == defaults[surface] ? "" : heightText(heights[surface]),
                     [&session, cells, surface](const std::string& value) {
                         const auto height = value.empty()
                                                 ? std::nullopt
                                                 : std::optional(Fixed::nearest(parsed(value)->root().number()));
                         session.edit([=](Document& map) { setHeight(map, {cells, surface}, height); });
                     }});
    }
    ImGui::Separator();
}

void showLooseThing(Session& session, Form& form, int position, const Fields& fields) {
    const Subject thing{fields, [position](Document& map, const std::string& key, const std::string& value) {
                            setItemField(map, "things", position, key, value);
                        }};
    ImGui::PushID(position);
    ImGui::Separator();
    ImGui::AlignTextToFramePadding();
    showText(nameOf(thing.fields), kAccent);
    ImGui::SameLine();
    if (ImGui::Button("Remove")) {
        session.editLater([position](Document& map) {
            removeFromSection(map, "things", [&](int index, Json) { return index == position; });
        });
    }
    showRenaming(session, form, thing.fields);
    showKeys(session, form, thing, scope::kPosition | occupantScopes(definitionsIn(session), thing.fields));
    ImGui::PopID();
}

/// A line for each area that gives the cell something that its own entry does not. A click goes to that area.
void showGivers(Session& session, const std::map<std::string, int>& givers, const Fields& entry) {
    std::map<int, std::string> keysByArea;
    for (const auto& [key, area] : givers) {
        if (!entry.contains(key)) keysByArea[area] += (keysByArea[area].empty() ? "" : ", ") + key;
    }
    for (const auto& [area, keys] : keysByArea) {
        if (clickableRow(area, fmt::format("From area {}: {}", area + 1, keys), kMuted))
            session.tools.chooseArea(session.document(), area);
    }
}

}  // namespace

void CellInspector::survey(Session& session, Rect cells) {
    const Document& document = session.document();
    const Level* level = session.preview().loaded()->level.get();
    if (survey_.revision == document.revision() && survey_.level == level && survey_.cells == cells) return;
    survey_ = {document.revision(), level, cells};
    const Cell corner{cells.x, cells.y};
    const bool isOneCell = cells.size() == Size{1, 1};
    std::set<std::pair<Scopes, Fields>> members;
    for (int position = 0; const Json thing : document.root()["things"]) {
        if (cells.contains(cellOf(thing))) {
            Fields fields = fieldsOf(thing);
            if (isOneCell) survey_.things.emplace_back(position, fields);
            fields.erase("x");
            fields.erase("y");
            members.emplace(occupantScopes(level->definitions, fields), std::move(fields));
        }
        ++position;
    }
    if (isOneCell) {
        survey_.inherited = areaKeysAt(document, corner);
        survey_.givers = areasGivingTo(document, corner);
        return;
    }
    std::vector<bool> isThere(document.entries().size());
    forEachCell(cells, [&](Cell cell) { isThere[document.kindAt(cell)] = true; });
    for (std::size_t kind = 0; const Fields& entry : document.entries()) {
        if (isThere[kind++]) members.emplace(entryScopes(level->definitions, entry), entry);
    }
    for (const MapKey& key : mapKeys()) {
        std::set<std::string> values;
        for (const auto& [scopes, fields] : members) {
            survey_.scopes |= scopes;
            if ((key.scopes & scopes) != 0)
                values.insert(fields.contains(key.name) ? fields.find(key.name)->second : "");
        }
        if (values.size() > 1) survey_.inherited.emplace(key.name, "mixed");
        if (values.size() == 1 && !values.begin()->empty()) survey_.common.emplace(key.name, *values.begin());
    }
}

void CellInspector::showSelection(Session& session, Form& form) {
    const Rect cells = survey_.cells;
    showText(fmt::format("{} x {} cells at ({}, {})", cells.width, cells.height, cells.x, cells.y), kAccent);
    showWrapped("A change goes to all that can take it.", kMuted);
    const Cell focus = session.tools.focus.value_or(Cell{cells.x, cells.y});
    showHeights(session, form, cells.contains(focus) ? focus : Cell{cells.x, cells.y}, cells);
    const auto set = [cells, level = session.preview().loaded()->level](Document& map, const std::string& key,
                                                                        const std::string& value) {
        setInAll(map, level->definitions, cells, key, value);
    };
    showKeys(session, form, {survey_.common, set, survey_.inherited}, survey_.scopes & ~scope::kStart);
}

void CellInspector::showCell(Session& session, Form& form, Cell cell) {
    const Document& document = session.document();
    const Subject entry{document[cell],
                        [cell](Document& map, const std::string& key, const std::string& value) {
                            if (map.contains(cell)) setCell(map, cell, withField(map[cell], key, value));
                        },
                        survey_.inherited};
    showText(fmt::format("{} at ({}, {})", nameOf(entry.fields), cell.x, cell.y), kAccent);
    showGivers(session, survey_.givers, entry.fields);
    showRenaming(session, form, entry.fields);
    showHeights(session, form, cell, spanning(cell, cell));
    showKeys(session, form, entry, entryScopes(definitionsIn(session), entry.fields));
    for (const auto& [position, fields] : survey_.things) showLooseThing(session, form, position, fields);
    if (const Json player = document.root()["player"]; player["x"] && cellOf(player) == cell) {
        ImGui::Separator();
        showText("start", kAccent);
        showSection(session, form, "player", scope::kPlayer);
    }
}

void CellInspector::show(Session& session, Form& form) {
    const Toolbox& tools = session.tools;
    const Rect chosen = tools.selection ? *tools.selection
                        : tools.focus   ? spanning(*tools.focus, *tools.focus)
                                        : Rect();
    const Rect cells = intersection(chosen, rectOf(session.document().size()));
    if (cells.empty())
        return showWrapped("Right-click a cell, or take some with Select, to see and change what is there.", kMuted);
    survey(session, cells);
    ImGui::PushID(cells.y * kGridLimit + cells.x);
    cells.size() == Size{1, 1} ? showCell(session, form, {cells.x, cells.y}) : showSelection(session, form);
    ImGui::PopID();
}

}  // namespace castellan::editor
