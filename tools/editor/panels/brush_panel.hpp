#pragma once

#include "engine/platform/imgui_layer.hpp"
#include "tools/editor/brushes/swatch_sheet.hpp"
#include "tools/editor/panels/widgets.hpp"
#include "tools/editor/session/session.hpp"

namespace castellan::editor {

/// The brushes, as thumbnails on shelves.
class BrushPanel {
public:
    void show(Session& session);
    void openShelf(Shelf shelf);
    void beginSearch() { searchWanted_ = true; }

    /// The thumbnail of the swatch that is most like the entry; a plain square if there is none.
    void drawEntry(const Fields& entry, Point corner, Point extent, ImU32 tint = IM_COL32_WHITE);

private:
    void refreshSwatches(Session& session);
    void showSwatches(Session& session, std::vector<int> shown);
    void drawSwatch(int index, Point corner, Point extent, ImU32 tint);

    std::vector<Swatch> swatches_;
    std::map<Fields, int> swatchByEntry_;
    GuiImage thumbnails_;
    std::shared_ptr<const LevelAssets> assets_;
    std::future<SwatchSheet> drawing_;
    std::string swatchMap_;
    std::weak_ptr<const Level> swatchesFor_;
    OwnFiles own_;
    Brush inHand_;

    Shelf shelf_ = Shelf::Walls;
    std::string search_;
    bool searchWanted_ = false;
    bool scrollToTop_ = false;
};

}  // namespace castellan::editor
