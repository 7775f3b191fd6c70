#include "tools/editor/panels/inspector/inspector.hpp"

#include "game/content/map_format.hpp"
#include "tools/editor/document/includes.hpp"
#include "tools/editor/document/object_edits.hpp"
#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {

void showMapInspector(Session& session, Form& form) {
    const Json root = session.document().root();
    Subject map{{}, setSetting};
    for (const MapKey& key : mapKeys()) {
        const bool isShown = (key.scopes & scope::kMap) != 0 && key.type.kind != KeyType::Compound;
        if (isShown && root[key.name]) map.fields.emplace(key.name, formatEntry(root[key.name]));
    }
    showKeys(session, form, map, scope::kMap);
    showRenaming(session, form, map.fields);

    ImGui::Separator();
    showIncludes(session, form, root, session.ownFiles().includes, [&session](const std::string& file, bool wanted) {
        session.edit([=](Document& changed) {
            wanted ? addInclude(changed, file) : changed.splice(removingInclude(changed.root(), file));
        });
    });
    ImGui::Separator();
    const bool isLit = root["lighting"].isObject();
    form.flag({mapKey("lighting", scope::kMap), isLit ? "true" : "", [&session](const std::string& on) {
                   session.edit([on](Document& changed) {
                       setSetting(changed, "lighting", on.empty() ? "" : R"({"ambient": 0.7, "fog": 24})");
                   });
               }});
    if (isLit) showSection(session, form, "lighting", scope::kLighting);
    ImGui::Separator();
    showSection(session, form, "kit", scope::kKit);
    ImGui::Separator();
    showText("Status bar", kAccent);
    showSection(session, form, "status-bar", scope::kStatusBar);
}

}  // namespace castellan::editor
