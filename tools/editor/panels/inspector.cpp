#include "tools/editor/panels/workbench.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/content/map_format.hpp"
#include "game/content/map_reader.hpp"
#include "tools/editor/brushes/catalogue.hpp"
#include "tools/editor/document/cell_edits.hpp"
#include "tools/editor/document/links.hpp"
#include "tools/editor/document/object_edits.hpp"
#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {
namespace {

/// An object in the map, with the way to change one of its keys.
struct Subject {
    Fields fields;
    std::function<void(const std::string& key, const std::string& value)> set;
    Fields inherited;  ///< From areas. They are shown in place of the defaults.
};

const Definitions& definitionsIn(Session& session) {
    return session.preview().loaded()->level->definitions;
}

template <class Names>
std::vector<std::string> asJson(const Names& names) {
    std::vector<std::string> values;
    for (const auto& name : names) values.push_back(jsonString(name));
    return values;
}

void showField(Session& session, Form& form, const Field& field) {
    const KeyType::Kind kind = field.key.type.kind;
    const auto names = [&] {
        std::vector<std::string> all;
        if (kind == KeyType::Texture || kind == KeyType::Ceiling) all = imagesBeside(session.document().file());
        if (kind == KeyType::Ceiling) all.emplace_back("sky");
        if (kind == KeyType::Signal || kind == KeyType::Signals) all = namesIn(session.document(), NameKind::Signal);
        if (kind == KeyType::Place) all = namesIn(session.document(), NameKind::Place);
        std::ranges::move(namesOfKind(kind, definitionsIn(session)), std::back_inserter(all));
        return all;
    };
    switch (kind) {
        case KeyType::Flag: return form.flag(field);
        case KeyType::Integer:
        case KeyType::Number: return form.number(field);
        case KeyType::Text:
        case KeyType::File: return form.text(field);
        case KeyType::Angle: return form.angle(field);
        case KeyType::Word: return form.choice(field, asJson(field.key.type.words));
        case KeyType::Exit: return form.choice(field, {"true", jsonString("secret")});
        case KeyType::Item:
        case KeyType::Key: return form.choice(field, asJson(names()));
        case KeyType::Compound: return;
        default: return form.name(field, names);
    }
}

void showKey(Session& session, Form& form, const Subject& subject, MapKey key) {
    // Outside the grid, a thing could not be clicked again.
    const Size size = session.document().size();
    if ((key.scopes & scope::kPosition) != 0)
        key.type = {KeyType::Number, 0, 1.0 * (key.name == "x" ? size.width : size.height)};
    const std::string name(key.name);
    if (subject.inherited.contains(name) && name != "dim") key.byDefault = subject.inherited.at(name);
    const auto found = subject.fields.find(name);
    showField(session, form,
              {key, found == subject.fields.end() ? "" : found->second,
               [set = subject.set, name](const std::string& value) { set(name, value); }});
}

void showKeys(Session& session, Form& form, const Subject& subject, Scopes scopes) {
    for (const MapKey& key : mapKeys()) {
        if ((key.scopes & scopes) == 0 || isHeightKey(key.name)) continue;
        if (key.name != "dim" || (scopes & scope::kWall) != 0) showKey(session, form, subject, key);
        if (key.name == "side" && (subject.fields.contains("side") || subject.fields.contains("dim")))
            showKey(session, form, subject, mapKey("dim", scopes));
    }
}

Scopes occupantScopes(Session& session, const Fields& entry) {
    const Definitions& definitions = definitionsIn(session);
    const DefinitionId id = definitions.find(lowerCase(stringIn(entry, "thing")));
    Scopes scopes = isSet(entry, "start") ? scope::kStart : 0;
    if (id != kNoDefinition && definitions[id].category == Category::Enemy) scopes |= scope::kEnemy;
    if (entry.contains("thing")) scopes |= scope::kNamed;
    if (entry.contains("sprite")) scopes |= scope::kSprite | scope::kScenery;
    if (entry.contains("mesh")) scopes |= scope::kMesh | scope::kScenery;
    return scopes;
}

Scopes cellScope(const Fields& entry) {
    if (isWall(entry)) return scope::kWall;
    const PanelKind* panel = panelKindOf([&](const std::string& key) { return entry.contains(key); });
    if (panel != nullptr) return panel->scope;
    return scope::kOpen | (entry.contains("place") ? scope::kPlace : 0) |
           (entry.contains("hazard") ? scope::kHazard : 0);
}

/// A row for each signal and place that the object names.
void showRenaming(Session& session, Form& form, const Fields& fields) {
    for (const NameKind kind : {NameKind::Signal, NameKind::Place}) {
        for (const std::string& name : namesIn(fields, kind)) {
            const MapKey key{kind == NameKind::Signal ? "rename-signal" : "rename-place",
                             0,
                             {KeyType::Text},
                             "",
                             "Changes this name everywhere in the map."};
            ImGui::PushID(name.c_str());
            form.text({key, jsonString(name), [&session, kind, name](const std::string& value) {
                           renameEverywhere(session.document(), kind, name, shownOf(value));
                       }});
            ImGui::PopID();
        }
    }
}

/// Wherever they are written, in the legend or in an area. What is typed goes to the whole selection.
void showHeights(Session& session, Form& form, Cell cell) {
    const Level& level = *session.preview().loaded()->level;
    if (!level.cells.contains(cell)) return;
    const Tile& tile = level.map[cell];
    const Rect cells =
        session.tools.selection.value_or(Rect()).contains(cell) ? *session.tools.selection : spanning(cell, cell);
    const BySurface<Fixed> heights{tile.floor, tile.ceiling, tile.top};
    const BySurface<Fixed> defaults{0, tile.floor + 1, highestCeilingAround(level.map, cell)};
    const bool isOneCell = cells == spanning(cell, cell);
    if (!isOneCell) showText(fmt::format("Heights go to all {} x {} cells", cells.width, cells.height), kMuted);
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
                         setHeight(session.document(), {cells, surface}, height);
                     }});
    }
    ImGui::Separator();
}

