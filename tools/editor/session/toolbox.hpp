#pragma once

#include "tools/editor/document/areas.hpp"
#include "tools/editor/document/brush.hpp"
#include "tools/editor/document/clip.hpp"
#include "tools/editor/document/heights.hpp"
#include "tools/editor/document/links.hpp"

namespace castellan::editor {

enum class Tool : std::uint8_t { Pencil, Line, Room, Fill, Stairs, Eraser, Picker, Select, Link, Area };

/// Turns presses, drags and releases on cells into edits. The document changes only on a release, as one step.
class Toolbox {
public:
    Brush brush{Brush::Layer::Whole, kBrickWall};
    std::optional<Rect> selection;
    /// The cell that the inspector shows: the last one clicked.
    std::optional<Cell> focus;
    /// The position in the list of the area that the inspector shows.
    std::optional<int> area;
    /// Grows whenever the user asks to see a cell or an area, which painting is not.
    int inspections = 0;
    /// Stairs climb along the shorter side of the drag.
    bool wideStairs = false;

    Tool tool() const { return tool_; }
    /// The tool lays down the brush.
    bool paints() const { return tool_ <= Tool::Fill; }
    void choose(Tool tool);
    /// Also takes up a tool that can paint with it.
    void choose(Brush chosen);
    void pick(const Document& document, Cell cell);
    void chooseArea(const Document& document, int position);

    /// With Ctrl, dragging the selection leaves the original, a link is of the other kind, and an area is a new one.
    void press(Cell cell, bool withControl = false);
    /// The stroke gives the texture of a wall brush to steps and lintels.
    void pressOnSide(Cell cell);
    bool paintsSides() const { return pressed_ && paintsSides_; }
    void drag(Cell cell);
    /// Without the cells between, as when the pointer crosses an edge in the 3D view.
    void jumpTo(Cell cell);
    /// Painting is left to the caller, as an edit that needs nothing of the toolbox; it is empty if there is none.
    [[nodiscard]] Edit release(Document& document);
    /// A release now would lay down a clip, and change the selection with it.
    bool movesCells() const {
        return pressed_ && tool_ == Tool::Select && (pasting_ || (moving_ && latest_ != *pressed_));
    }
    /// Of a copy that has edited the document in this one's place.
    void takeSelectionOf(Toolbox copy);
    /// Gives up the stroke or the paste under way or, failing those, the selection.
    void cancel();
    void abandonStroke() { pressed_.reset(); }
    bool isPressed() const { return pressed_.has_value(); }

    /// The sender that has been clicked, and is yet to be linked.
    std::optional<Cell> linkStart() const { return tool_ == Tool::Link && !linkStart_ ? pressed_ : linkStart_; }
    /// What a release now would paint.
    std::vector<Cell> strokeCells() const;
    Brush strokeBrush() const;
    /// The stairs being dragged out.
    std::optional<Flight> flight() const;
    /// The room, stairs or selection being dragged out, or where a moved or pasted clip would land.
    std::optional<Rect> outline(Cell hovered) const;
    /// The clip that would land there.
    const Clip* carried(const Document& document);

    /// Notches of the wheel on the same surfaces, with no other edit between them, are one step to undo.
    [[nodiscard]] Edit raise(Surfaces target, Fixed by);
    /// Forgets all that belongs to the last map.
    void leaveMap();

    void copy(const Document& document);
    void cut(Document& document);
    void erase(Document& document);
    bool canPaste() const { return clipboard_.has_value(); }
    /// The clipboard follows the pointer until a click lays it down. It brings a start only to a map without one.
    void beginPaste(const Document& document);
    /// Turns what is being pasted, or else the selection, or else the brush.
    void transform(Document& document, Transform transform, const HasFront& hasFront);
    /// Drops what an undo or a resize has left outside the grid.
    void keepWithin(const Document& document);

private:
    /// A selection that has been moved or turned. Doing so again first puts back what it covered.
    struct Floating {
        Rect from;
        Clip clip;
        Rect at;
        int revision = 0;
        bool madeStep = false;
    };

    /// Each notch starts again from the text before the first, so that heights passed on the way leave no trace.
    struct WheelRun {
        Surfaces target;
        Fixed total;
        int revision = 0;
        bool madeStep = false;
    };

    Floating& lift(const Document& document);
    void anchor(Document& document, Cell corner);
    Edit releaseLink(const Document& document, Cell first);
    Edit releaseArea(const Document& document, Cell first);
    Rect draggedArea(Cell first) const;
    void releaseSelection(Document& document, Cell first);

    Tool tool_ = Tool::Room;
    Tool lastPainter_ = Tool::Pencil;
    std::optional<Cell> pressed_;
    std::optional<Cell> linkStart_;
    Cell latest_;
    std::vector<Cell> trail_;
    Rect areaCells_;  ///< Of `area`, when it was last looked at.
    bool moving_ = false;
    bool withControl_ = false;
    bool paintsSides_ = false;
    std::optional<Clip> clipboard_;
    std::optional<Clip> pasting_;
    std::optional<Floating> floating_;
    /// Shared with an edit, which may run on another thread.
    std::shared_ptr<WheelRun> wheelRun_ = std::make_shared<WheelRun>();
};

}  // namespace castellan::editor
