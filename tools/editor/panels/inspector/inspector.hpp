#pragma once

#include "tools/editor/panels/inspector/keys.hpp"

// The pages of the inspector.
namespace castellan::editor {

/// The selection, or else the cell that was last clicked and each thing that stands in it.
class CellInspector {
public:
    void show(Session& session, Form& form);

private:
    /// Making it looks through the whole selection and every thing, so it is kept until the map or selection changes.
    struct Survey {
        int revision = -1;
        const Level* level = nullptr;
        Rect cells;
        Scopes scopes = 0;
        Fields common;
        Fields inherited;
        std::map<std::string, int> givers;
        std::vector<std::pair<int, Fields>> things;  ///< Of a single cell, with their positions in the list.
    };

    void survey(Session& session, Rect cells);
    void showSelection(Session& session, Form& form);
    void showCell(Session& session, Form& form, Cell cell);

    Survey survey_;
};

void showAreaInspector(Session& session, Form& form);

/// The map's own settings.
void showMapInspector(Session& session, Form& form);

/// The campaign that the map is in: its levels, their order and its story.
class CampaignPanel {
public:
    void show(Session& session, Form& form);

private:
    void showLevel(Session& session, Form& form, int level);

    int chosen_ = 0;
    int mapsOpened_ = 0;
};

}  // namespace castellan::editor
