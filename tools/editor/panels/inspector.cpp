#include "tools/editor/panels/inspector.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/content/built_in.hpp"
#include "game/content/map_format.hpp"
#include "game/content/map_reader.hpp"
#include "tools/editor/brushes/own_images.hpp"
#include "tools/editor/document/cell_edits.hpp"
#include "tools/editor/document/object_edits.hpp"
#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {
namespace {

/// Of a light's radius, and of the height and lift of scenery.
constexpr double kMostCells = 64;

/// An object in the map, with the way to change one of its keys.
struct Subject {
    Fields fields;
    std::function<void(const std::string& key, const std::string& value)> set;

    Field operator()(const char* key, const char* label, const char* tip) const {
        const auto found = fields.find(key);
        return {label, tip, found == fields.end() ? "" : found->second,
                [set = set, key](const std::string& value) { set(key, value); }};
    }
};

std::function<std::vector<std::string>()> textureNames(Session& session, const char* extra = nullptr) {
    return [&session, extra] {
        std::vector<std::string> names = imagesBeside(session.document().file());
        if (extra != nullptr) names.emplace_back(extra);
        std::ranges::copy(builtInNames(Media::Texture), std::back_inserter(names));
        return names;
    };
}

template <class Wanted>
std::vector<std::string> definitionNames(const Definitions& definitions, std::vector<std::string> names,
                                         Wanted wanted) {
    for (const Definition& definition : definitions.all) {
        if (!definition.name.empty() && wanted(definition)) names.push_back(definition.name);
    }
    return names;
}

void showOccupant(Session& session, Form& form, const Subject& of) {
    const Definitions& definitions = session.preview().stage()->level->definitions;
    const DefinitionId id = definitions.find(lowerCase(stringIn(of.fields, "thing")));
    const bool isEnemy = id != kNoDefinition && definitions[id].category == Category::Enemy;
    if (of.fields.contains("thing")) {
        form.name(
            of("thing", "Thing", "An enemy, item or piece of scenery"),
            [&] { return definitionNames(definitions, {}, std::mem_fn(&Definition::placeable)); }, "");
    }
    if (of.fields.contains("sprite")) form.name(of("sprite", "Sprite", "A texture"), textureNames(session), "");
    if (of.fields.contains("mesh"))
        form.name(
            of("mesh", "Mesh", "A name or a model file"), [] { return builtInNames(Media::Mesh); }, "");
    if (isEnemy || isSet(of.fields, "start") || of.fields.contains("mesh")) {
        form.angle(of("angle", "Facing", "A compass word, or degrees clockwise from east"));
    }
    if (isEnemy) {
        form.flag(of("ambush", "Ambush", "Deaf to shots: it waits until it sees the player"));
        form.flag(of("patrol", "Patrol", "Walks straight on, turning at turning points"));
        form.choice(of("drops", "Drops", "What it leaves when it dies"),
                    definitionNames(definitions, {"the usual", "nothing"}, [](const Definition& definition) {
                        return definition.category == Category::Item;
                    }));
    }
    if (of.fields.contains("sprite") || of.fields.contains("mesh")) {
        form.number(of("height", "Height", "In cells"), 0.01, kMostCells, "1");
        form.number(of("lift", "Lift", "Cells above the floor"), -kMostCells, kMostCells, "0");
        form.flag(of("solid", "Solid", "Bars its cell"));
    }
    if (of.fields.contains("mesh")) form.number(of("spin", "Spin", "Degrees a second"), -3600, 3600, "0");
    if (of.fields.contains("thing") || of.fields.contains("sprite") || of.fields.contains("mesh")) {
        form.choice(of("difficulty", "Appears on", "The lowest difficulty that has it"),
                    std::array<std::string, 3>{"all", "medium", "hard"});
    }
}

void showStructure(Session& session, Form& form, const Subject& of) {
    const auto textures = textureNames(session);
    if (isWall(of.fields)) {
        form.name(of("wall", "Wall", "A name, an image file or #rrggbb"), textures, "as its neighbour");
        form.flag(of("push", "Pushwall", "Slides two cells when it is used: a secret"));
        for (const auto& [key, label] : {std::pair{"north", "North face"},
                                         {"east", "East face"},
                                         {"south", "South face"},
                                         {"west", "West face"}}) {
            if (of.fields.contains(key))
                form.name(of(key, label, "Replaces the face that looks that way"), textures, "");
        }
    } else if (of.fields.contains("door")) {
        form.name(of("door", "Door", "Its texture"), textures, "");
        form.choice(of("key", "Key", "The item that unlocks it"),
                    definitionNames(session.preview().stage()->level->definitions, {"none"},
                                    [](const Definition& definition) { return definition.item.key; }));
    } else if (of.fields.contains("grate")) {
        form.name(of("grate", "Grate", "Its texture"), textures, "");
    }
    if (of.fields.contains("turn")) form.angle(of("turn", "Turn", "Where patrols go on from here"));
    if (!isWall(of.fields)) {
        form.name(of("floor", "Floor", "A name, an image file or #rrggbb"), textures, "the map's");
        form.name(of("ceiling", "Ceiling", "A texture, or sky"), textureNames(session, "sky"), "the map's");
    }
    Field exit = of("exit", "Exit", "A wall is used, and a floor is walked onto");
    if (exit.value == "true") exit.value = "\"normal\"";
    exit.set = [set = exit.set](const std::string& value) { set(value == "\"normal\"" ? "true" : value); };
    form.choice(exit, std::array<std::string, 3>{"none", "normal", "secret"});
}

void showGlowAndText(Form& form, const Subject& of) {
    form.number(of("light", "Light", "A radius in cells; it shows once the map has lighting"), 0, kMostCells, "none");
    form.text(of("text", "Text", "Shown when the wall is used or the cell is first entered"));
}

void showLooseThing(Session& session, Form& form, int position, Json thing) {
    const Subject of{fieldsOf(thing), [&session, position](const std::string& key, const std::string& value) {
                         setThingField(session.document(), position, key, value);
                     }};
    ImGui::PushID(position);
    ImGui::Separator();
    ImGui::AlignTextToFramePadding();
    showText(nameOf(of.fields), kAccent);
    ImGui::SameLine();
    if (ImGui::Button("Remove")) {
        session.later([&session, position] {
            removeFromSection(session.document(), "things", [&](int index, Json) { return index == position; });
        });
    }
    form.number(of("x", "X", "Cells east"), 0, session.document().size().width);
    form.number(of("y", "Y", "Cells south"), 0, session.document().size().height);
    showOccupant(session, form, of);
    showGlowAndText(form, of);
    ImGui::PopID();
}

Subject settingsOf(Session& session, const char* section) {
    return {fieldsOf(session.document().root()[section]),
            [&session, section](const std::string& key, const std::string& value) {
                setSettingField(session.document(), section, key, value);
            }};
}

}  // namespace

