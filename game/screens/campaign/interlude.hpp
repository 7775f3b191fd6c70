#pragma once

#include "game/screens/menu/menu.hpp"

namespace castellan {

struct World;

/// Makes the screen that follows, when it is needed.
using NextScreen = std::function<Transition()>;

/// A screen between levels, whose pages each take a while to show all that they hold. One press shows what is still to
/// come, and the next turns the page or goes on.
class Interlude : public Screen {
public:
    void handle(const Input& input) override;
    void update(double elapsedSeconds) override { seconds += elapsedSeconds; }
    void draw(Framebuffer& frame, Palette& palette) override;
    WindowRequest windowRequest() const override { return {.title = heading_, .noticeCentre = kInterfaceSize.height}; }

protected:
    static constexpr int kMiddle = kInterfaceSize.width / 2;

    Interlude(Context& shared, Backdrop backdrop, std::string heading, NextScreen next);

    /// The seconds that this page takes to show.
    virtual double duration() const = 0;
    virtual Rect panelArea() const = 0;
    virtual void drawPage(Canvas& canvas, Rect panel) = 0;
    /// False if this is the last.
    virtual bool turnPage() { return false; }

    Context& context;
    double seconds = 0;  ///< On this page.

private:
    Backdrop backdrop_;
    std::string heading_;
    NextScreen next_;
};

/// Kills, secrets, treasure and time against par, counted up one after another.
ScreenPtr intermission(Context& context, const World& world, NextScreen next);

}  // namespace castellan
