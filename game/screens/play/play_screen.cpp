#include "game/screens/play/play_screen.hpp"

#include <algorithm>

#include "engine/gfx/draw.hpp"
#include "game/assets/level_assets.hpp"
#include "game/hud/hud.hpp"
#include "game/sim/combat/sight.hpp"
#include "game/sim/step.hpp"
#include "game/sound/captions.hpp"
#include "game/sound/footsteps.hpp"
#include "game/sound/hums.hpp"
#include "game/sound/sound_cues.hpp"
#include "game/view/world_view.hpp"

namespace castellan {
namespace {

/// Desktops take the focus for a moment as a window opens, or for a volume key. That is no reason to stay paused.
constexpr double kSecondsOfFlicker = 0.2;
constexpr double kOverlaySeconds = 4;
constexpr std::size_t kUsualTextBytes = 4096;

HudOptions hudOptionsFor(const Context& context) {
    const Settings& settings = context.settings;
    return {.statusBar = static_cast<StatusBar>(settings.statusBar),
            .crosshair = settings.crosshair,
            .cornerMap = settings.cornerMap,
            .textSize = static_cast<TextSize>(settings.textSize),
            .hints = settings.hints,
            .pushwallHints = settings.pushwallHints,
            .reducedFlashing = settings.reducedFlashing,
            .reducedBob = !settings.bob,
            .useKey = keyNameFor(context, InputAction::Use)};
}

/// The renderer lab's keys cannot be rebound.
std::optional<LabAction> labActionOf(Key key) {
    switch (key) {
        case Key::F: return LabAction::Freeze;
        case Key::Num1: return LabAction::ToggleFlip;
        case Key::Num2: return LabAction::ToggleNearOffset;
        case Key::Num3: return LabAction::ToggleDepthAxis;
        case Key::Num4: return LabAction::TogglePerspective;
        case Key::Num5: return LabAction::ToggleMoreThanWalls;
        case Key::LeftBracket: return LabAction::FewerBits;
        case Key::RightBracket: return LabAction::MoreBits;
        case Key::Comma: return LabAction::StepBack;
        case Key::Period: return LabAction::StepOn;
        default: return std::nullopt;
    }
}

}  // namespace

/// All that is made anew when the level is reloaded.
struct PlayScreen::RunningLevel {
    RunningLevel(std::shared_ptr<const LevelAssets> art, World first)
        : assets(std::move(art)), world(std::move(first)) {
        reserveForPlay(world);
    }

    std::shared_ptr<const LevelAssets> assets;
    World world;
    WorldView view{world, *assets};
    Hud hud{world, *assets};
    Footsteps footsteps;
    Hums hums{*world.level};
    bool settled = true;  ///< The last tick did not move the world, so there is nothing to draw between.