void showCellInspector(Session& session, Form& form) {
    const Document& document = session.document();
    if (!session.tools.focus || session.preview().stage() == nullptr) {
        return showWrapped("Right-click a cell, or click it with Select (M), to see and change what is in it.", kMuted);
    }
    const Cell cell = *session.tools.focus;
    const Subject of{document[cell], [&session, cell](const std::string& key, const std::string& value) {
                         if (!session.document().contains(cell)) return;
                         Fields entry = session.document()[cell];
                         entry[key] = value;
                         if (value.empty()) entry.erase(key);
                         setCell(session.document(), cell, entry);
                     }};
    ImGui::PushID(cell.y * kGridLimit + cell.x);
    showText(fmt::format("{} at ({}, {})", nameOf(of.fields), cell.x, cell.y), kAccent);
    showOccupant(session, form, of);
    showStructure(session, form, of);
    showGlowAndText(form, of);
    int position = 0;
    for (const Json thing : document.root()["things"]) {
        if (cellOf(thing) == cell) showLooseThing(session, form, position, thing);
        ++position;
    }
    if (const Json player = document.root()["player"]; player["x"] && cellOf(player) == cell) {
        ImGui::Separator();
        form.angle(
            settingsOf(session, "player")("angle", "Start faces", "A compass word, or degrees clockwise from east"));
    }
    ImGui::PopID();
}

void showMapInspector(Session& session, Form& form) {
    const Json root = session.document().root();
    const auto setting = [&](const char* key, const char* label, const char* tip) {
        return Field{label, tip, root[key] ? formatEntry(root[key]) : "",
                     [&session, key](const std::string& value) { setSetting(session.document(), key, value); }};
    };
    form.text(setting("name", "Name", "Shown when the level begins"));
    form.name(
        setting("music", "Music", "A name or a sound file"), [] { return builtInNames(Media::Music); }, "none");
    form.number(setting("par", "Par", "The time to beat, in seconds"), 1, 86400, "none");
    form.name(setting("floor", "Floor", "A name, an image file or #rrggbb"), textureNames(session), "grey");
    form.name(setting("ceiling", "Ceiling", "A texture, or sky"), textureNames(session, "sky"), "grey");
    form.name(setting("sky", "Sky", "Shows wherever the ceiling is sky"), textureNames(session), "mountains");

    ImGui::Separator();
    const bool isLit = root["lighting"].isObject();
    form.flag({"Lighting", "Without it, everything is at full brightness", isLit ? "true" : "",
               [&session](const std::string& on) {
                   setSetting(session.document(), "lighting", on.empty() ? "" : R"({"ambient": 0.7, "fog": 24})");
               }});
    if (isLit) {
        const Subject lighting = settingsOf(session, "lighting");
        form.number(lighting("ambient", "Ambient", "The light away from lamps, from 0 to 1"), 0, 1, "1");
        form.number(lighting("fog", "Fog", "Cells to full dark"), 1, 1024, "none");
    }
    ImGui::Separator();
    const Subject kit = settingsOf(session, "kit");
    form.number(kit("health", "Health", "At the start, in place of what the player carries"), 1, kMaxHealth,
                "as carried");
    form.number(kit("ammo", "Ammunition", "At the start, in place of what the player carries"), 0, kMaxAmmo,
                "as carried");
}

}  // namespace castellan::editor
