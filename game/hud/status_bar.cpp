#include "game/hud/widgets.hpp"

#include "engine/gfx/draw.hpp"
#include "game/sim/player/weapons.hpp"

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

/// As it is if it fits the room, and otherwise scaled down until it does.
Size shrunkInto(Size picture, Size room) {
    if (picture.width <= room.width && picture.height <= room.height) return picture;
    const bool isWide = picture.width * room.height > picture.height * room.width;
    return isWide ? Size{room.width, std::max(1, picture.height * room.width / picture.width)}
                  : Size{std::max(1, picture.width * room.height / picture.height), room.height};
}

void drawScaled(const Canvas& canvas, ImageView picture, Pixel at, Size size) {
    drawImage(canvas.frame, picture, canvas.toFrame({at.x, at.y, size.width, size.height}),
              canvas.shades.row(kFullShade));
}

void drawIcon(const Canvas& canvas, ImageView icon) {
    const bool fits = std::max(icon.width, icon.height) <= 16;
    drawScaled(canvas, icon, {3, 5}, fits ? icon.size() : shrunkInto(icon.size(), {14, 14}));
}

void drawMeter(const Canvas& canvas, ImageView icon, int value, int most, int low, ColourIndex colour) {
    const bool isLow = value <= low;
    drawIcon(canvas, icon);
    canvas.heading(shortText("{}", std::max(0, value)), {kMeterWidth - 3, 0}, Align::Right,
                   isLow ? canvas.art.alarm.data() : nullptr);
    canvas.gauge({3, 22, kMeterWidth - 6, 3}, value, most, isLow ? canvas.art.ink.red : colour);
}

/// Armour is a second gauge, for as long as there is any.
void drawHealth(const Canvas& canvas, const Player& player) {
    drawMeter(canvas, canvas.art.healthIcon.frameAt(0), player.health, kMaxHealth, kLowHealth, canvas.art.ink.green);
    if (player.armour > 0) canvas.gauge({3, 19, kMeterWidth - 6, 2}, player.armour, kMaxArmour, canvas.art.ink.white);
}

/// Of the kind that the weapon in hand takes.
void drawAmmo(const Canvas& canvas, const World& world) {
    const Player& player = world.player;
    const DefinitionId kind =
        player.weapon == kNoDefinition ? kRounds : world.definition(player.weapon).weapon.ammoKind;
    const int most = mostAmmo(world, kind);
    drawMeter(canvas, kind == kRounds ? canvas.art.ammoIcon.frameAt(0) : canvas.art.storeIcons[kind],
              player.ammoOf(kind), most, most * kLowAmmo / kMaxAmmo, canvas.art.ink.blue);
}

void drawScore(const Canvas& canvas, const Player& player, int width) {
    const Inks& ink = canvas.art.ink;
    const ImageView icon = canvas.art.scoreIcon.frameAt(0);
    drawScaled(canvas, icon, {3, 2}, shrunkInto(icon.size(), {16, 12}));
    canvas.text(shortText("{}", std::min(player.score, 99'999'999)), {width - 4, 3}, ink.brass, Align::Right);
    canvas.text("Lives", {4, 15}, ink.muted);
    canvas.text(shortText("{}", player.lives), {width - 4, 15}, ink.text, Align::Right);
}

void drawFace(const Canvas& canvas, const World& world, const Feedback& feedback) {
    const Inks& ink = canvas.art.ink;
    canvas.fill({-17, 0, 34, kStatusBarHeight}, ink.darkBrass);
    canvas.fill({-17, 0, 33, kStatusBarHeight - 1}, ink.brass);
    canvas.fill({-16, 1, 32, kStatusBarHeight - 2}, feedback.wince ? ink.darkRed : ink.floor);
    Expression expression = expressionOf(world, feedback);
    if (canvas.art.face.stepCount(expression.tag) == 0) expression = expressionOf(world, {});
    const ImageView face = canvas.art.face.pose(expression.tag, expression.frame);
    const Size size = shrunkInto(face.size(), {32, kStatusBarHeight - 1});
    drawScaled(canvas, face, {-size.width / 2, kStatusBarHeight - 1 - size.height}, size);
}

