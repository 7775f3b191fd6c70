#include "game/hud/hud.hpp"

#include "game/assets/level_assets.hpp"
#include "game/hud/messages.hpp"
#include "game/hud/widgets.hpp"

namespace castellan {

struct Hud::State {
    const LevelAssets& assets;
    hud::Art art;
    Size gridSize;
    Position player;
    std::optional<int> boss;
    hud::Feedback feedback;
    hud::Messages messages;
    hud::MapView map;
    bool mapOpen = false;
};

Size viewSize(Size frame, StatusBar bar) {
    const int taken = bar == StatusBar::Full ? hud::kStatusBarHeight * interfaceScale(frame) : 0;
    return {frame.width, std::max(1, frame.height - taken)};
}

Hud::Hud(const World& world, const LevelAssets& assets)
    : state_(std::make_unique<State>(State{assets, hud::Art(*world.level, assets), world.seen.size(),
                                           world.player.position, hud::bossInFight(world)})) {
    if (world.tick == 0) state_->messages.title.start(5 * kTicksPerSecond / 2);
}

Hud::Hud(Hud&&) noexcept = default;
Hud& Hud::operator=(Hud&&) noexcept = default;
Hud::~Hud() = default;

void Hud::observe(const World& world, const HudOptions& options) {
    hud::observe(state_->feedback, world);
    hud::observe(state_->messages, world, state_->art, options);
    state_->player = world.player.position;
    state_->boss = hud::bossInFight(world);
    if (world.outcome != Outcome::Playing) state_->mapOpen = false;
}

void Hud::say(std::string_view message) {
    hud::addLine(state_->messages.log, message);
}

void Hud::caption(std::string_view words) {
    hud::addLine(state_->messages.captions, words);
}

void Hud::draw(Framebuffer& frame, const World& world, const HudMoment& moment, const HudOptions& options) const {
    const State& state = *state_;
    const hud::Canvas canvas{frame, state.art, state.assets.shades, viewSize(frame.size(), options.statusBar),
                             interfaceScale(frame.size())};
    hud::Canvas forText = canvas;
    forText.scale = hud::textScale(canvas.scale, options.textSize);
    const auto inTextUnits = [&](int length) { return length * canvas.scale / forText.scale; };
    if (state.mapOpen) {
        hud::drawFullMap(canvas, world, state.map, moment);
        hud::drawLog(forText, state.messages, inTextUnits(18), forText.width());
    } else {
        hud::drawWeapon(canvas, world, state.assets, state.feedback, moment, options.reducedBob);
        if (world.outcome == Outcome::Playing) {
            if (options.crosshair) hud::drawCrosshair(canvas, state.feedback);
            hud::drawDamageIndicators(canvas, world, state.feedback, moment);
            hud::drawUsePrompt(forText, world, state.feedback, options);
            const int bottomMargin = options.statusBar == StatusBar::Minimal ? inTextUnits(hud::kStatusBarHeight) : 0;
            hud::drawAnnouncements(forText, state.messages, world.level->name, bottomMargin);
            hud::drawCaptions(forText, state.messages, bottomMargin);
        }
        if (options.statusBar == StatusBar::Minimal) hud::drawMinimalStatus(canvas, world);
        if (options.cornerMap) hud::drawCornerMap(canvas, world, moment);
        const int top = state.boss ? hud::drawBossHealth(canvas, world, world.actors[*state.boss]) : 0;
        hud::drawLog(forText, state.messages, inTextUnits(top + 3),
                     inTextUnits(canvas.width() - (options.cornerMap ? hud::kCornerMapSide : 0)));
    }
    // Last, since it hides the part of the weapon that dips below the view.
    if (options.statusBar == StatusBar::Full) hud::drawStatusBar(canvas, world, state.feedback);
}

Palette Hud::palette(const HudOptions& options) const {
    if (state_->mapOpen) return state_->assets.palette;
    return hud::flashed(state_->assets.palette, state_->feedback, options.reducedFlashing);
}

void Hud::toggleMap() {
    state_->mapOpen = !state_->mapOpen;
    state_->map.pan = {};
}

bool Hud::isMapOpen() const {
    return state_->mapOpen;
}

void Hud::panMap(Vec2<float> pixels, Size frame) {
    hud::MapView& map = state_->map;
    const Vec2<float> wanted =
        map.pan + pixels / static_cast<float>(hud::MapView::kZooms[map.zoom] * interfaceScale(frame));
    const Vec2<float> player{static_cast<float>(state_->player.x), static_cast<float>(state_->player.y)};
    map.pan = {std::clamp(wanted.x, -player.x, state_->gridSize.width - player.x),
               std::clamp(wanted.y, -player.y, state_->gridSize.height - player.y)};
}

void Hud::zoomMap(int steps) {
    state_->map.zoom = std::clamp(state_->map.zoom + steps, 0, static_cast<int>(hud::MapView::kZooms.size()) - 1);
}

}  // namespace castellan
