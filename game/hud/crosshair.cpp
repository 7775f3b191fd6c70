#include "game/hud/widgets.hpp"

#include <cmath>

#include "game/sim/player/use.hpp"

namespace castellan::hud {
namespace {

constexpr int kPromptTop = 11;

/// Pixel (0, 0) lies over the middle of the view.
Canvas centred(const Canvas& canvas) {
    Canvas middle = canvas.anchored(1, 1);
    middle.origin -= Pixel{canvas.scale / 2, canvas.scale / 2};
    return middle;
}

/// Shutting a door gets no prompt: it would show in every doorway.
std::string_view verbFor(UseTarget::Kind kind, bool pushwallHints) {
    switch (kind) {
        case UseTarget::Kind::OpenDoor: return "Open";
        case UseTarget::Kind::Exit: return "Leave this level";
        case UseTarget::Kind::Text: return "Read";
        case UseTarget::Kind::Lever: return "Pull";
        case UseTarget::Kind::CallLift: return "Call the lift";
        case UseTarget::Kind::RideLift: return "Ride the lift";
        case UseTarget::Kind::Pushwall: return pushwallHints ? "Push the loose wall" : "";
        default: return {};
    }
}

std::string_view whyItWaits(const World& world, const UseTarget& target) {
    if (target.kind == UseTarget::Kind::Sealed) return "Sealed for good";
    const std::vector<SignalId>& awaited = world.level->conditions[world.level->typeAt(target.cell).on].signals;
    const bool isGuarded = std::ranges::any_of(world.actors, [&](const Actor& actor) {
        return actor.alive() && std::ranges::count(awaited, world.signalOf(actor)) != 0;
    });
    if (isGuarded) return "Not while its guards stand";
    return world.map[target.cell].isDoor ? "Opens elsewhere" : "Not working yet";
}

}  // namespace

void drawCrosshair(const Canvas& canvas, const Feedback& feedback) {
    // Finer than the rest of the interface, so that it hides less of a far enemy.
    Canvas fine = canvas;
    fine.scale = canvas.scale / 2 + 1;
    const Canvas middle = centred(fine);
    const Inks& ink = canvas.art.ink;
    middle.shape(grown({0, 0, 1, 1}, 4), ink.text,
                 [](Pixel at) { return at.x * at.y == 0 && std::abs(at.x + at.y) > 2; });
    if (!feedback.hit && !feedback.kill) return;
    // Clear of an enemy six cells off, who is about seven of these pixels to each side.
    middle.shape(grown({0, 0, 1, 1}, 12), feedback.kill ? ink.red : ink.white,
                 [](Pixel at) { return std::abs(at.x) == std::abs(at.y) && std::abs(at.x) > 8; });
}

void drawDamageIndicators(const Canvas& canvas, const World& world, const Feedback& feedback, const HudMoment& moment) {
    constexpr double kHalfLength = 17;
    const double radius = std::min(canvas.width(), canvas.height()) * 0.3;
    for (const DamageIndicator& indicator : feedback.damageIndicators) {
        if (!indicator.countdown) continue;
        const double bearing = bearingOf(indicator.from, world.player.position, moment.angle);
        const Vec2<double> outward{std::sin(bearing), -std::cos(bearing)};
        const double strength = std::min(1.0f, 2.5f * indicator.countdown.strength(moment.blend));
        const Rect area = grown({static_cast<int>(outward.x * radius), static_cast<int>(outward.y * radius), 1, 1}, 19);
        centred(canvas).shape(area, canvas.art.ink.red, [&](Pixel at) {
            const double beyond = std::sqrt(dot(at, at)) - radius;
            const double aside = std::abs(at.x * outward.y - at.y * outward.x);
            const double crescent = 4 * (1 - aside * aside / (kHalfLength * kHalfLength));
            return beyond >= 0 && beyond < strength * std::max(crescent, 9 - aside);
        });
    }
}

void drawUsePrompt(const Canvas& canvas, const World& world, const Feedback& feedback, const HudOptions& options) {
    const Art& art = canvas.art;
    const Canvas middle = canvas.anchored(1, 1);
    const UseTarget target = useTarget(world);
    if (target.kind == UseTarget::Kind::LockedDoor) {
        middle.text(shortText("Needs the {}", world.definition(target.key).title), {0, kPromptTop + 1},
                    art.keyColours[target.key], Align::Centre);
    }
    if (target.kind == UseTarget::Kind::Waiting || target.kind == UseTarget::Kind::Sealed) {
        middle.text(whyItWaits(world, target), {0, kPromptTop + 1}, art.ink.text, Align::Centre);
    }
    const std::string_view verb = verbFor(target.kind, options.pushwallHints);
    if (verb.empty() || feedback.fight || (!options.hints && target.kind != UseTarget::Kind::Pushwall)) return;
    const int capWidth = art.small.width(options.useKey) + 8;
    const Rect cap{-(capWidth + 4 + art.small.width(verb)) / 2, kPromptTop, capWidth, art.small.lineHeight() + 2};
    middle.fill({cap.x, cap.y, capWidth + 8 + art.small.width(verb), cap.height}, art.ink.well);
    middle.outline(cap, art.ink.brass);
    middle.text(options.useKey, {cap.x + 4, cap.y + 1}, art.ink.brass);
    middle.text(verb, {cap.right() + 4, cap.y + 1}, art.ink.text);
}

}  // namespace castellan::hud