/// The number keys, above the name of the weapon in hand: the first four, or as far as the highest that is owned. Past
/// six, they scroll to keep the one in hand in sight.
void drawWeapons(const Canvas& canvas, const World& world, int width) {
    const Inks& ink = canvas.art.ink;
    const Player& player = world.player;
    const auto slotOf = [&](DefinitionId weapon) {
        return weapon == kNoDefinition ? 0 : world.definition(weapon).weapon.slot;
    };
    const int inHand = slotOf(player.weapon);
    const int count = std::clamp(player.weapons.empty() ? 0 : slotOf(player.weapons.back()), 4, 6);
    const int pitch = width / count;
    const int keyWidth = count == 4 ? 11 : pitch;
    for (int place = 0; place < count; ++place) {
        const int slot = std::max(1, inHand - count + 1) + place;
        const bool owned =
            std::ranges::any_of(player.weapons, [&](DefinitionId weapon) { return slotOf(weapon) == slot; });
        const Rect key{(width - pitch * (count - 1) - keyWidth + 1) / 2 + pitch * place, 2, keyWidth, 12};
        canvas.fill(key, slot == inHand ? ink.darkBrass : owned ? ink.floor : ink.well);
        if (count == 4) canvas.outline(key, slot == inHand ? ink.brass : owned ? ink.faint : ink.floor);
        canvas.text(shortText("{}", slot), {key.x + keyWidth / 2, key.y + 1}, owned ? ink.text : ink.faint,
                    Align::Centre);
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

/// Lying on its side, with its bow to the left.
void drawSmallKey(const Canvas& canvas, Pixel corner, DefinitionId key) {
    const bool round = key % 2 == 0;
    canvas.moved(corner).shape({0, 0, 8, 5}, canvas.art.keyColours[key], [round](Pixel at) {
        const bool isCorner = (at.x == 0 || at.x == 3) && (at.y == 0 || at.y == 4);
        if (at.x < 4) return !(round && isCorner) && (at.x % 3 == 0 || at.y != 2);
        return at.y == 2 || (at.y > 2 && at.x % 2 == 1);
    });
}

/// Two stand upright. Up to eight lie in two columns.
void drawKeys(const Canvas& canvas, const Player& player, int width) {
    const int count = std::min(static_cast<int>(player.keys.size()), 8);
    const int rowHeight = count <= 6 ? 8 : 6;
    for (int i = 0; i < count; ++i) {
        if (count <= 2) drawKey(canvas, {3 + i * (width - 13), 4}, player.keys[i]);
        if (count > 2)
            drawSmallKey(canvas, {2 + i % 2 * (width - 11), (count <= 6 ? 3 : 2) + i / 2 * rowHeight}, player.keys[i]);
    }
}

}  // namespace

void drawStatusBar(const Canvas& canvas, const World& world, const Feedback& feedback) {
    const Canvas bar = canvas.anchored(1, 2);
    const ImageView plate = canvas.art.plate.frameAt(0);
    const int tileWidth = std::max(1, plate.width * kStatusBarHeight / plate.height);
    const int tilesAside = canvas.width() / tileWidth / 2 + 1;
    if (plate.opacity != nullptr)
        bar.fill({-canvas.width(), 0, 2 * canvas.width(), kStatusBarHeight}, canvas.art.ink.black);
    for (int tile = -tilesAside; tile <= tilesAside; ++tile)
        drawScaled(bar, plate, {tile * tileWidth - tileWidth / 2, 0}, {tileWidth, kStatusBarHeight});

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
    drawAmmo(well(bar, inner, kMeterWidth), world);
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
    drawAmmo(right, world);
    drawKeys(right.moved({kMeterWidth - kKeysWidth, -kWellHeight}), world.player, kKeysWidth);
}

}  // namespace castellan::hud