    Moment moment(double blend) const {
        const double ticks = std::max(0.0, world.tick - 1 + blend);
        return {&world, Fixed::nearest(blend), static_cast<Microseconds>(ticks * kSecond / kTicksPerSecond)};
    }
};

PlayScreen::PlayScreen(Context& shared, std::shared_ptr<const LevelAssets> assets, World first)
    : context(shared), controls_(shared.settings) {
    shownText_.reserve(kUsualTextBytes);
    show(std::move(assets), std::move(first));
}

PlayScreen::~PlayScreen() {
    context.audio.hum({});
}

void PlayScreen::show(std::shared_ptr<const LevelAssets> assets, World next) {
    const bool mapWasOpen = level_ && level_->hud.isMapOpen();
    level_ = std::make_unique<RunningLevel>(std::move(assets), std::move(next));
    if (mapWasOpen) level_->hud.toggleMap();

    context.audio.stopSounds();
    context.audio.replaceSounds(world().level->sounds);
    const std::optional<NamedFile>& music = world().level->music;
    music ? context.audio.playMusic(music->path) : context.audio.stopMusic();
    context.audio.pauseMusic(suspended_);
}

const World& PlayScreen::world() const {
    return level_->world;
}

void PlayScreen::say(std::string_view message) {
    level_->hud.say(message);
}

bool PlayScreen::isPaused() const {
    return suspended_ || level_->hud.isMapOpen() || lab_.isFrozen();
}

void PlayScreen::suspend(bool suspended) {
    suspended_ = suspended;
    context.audio.pauseMusic(suspended);
}

void PlayScreen::covered() {
    context.audio.hum({});
    controls_.clear();
    dragging_ = false;
}

void PlayScreen::handle(const Input& input) {
    const bool pressed = input.kind == Input::Kind::Press;
    if (input.kind == Input::Kind::FocusLost) {
        dragging_ = false;
        if (!suspended_) focusLostAt_ = context.seconds;
        suspend(playerSteers());
    }
    if (input.kind == Input::Kind::FocusGained && context.seconds - focusLostAt_ < kSecondsOfFlicker) suspend(false);
    // The click that brings the focus back must not also fire.
    if (suspended_ && pressed && input.key != Key::Alt) {
        suspend(false);
        if (isOnMouse(input.key)) return;
    }
    if (input.key == Key::MouseLeft) dragging_ = pressed;
    const bool taken = mapTakes(input) || labTakes(input);
    if (input.kind == Input::Kind::Point || input.key == Key::MouseLeft) pointer_ = input.pointer;
    if (taken) return;

    controls_.handle(input);
    if (!pressed || input.repeat) return;
    const auto action = input.key == Key::Escape ? InputAction::Menu : context.settings.bindings.actionOf(input.place);
    if (action) press(*action);
}

bool PlayScreen::mapTakes(const Input& input) {
    Hud& hud = level_->hud;
    if (!hud.isMapOpen()) return false;
    if (input.kind == Input::Kind::Point && dragging_) {
        const Pixel moved = pointer_ - input.pointer;
        hud.panMap({static_cast<float>(moved.x), static_cast<float>(moved.y)}, frameSize_);
    }
    if (input.isPress(Key::WheelUp)) hud.zoomMap(1);
    if (input.isPress(Key::WheelDown)) hud.zoomMap(-1);
    return input.kind == Input::Kind::Press &&
           (input.key == Key::MouseLeft || input.key == Key::WheelUp || input.key == Key::WheelDown);
}

bool PlayScreen::labTakes(const Input& input) {
    if (lab_.isOpen() && (input.kind == Input::Kind::Point || input.key == Key::MouseLeft)) {
        lab_.movePointer(input.pointer, dragging_);
        return input.kind != Input::Kind::Release;
    }
    const std::optional<LabAction> action = labActionOf(input.place);
    if (input.kind != Input::Kind::Press || !action) return false;
    const bool movesDivider = action == LabAction::FewerBits || action == LabAction::MoreBits;
    if (!lab_.isOpen() && !(movesDivider && context.renderer() == RendererMode::Split)) return false;
    const bool repeats = movesDivider || action == LabAction::StepBack || action == LabAction::StepOn;
    if (!input.repeat || repeats) lab_.act(*action);
    return true;
}

void PlayScreen::press(InputAction action) {
    Hud& hud = level_->hud;
    switch (action) {
        case InputAction::Map: return hud.toggleMap();
        case InputAction::CornerMap: context.settings.cornerMap = !context.settings.cornerMap; return;
        case InputAction::ZoomIn: return hud.zoomMap(1);
        case InputAction::ZoomOut: return hud.zoomMap(-1);
        case InputAction::NextRenderer:
            context.overrides.renderer = nextMode(context.renderer());
            overlayEnds_ = context.seconds + kOverlaySeconds;
            return;
        case InputAction::Lab: return lab_.toggle();
        case InputAction::Menu: return hud.isMapOpen() ? hud.toggleMap() : act(action);
        default: return act(action);
    }
}

void PlayScreen::panMapByKeys(double elapsedSeconds) {
    const auto along = [&](InputAction more, InputAction less) {
        return controls_.strength(more) - controls_.strength(less);
    };
    const Vec2<float> way{
        along(InputAction::StrafeRight, InputAction::StrafeLeft) + along(InputAction::TurnRight, InputAction::TurnLeft),
        along(InputAction::Back, InputAction::Forward)};
    if (way != Vec2<float>{})
        level_->hud.panMap(way * static_cast<float>(elapsedSeconds * frameSize_.height), frameSize_);
}

void PlayScreen::update(double elapsedSeconds) {
    if (level_->hud.isMapOpen()) panMapByKeys(elapsedSeconds);
    context.audio.hum(isPaused() ? std::span<const Hum>() : level_->hums.heard(world()));
    if (isPaused()) {
        controls_.takeCommand(world().player.pitch);  // Or what is pressed now would act when play goes on.
        return;
    }
    for (ticksOwed_ += elapsedSeconds * kTicksPerSecond; ticksOwed_ >= 1; --ticksOwed_) {
        const std::optional<Command> command = world().finished() ? std::nullopt : nextCommand();
        level_->settled = !command;
        if (!command) continue;
        step(level_->world, *command);
        nameKeysInText();
        level_->hud.observe(world(), hudOptionsFor(context));
        playSoundCues(context.audio, world());
        context.audio.play(level_->footsteps.after(*command, world().player));
        if (context.settings.captions) captionSounds();
        controls_.setAimOnEnemy(context.usingGamepad && isAimOnEnemy(world()));
    }
}

void PlayScreen::captionSounds() {
    for (const Event& event : world().events) {
        if (const ShortText words = captionOf(world(), event); !words.view().empty()) level_->hud.caption(words);
    }
}

void PlayScreen::setHarshness(Difficulty difficulty) {
    level_->world.harshness = difficulty;
}

bool PlayScreen::showsRendererOverlay() const {
    const bool compares = context.renderer() == RendererMode::Split || context.renderer() == RendererMode::Diff;
    return lab_.isOpen() || compares || context.settings.rendererOverlay || context.seconds < overlayEnds_;
}

void PlayScreen::nameKeysInText() {
    // Of several texts in one tick, the last is shown.
    std::vector<Event>& events = level_->world.events;
    const auto shown = std::find_if(events.rbegin(), events.rend(),
                                    [](const Event& event) { return event.kind == Event::Kind::TextShown; });
    if (shown == events.rend()) return;
    expandKeyNames(context, shown->text, shownText_);
    shown->text = shownText_;
}

double PlayScreen::blend() const {
    return level_->settled ? 1 : ticksOwed_;
}

Camera PlayScreen::camera() const {
    const Player& player = world().player;
    const Fixed behind = Fixed::nearest(1 - blend());
    Camera camera{player.position - (player.position - player.previousPosition) * behind, player.angle, context.fov(),
                  player.pitch, player.eye().z - (player.elevation - player.previousElevation) * behind};
    if (playerSteers() && world().outcome == Outcome::Playing) {
        camera.angle += controls_.viewOffset(blend());
        camera.pitch = controls_.viewPitch(player.pitch, blend());
    } else {
        const auto partOf = [&](Angle turn) {
            return Angle::fromRaw(std::int64_t{turn.signedRaw()} * behind.raw / Fixed::kOne);
        };
        camera.angle += partOf(player.previousAngle - player.angle);
        camera.pitch += partOf(player.previousPitch - player.pitch);
    }
    return camera;
}

const Scene& PlayScreen::drawWorld(Framebuffer& frame, Size view) {
    viewport_.mode = context.renderer();
    viewport_.plain = context.overrides.plain;
    viewport_.simd = context.overrides.simd;
    viewport_.threads = context.threads();
    const Camera eye = camera();
    Moment moment = level_->moment(blend());
    moment.reducedFlashing = context.settings.reducedFlashing;
    const Scene& scene = level_->view.show(moment, eye, view, viewport_.simd);
    if (lab_.isOpen()) {
        lab_.drawWorld(scene, eye, level_->assets->palette, frame, view);
    } else {
        viewport_.draw(scene, eye, level_->assets->palette, frame, view);
    }
    return scene;
}

void PlayScreen::draw(Framebuffer& frame, Palette& palette) {
    frameSize_ = frame.size();
    const HudOptions options = hudOptionsFor(context);
    const Size view = viewSize(frame.size(), options.statusBar);
    const Camera eye = camera();
    const Hud& hud = level_->hud;

    const Scene& scene = drawWorld(frame, view);
    hud.draw(frame, world(),
             {Fixed::nearest(blend()), eye.angle, scene.lights.shadeAt(cellAt(eye.position), world().player.eye(), 0)},
             options);
    if (!hud.isMapOpen() && showsRendererOverlay()) {
        lab_.drawOverlay(scene, eye, level_->assets->palette, context.font, frame, view);
    }
    palette = hud.palette(options);

    Canvas canvas(frame, context, level_->assets->palette);
    drawNotes(canvas);
    if (suspended_) canvas.textBox("Paused: click or press a key", 106, Ink::Gold);
}

Backdrop PlayScreen::asBackdrop() {
    return [this](Framebuffer& frame) {
        constexpr int kDimming = 96;
        drawWorld(frame, frame.size());
        std::array<ColourIndex, kPaletteSize> table;
        for (int index = 0; index < kPaletteSize; ++index) {
            table[index] =
                nearestColour(context.palette, mix(level_->assets->palette.colours[index], rgb(0), kDimming));
        }
        remapRect(frame, rectOf(frame.size()), table.data());
    };
}

Thumbnail PlayScreen::renderThumbnail() {
    const Size size{kThumbnailSize.width * 2, kThumbnailSize.height * 2};
    Framebuffer frame(size);
    const Palette& colours = level_->assets->palette;
    const Camera eye{world().player.position, world().player.angle};
    Renderer().draw(level_->view.show(level_->moment(1), eye, size), eye, {}, frame, size);
    return thumbnailOf(frame.view(), colours);
}

WindowRequest PlayScreen::windowRequest() const {
    const bool looking = playerSteers() && !suspended_ && !lab_.isOpen() && !level_->hud.isMapOpen();
    return {.title = shortText("{:.100} ({}{}{})", world().level->name, context.overrides.plain ? "plain " : "",
                               nameOf(context.renderer()), suspended_ ? ", paused" : ""),
            .capturedPointer = looking};
}

}  // namespace castellan
