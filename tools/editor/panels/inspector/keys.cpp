#include "tools/editor/panels/inspector/keys.hpp"

#include <algorithm>

#include "tools/editor/document/includes.hpp"
#include "tools/editor/document/object_edits.hpp"
#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {
namespace {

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
        if (kind == KeyType::Texture || kind == KeyType::Ceiling) all = session.ownFiles().images;
        if (kind == KeyType::Mesh) all = session.ownFiles().models;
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

}  // namespace

const Definitions& definitionsIn(Session& session) {
    return session.preview().loaded()->level->definitions;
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
               [&session, set = subject.set, name](const std::string& value) {
                   session.edit([=](Document& map) { set(map, name, value); });
               }});
}

void showKeys(Session& session, Form& form, const Subject& subject, Scopes scopes) {
    for (const MapKey& key : mapKeys()) {
        if ((key.scopes & scopes) == 0 || isHeightKey(key.name)) continue;
        if (key.name != "dim" || (scopes & scope::kWall) != 0) showKey(session, form, subject, key);
        if (key.name == "side" && (subject.fields.contains("side") || subject.fields.contains("dim")))
            showKey(session, form, subject, mapKey("dim", scopes));
    }
}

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
                           session.edit([=](Document& map) { renameEverywhere(map, kind, name, shownOf(value)); });
                       }});
            ImGui::PopID();
        }
    }
}

void showSection(Session& session, Form& form, const char* section, Scopes scopes) {
    const auto set = [section](Document& map, const std::string& key, const std::string& value) {
        setSettingField(map, section, key, value);
    };
    ImGui::PushID(section);
    showKeys(session, form, {fieldsOf(session.document().root()[section]), set}, scopes);
    ImGui::PopID();
}

void showIncludes(Session& session, Form& form, Json root, const std::vector<std::string>& offered,
                  const std::function<void(const std::string& file, bool wanted)>& include) {
    for (int row = 0; const std::string& file : includesIn(root)) {
        ImGui::PushID(row++);
        if (ImGui::SmallButton("Remove")) session.later([include, file] { include(file, false); });
        ImGui::SameLine();
        showText(file);
        ImGui::PopID();
    }
    MapKey key = mapKey("include", root["levels"] ? scope::kCampaign : scope::kMap);
    key.byDefault = "add a file";
    form.name({key, "",
               [include](const std::string& value) {
                   if (!value.empty()) include(shownOf(value), true);
               }},
              [&] { return offered; });
}

}  // namespace castellan::editor
