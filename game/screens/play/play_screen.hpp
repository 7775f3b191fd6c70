#pragma once

#include "game/lab/lab.hpp"
#include "game/persist/save.hpp"
#include "game/screens/menu/menu.hpp"
#include "game/screens/play/controls.hpp"
#include "game/sim/world.hpp"

namespace castellan {

struct LevelAssets;

/// Runs a world at the simulation's rate and shows it at the display's, with the HUD, the map and the lab.
/// What a level's end leads to, and whether there are saves, is left to the kinds of play built on it.
class PlayScreen : public Screen {
public:
    ~PlayScreen() override;

    void handle(const Input& input) override;
    void update(double elapsedSeconds) override;
    void draw(Framebuffer& frame, Palette& palette) override;
    void covered() override;
    WindowRequest windowRequest() const override;

    const World& world() const;
    /// As the next frame will be drawn.
    Camera camera() const;
    /// The world, standing still behind a menu. It borrows this screen.
    Backdrop asBackdrop();

protected:
    PlayScreen(Context& shared, std::shared_ptr<const LevelAssets> assets, World first);

    /// For the next tick. Without one, the world stands still.
    virtual std::optional<Command> nextCommand() { return controls_.takeCommand(world().player.pitch); }
    virtual bool playerSteers() const { return true; }
    /// A key was pressed whose action is not the business of this class.
    virtual void act(InputAction action) = 0;
    virtual void drawNotes(Canvas& canvas) = 0;

    void show(std::shared_ptr<const LevelAssets> assets, World next);
    void say(std::string_view message);
    void setHarshness(Difficulty difficulty);
    /// The world alone.
    Thumbnail renderThumbnail();
    bool isPaused() const;

    Context& context;

private:
    struct RunningLevel;

    // These two say whether the input is used up.
    bool mapTakes(const Input& input);
    bool labTakes(const Input& input);

    void press(InputAction action);
    void panMapByKeys(double elapsedSeconds);
    void nameKeysInText();
    void captionSounds();
    bool showsRendererOverlay() const;
    void suspend(bool suspended);
    /// How far the display is between the last two ticks, from 0 to 1.
    double blend() const;
    const Scene& drawWorld(Framebuffer& frame, Size view);

    std::unique_ptr<RunningLevel> level_;
    Controls controls_;
    std::string shownText_;  ///< The map's latest text, which the HUD borrows.
    Viewport viewport_;
    Lab lab_{viewport_, context.keyboard};
    double ticksOwed_ = 0;
    double focusLostAt_ = 0;
    double overlayEnds_ = 0;
    bool suspended_ = false;
    bool dragging_ = false;
    Pixel pointer_;
    Size frameSize_ = kInterfaceSize;
};

}  // namespace castellan
