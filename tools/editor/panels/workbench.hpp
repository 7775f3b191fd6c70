#pragma once

#include "tools/editor/panels/dialogs/dialogs.hpp"
#include "tools/editor/panels/inspector/form.hpp"
#include "tools/editor/panels/inspector/inspector.hpp"
#include "tools/editor/panels/menus.hpp"
#include "tools/editor/panels/plan_panel.hpp"
#include "tools/editor/panels/view_panel.hpp"

namespace castellan::editor {

/// What only the screen can do.
struct ScreenActions {
    std::function<void(std::optional<Camera> from, bool byBot)> play;
    Task playCampaign;
    Task leave;
};

/// All the panels, laid out over the window.
class Workbench {
public:
    Workbench(Session& session, ScreenActions actions);

    /// One ImGui frame.
    void show(const Context& context, const ImGuiLayer& keys, double elapsedSeconds);
    /// What is half typed goes into the document.
    void finishTyping() { form_.settle(true); }

private:
    enum class Page : std::uint8_t { Cell, Area, Map, Campaign };

    std::vector<MenuItem> menuItems();
    void addFileItems(std::vector<MenuItem>& items);
    void addEditItems(std::vector<MenuItem>& items);
    void addToolItems(std::vector<MenuItem>& items);
    void addViewItems(std::vector<MenuItem>& items);
    void addPlayItems(std::vector<MenuItem>& items);
    Camera cameraHere() const;

    void showPanels(const Context& context);
    void showPicture(const Context& context, bool isPlan, float height);
    void showInspectors();

    Session& session_;
    ScreenActions actions_;
    Form form_;
    BrushPanel brushes_;
    PlanPanel plan_;
    ViewPanel view_;
    Dialogs dialogs_;
    bool viewIsLarge_ = false;
    float sideShare_ = 0.3F;  ///< Of the window's width.
    Page page_;
    int inspections_ = 0;
    CellInspector cellInspector_;
    CampaignPanel campaignPanel_;
};

}  // namespace castellan::editor
