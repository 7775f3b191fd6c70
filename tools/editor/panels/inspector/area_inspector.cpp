#include "tools/editor/panels/inspector/inspector.hpp"

#include <fmt/core.h>

#include "tools/editor/document/object_edits.hpp"
#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {
namespace {

constexpr int kMostAreasListed = 200;

void listAreas(Session& session) {
    showWrapped("An area gives a rectangle its floor, ceiling, heights or light. Drag one out with the Area tool.",
                kMuted);
    for (int position = 0; const Json area : session.document().root()["areas"]) {
        const Rect cells = cellsOfArea(area);
        const std::string row =
            fmt::format("{}: {} x {} at ({}, {})", position + 1, cells.width, cells.height, cells.x, cells.y);
        if (clickableRow(position, row)) session.tools.chooseArea(session.document(), position);
        if (++position == kMostAreasListed) break;
    }
}

}  // namespace

void showAreaInspector(Session& session, Form& form) {
    const Json area = session.tools.area ? session.document().root()["areas"].at(*session.tools.area) : Json();
    if (!area.isObject()) return listAreas(session);
    const int position = *session.tools.area;
    ImGui::PushID(position);
    ImGui::AlignTextToFramePadding();
    showText(fmt::format("Area {}", position + 1), kAccent);
    ImGui::SameLine();
    if (ImGui::Button("Remove")) {
        session.tools.area.reset();
        session.editLater([position](Document& map) { removeArea(map, position); });
    }
    const Subject subject{fieldsOf(area), [position](Document& map, const std::string& key, const std::string& value) {
                              if (!value.empty() || mapKey(key, scope::kArea).byDefault != kRequired)
                                  setItemField(map, "areas", position, key, value);
                          }};
    for (const MapKey& key : mapKeys()) {
        if ((key.scopes & scope::kArea) != 0) showKey(session, form, subject, key);
    }
    ImGui::PopID();
}

}  // namespace castellan::editor