void showLooseThing(Session& session, Form& form, int position, Json json) {
    const Subject thing{fieldsOf(json), [&session, position](const std::string& key, const std::string& value) {
                            setThingField(session.document(), position, key, value);
                        }};
    ImGui::PushID(position);
    ImGui::Separator();
    ImGui::AlignTextToFramePadding();
    showText(nameOf(thing.fields), kAccent);
    ImGui::SameLine();
    if (ImGui::Button("Remove")) {
        session.later([&session, position] {
            removeFromSection(session.document(), "things", [&](int index, Json) { return index == position; });
        });
    }
    showRenaming(session, form, thing.fields);
    showKeys(session, form, thing, scope::kPosition | occupantScopes(session, thing.fields));
    ImGui::PopID();
}

void showSection(Session& session, Form& form, const char* section, Scopes scopes) {
    const auto set = [&session, section](const std::string& key, const std::string& value) {
        setSettingField(session.document(), section, key, value);
    };
    ImGui::PushID(section);
    showKeys(session, form, {fieldsOf(session.document().root()[section]), set}, scopes);
    ImGui::PopID();
}

}  // namespace

void showCellInspector(Session& session, Form& form) {
    const Document& document = session.document();
    if (!session.tools.focus) {
        return showWrapped("Right-click a cell, or click it with Select, to see and change what is in it.", kMuted);
    }
    const Cell cell = *session.tools.focus;
    const Subject entry{document[cell],
                        [&session, cell](const std::string& key, const std::string& value) {
                            if (!session.document().contains(cell)) return;
                            Fields changed = session.document()[cell];
                            changed[key] = value;
                            if (value.empty()) changed.erase(key);
                            setCell(session.document(), cell, changed);
                        },
                        areaKeysAt(document, cell)};
    ImGui::PushID(cell.y * kGridLimit + cell.x);
    showText(fmt::format("{} at ({}, {})", nameOf(entry.fields), cell.x, cell.y), kAccent);
    showRenaming(session, form, entry.fields);
    showHeights(session, form, cell);
    showKeys(session, form, entry, cellScope(entry.fields) | occupantScopes(session, entry.fields));
    int position = 0;
    for (const Json thing : document.root()["things"]) {
        if (cellOf(thing) == cell) showLooseThing(session, form, position, thing);
        ++position;
    }
    if (const Json player = document.root()["player"]; player["x"] && cellOf(player) == cell) {
        ImGui::Separator();
        showText("start", kAccent);
        showSection(session, form, "player", scope::kPlayer);
    }
    ImGui::PopID();
}

void showMapInspector(Session& session, Form& form) {
    const Json root = session.document().root();
    Subject map{{}, [&session](const std::string& key, const std::string& value) {
                    setSetting(session.document(), key, value);
                }};
    for (const MapKey& key : mapKeys()) {
        const bool isShown = (key.scopes & scope::kMap) != 0 && key.type.kind != KeyType::Compound;
        if (isShown && root[key.name]) map.fields.emplace(key.name, formatEntry(root[key.name]));
    }
    showKeys(session, form, map, scope::kMap);
    showRenaming(session, form, map.fields);

    ImGui::Separator();
    const bool isLit = root["lighting"].isObject();
    form.flag({mapKey("lighting", scope::kMap), isLit ? "true" : "", [&session](const std::string& on) {
                   setSetting(session.document(), "lighting", on.empty() ? "" : R"({"ambient": 0.7, "fog": 24})");
               }});
    if (isLit) showSection(session, form, "lighting", scope::kLighting);
    ImGui::Separator();
    showSection(session, form, "kit", scope::kKit);
}

}  // namespace castellan::editor
