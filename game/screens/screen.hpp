#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "engine/gfx/framebuffer.hpp"
#include "engine/platform/input.hpp"
#include "game/hud/short_text.hpp"

namespace castellan {

struct Context;
class Screen;
using ScreenPtr = std::unique_ptr<Screen>;
using ScreenMaker = std::function<ScreenPtr(Context&)>;

/// What a screen asks of the window while it is on top.
struct WindowRequest {
    ShortText title;                ///< Goes before the game's name.
    bool capturedPointer = false;   ///< Look events instead of Point.
    bool nativeResolution = false;  ///< A frame pixel for each window pixel, whatever the settings say.
    bool everyKey = false;          ///< Even those bound to full screen and screenshot.
    int noticeCentre = 150;         ///< How far down a notice goes, in interface units.
};

/// Where to go from a screen.
struct Transition {
    enum class Kind : std::uint8_t { Stay, Open, Restart, Close, Quit };

    Kind kind = Kind::Stay;
    ScreenPtr next;
};

inline Transition opening(ScreenPtr above) {
    return {Transition::Kind::Open, std::move(above)};
}

/// Closes every screen first.
inline Transition restarting(ScreenPtr only) {
    return {Transition::Kind::Restart, std::move(only)};
}

/// Back to the screen below; if there is none, the game ends.
inline Transition closing() {
    return {Transition::Kind::Close, nullptr};
}

inline Transition quitting() {
    return {Transition::Kind::Quit, nullptr};
}

/// One thing that the window can show. Screens form a stack, and only the top one runs. None of them needs a window.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Each frame has its events, then one update, then one draw.
    virtual void handle(const Input& event) = 0;
    virtual void update(double /*elapsedSeconds*/) {}
    /// Sets every pixel. The palette arrives as the game's own, and may be changed.
    virtual void draw(Framebuffer& frame, Palette& palette) = 0;
    /// The frame is in the window but not yet shown, and OpenGL may draw over it.
    virtual void afterPresent() {}

    /// Another screen has opened over this one, which will miss its events: keys held now are never released.
    virtual void covered() {}
    /// Once a frame, in place of all the rest.
    virtual void updateWhileCovered() {}
    virtual void uncovered() {}
    /// The window is closing. To refuse, as with unsaved work, say no: the screens above close, and this one may ask
    /// the user and then quit().
    virtual bool mayQuit() { return true; }
    virtual WindowRequest windowRequest() const { return {}; }

    Transition takeTransition() { return std::exchange(transition_, {}); }

protected:
    // These take effect when the call that makes them has returned.
    void go(Transition transition) { transition_ = std::move(transition); }
    void open(ScreenPtr above) { go(opening(std::move(above))); }
    void close() { go(closing()); }
    void quit() { go(quitting()); }

private:
    Transition transition_;
};

}  // namespace castellan
