#pragma once

#include <vector>

#include "game/screens/menu/canvas.hpp"

namespace castellan {

/// Fills a frame, in the game's own palette.
using Backdrop = std::function<void(Framebuffer&)>;

// Full-screen effects, dim enough to read over.
Backdrop titleBackdrop(Context& context);
Backdrop tallyBackdrop(Context& context);
Backdrop storyBackdrop(Context& context);
Backdrop victoryBackdrop(Context& context);

enum class MenuMove : std::uint8_t { None, Up, Down, Left, Right, First, Last, Choose, Back };

/// Menus keep these keys whatever is rebound, so that the player is never locked out.
MenuMove menuMoveOf(Key key);

/// Rows are listed anew for each frame, so they own no memory: their words are borrowed, and their functions capture
/// no more than two references, which std::function holds in place.
struct Row {
    std::string_view label;
    std::function<void()> choose;  ///< A row with neither this nor `adjust` is greyed, and passed over.
    std::string_view help;
    ShortText value;
    std::function<void(int direction)> adjust;
    std::optional<double> fill;  ///< Of a slider, from 0 to 1.
    std::function<void(double fill)> slide;
};

struct MenuStyle {
    std::string heading;
    std::string body;  ///< Above the rows.
    int width = 200;
    int sideWidth = 0;  ///< Kept clear at the panel's right.
    int leastRows = 1;  ///< The panel has room for this many.
    int headroom = 28;  ///< Kept clear above the panel.
    int footer = 20;    ///< Below it, for the help.
};

/// A list of rows on a panel, worked by keyboard, mouse or gamepad.
class Menu : public Screen {
public:
    void handle(const Input& input) override;
    void update(double elapsedSeconds) override;
    void draw(Framebuffer& frame, Palette& palette) override;
    void covered() override { releaseInput(); }
    WindowRequest windowRequest() const override {
        return {.title = style.heading, .noticeCentre = kInterfaceSize.height};
    }

    /// As they are now; good until the next call.
    const std::vector<Row>& rows();
    int selected() const { return selected_; }

protected:
    struct Layout {
        Rect panel;
        Rect body;
        Rect list;
        int visibleRows = 0;
    };

    Menu(Context& shared, Backdrop behind, MenuStyle menuStyle);

    /// Lets go of a dragged slider and of a held gamepad key.
    void releaseInput();
    /// Adds at least one.
    virtual void listRows(std::vector<Row>& all) = 0;
    virtual void back() { close(); }
    virtual void drawValue(Canvas& canvas, const Row& row, int index, Rect area);
    virtual void drawExtras(Canvas& /*canvas*/, const Layout& /*layout*/) {}
    void select(int index) { selected_ = index; }
    /// In interface units.
    Pixel pointer() const { return pointer_; }

    Context& context;
    Backdrop backdrop;
    MenuStyle style;

private:
    Layout layOut(int rowCount) const;
    /// Keeps the selection on a row that does something, and in view.
    void clampSelection(const std::vector<Row>& all, int direction);
    void move(MenuMove move, bool repeat);
    /// Selects the row under the pointer, if there is one.
    bool point(const std::vector<Row>& all);
    void click();
    void drag();
    void drawRow(Canvas& canvas, const Row& row, int index, Rect area);
    Rect rowArea(const Layout& layout, int index) const;

    std::vector<Row> rows_;
    int selected_ = 0;
    int firstShown_ = 0;
    Size frameSize_ = kInterfaceSize;
    Pixel pointer_;
    bool dragging_ = false;
    Key heldOnPad_ = Key::None;
    double secondsToRepeat_ = 0;
};

}  // namespace castellan
