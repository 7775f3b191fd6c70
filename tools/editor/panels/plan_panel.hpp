#pragma once

#include "tools/editor/panels/brush_panel.hpp"

namespace castellan::editor {

/// The map from above, where the tools are used.
class PlanPanel {
public:
    /// The session must have a loaded preview.
    void show(Session& session, BrushPanel& brushes);
    void fitMap() { fitted_ = true; }
    /// About the middle of the plan.
    void zoom(int steps);
    /// Where in the world the pointer is, while it is over the plan.
    std::optional<Point> pointer() const { return pointer_; }

private:
    /// All that the picture depends on.
    struct PictureInputs {
        Size size;
        PlanView view;
        int version = -1;
        Overlays overlays;
        std::optional<Cell> shot;

        friend bool operator==(const PictureInputs&, const PictureInputs&) = default;
    };

    void frame(Session& session);
    void zoomAbout(Point pixel, float steps);
    void navigate();
    void useTool(Session& session);
    void repaint(Session& session);
    void drawStroke(Session& session, BrushPanel& brushes);
    void drawHeights(const TileMap& map) const;
    void drawAreas(const Session& session) const;
    void drawFlight(const Flight& flight) const;
    void drawCamera(const Camera& camera) const;
    void drawOutline(Rect cells, ImU32 colour) const;
    Point onScreen(Point place) const { return corner_ + view_.toPixels(place); }
    Rect visibleCells() const;

    PlanView view_;
    bool fitted_ = true;  ///< Until the user pans or zooms, the whole map stays in view.
    int mapsOpened_ = 0;
    Size size_;
    Point corner_;
    std::optional<Point> pointer_;
    bool panning_ = false;
    GuiImage picture_;
    PictureInputs painted_;
    std::vector<Cell> stroke_;  ///< Still drawn after the release, until the preview has caught up.
    std::optional<Cell> shot_;
};

}  // namespace castellan::editor
