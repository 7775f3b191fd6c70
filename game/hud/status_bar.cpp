#include "game/hud/widgets.hpp"

namespace castellan::hud {
namespace {

constexpr int kLowHealth = 25;
constexpr int kLowAmmo = 5;
constexpr int kMeterWidth = 60;
constexpr int kWellTop = 3;
constexpr int kWellHeight = 27;

/// Sinks a well into the plate, and returns a canvas with its origin there. `left` counts from the bar's middle.
Canvas well(const Canvas& bar, int left, int width) {
    const Inks& ink = bar.art.ink;
    bar.fill({left, kWellTop, width + 1, kWellHeight + 1}, ink.faint);
    bar.fill({left - 1, kWellTop - 1, width + 1, kWellHeight + 1}, ink.black);
    bar.fill({left, kWellTop, width, kWellHeight}, ink.well);
    return bar.moved({left, kWellTop});
}

void drawMeter(const Canvas& canvas, const Atlas& icon, int value, int most, int low, ColourIndex colour) {
    const bool isLow = value <= low;
    canvas.image(icon.frame(0), {3, 5});
    canvas.heading(shortText("{}", std::max(0, value)), {kMeterWidth - 3, 0}, Align::Right,
                   isLow ? canvas.art.alarm.data() : nullptr);
    canvas.gauge({3, 22, kMeterWidth - 6, 3}, value, most, isLow ? canvas.art.ink.red : colour);
}

void drawHealth(const Canvas& canvas, const Player& player) {
    drawMeter(canvas, canvas.art.healthIcon, player.health, kMaxHealth, kLowHealth, canvas.art.ink.green);
}

void drawAmmo(const Canvas& canvas, const Player& player) {
    drawMeter(canvas, canvas.art.ammoIcon, player.ammo, kMaxAmmo, kLowAmmo, canvas.art.ink.blue);
}

void drawScore(const Canvas& canvas, const Player& player, int width) {
    const Inks& ink = canvas.art.ink;
    canvas.image(canvas.art.scoreIcon.frame(0), {3, 2});
    canvas.text(shortText("{}", std::min(player.score, 99'999'999)), {width - 4, 3}, ink.brass, Align::Right);
    canvas.text("Lives", {4, 15}, ink.muted);
    canvas.text(shortText("{}", player.lives), {width - 4, 15}, ink.text, Align::Right);
}

void drawFace(const Canvas& canvas, const World& world, const Feedback& feedback) {
    const Inks& ink = canvas.art.ink;
    canvas.fill({-17, 0, 34, kStatusBarHeight}, ink.darkBrass);
    canvas.fill({-17, 0, 33, kStatusBarHeight - 1}, ink.brass);
    canvas.fill({-16, 1, 32, kStatusBarHeight - 2}, feedback.wince ? ink.darkRed : ink.floor);
    const Expression expression = expressionOf(world, feedback);
    const AtlasTag* tag = canvas.art.face.findTag(expression.tag);
    const ImageView face = canvas.art.face.frame(tag != nullptr ? tag->frameAtStep(expression.frame) : 0);
    canvas.image(face, {-face.width / 2, kStatusBarHeight - 1 - face.height});
}

/// Four number keys, which scroll to keep a higher one in sight, above the name of the weapon in hand.
void drawWeapons(const Canvas& canvas, const World& world, int width) {
    const Inks& ink = canvas.art.ink;
    const Player& player = world.player;
    const int inHand = player.weapon == kNoDefinition ? 0 : world.definition(player.weapon).weapon.slot;
    for (int place = 0; place < 4; ++place) {
        const int slot = std::max(1, inHand - 3) + place;
        const bool owned = std::ranges::any_of(
            player.weapons, [&](DefinitionId weapon) { return world.definition(weapon).weapon.slot == slot; });
        const Rect key{width / 2 - 25 + 13 * place, 2, 11, 12};
        canvas.fill(key, slot == inHand ? ink.darkBrass : owned ? ink.floor : ink.well);
        canvas.outline(key, slot == inHand ? ink.brass : owned ? ink.faint : ink.floor);
        canvas.text(shortText("{}", slot), {key.x + 5, key.y + 1}, owned ? ink.text : ink.faint, Align::Centre);
    }
    if (player.weapon == kNoDefinition) return;
    canvas.text(fitted(canvas.art.small, world.definition(player.weapon).title, width - 2), {width / 2, 15}, ink.muted,
                Align::Centre);
}

/// Neighbouring definitions get a round bow and a square one, so that gold and silver differ in more than colour.
void drawKey(const Canvas& canvas, Pixel corner, DefinitionId key) {
    const bool round = key % 2 == 0;
    canvas.moved(corner).shape({0, 0, 7, 19}, canvas.art.keyColours[key], [round](Pixel at) {
        const int across = std::abs(at.x - 3);
        const int down = std::abs(at.y - 3);
        if (at.y < 7) return std::max(across, down) > 1 && (!round || across + down < 5);
        return at.x == 2 || at.x == 3 || (at.x > 3 && at.y > 13 && at.y != 16);
    });
}

/// They overlap when there are more than fit.
void drawKeys(const Canvas& canvas, const Player& player, int width) {
    const int count = std::min(static_cast<int>(player.keys.size()), 8);
    for (int i = 0; i < count; ++i) {
        drawKey(canvas, {3 + i * (width - 13) / std::max(1, count - 1), 4}, player.keys[i]);
    }
}

}  // namespace

void drawStatusBar(const Canvas& canvas, const World& world, const Feedback& feedback) {
    const Canvas bar = canvas.anchored(1, 2);
    const ImageView plate = canvas.art.plate.frame(0);
    const int tilesAside = canvas.width() / plate.width / 2 + 1;
    for (int tile = -tilesAside; tile <= tilesAside; ++tile)
        bar.image(plate, {tile * plate.width - plate.width / 2, 0});

    // A wider frame spreads the wells out a little.
    const int gap = std::clamp(3 + (canvas.width() - kInterfaceSize.width) / 12, 3, 8);
    const int inner = 17 + gap;
    const int outer = inner + kMeterWidth + gap;
    constexpr int kScoreWidth = 75;
    constexpr int kWeaponsWidth = 52;
    constexpr int kKeysWidth = 21;
    drawScore(well(bar, -outer - kScoreWidth, kScoreWidth), world.player, kScoreWidth);
    drawHealth(well(bar, -inner - kMeterWidth, kMeterWidth), world.player);
    drawFace(bar, world, feedback);
    drawAmmo(well(bar, inner, kMeterWidth), world.player);
    drawWeapons(well(bar, outer, kWeaponsWidth), world, kWeaponsWidth);
    drawKeys(well(bar, outer + kWeaponsWidth + gap - 1, kKeysWidth), world.player, kKeysWidth);
}

void drawMinimalStatus(const Canvas& canvas, const World& world) {
    constexpr int kMargin = 4;
    constexpr int kKeysWidth = 23;
    const Canvas left = canvas.anchored(0, 2).moved({kMargin, -kWellHeight - kMargin});
    const Canvas right = canvas.anchored(2, 2).moved({-kMeterWidth - kMargin, -kWellHeight - kMargin});
    for (const Canvas& corner : {left, right}) corner.panel({-1, -1, kMeterWidth + 2, kWellHeight + 2});
    drawHealth(left, world.player);
    drawAmmo(right, world.player);
    drawKeys(right.moved({kMeterWidth - kKeysWidth, -kWellHeight}), world.player, kKeysWidth);
}

}  // namespace castellan::hud
