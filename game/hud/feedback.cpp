#include "game/hud/feedback.hpp"

#include <cmath>
#include <numbers>

namespace castellan::hud {
namespace {

constexpr int kMostRedness = 90;
constexpr int kBurnRedness = 45;
constexpr int kFightTicks = 3 * kTicksPerSecond / 2;
constexpr int kDeathRedness = 90;
constexpr double kWalkingCellsPerTick = 0.07;

void showDamage(Feedback& feedback, const Event& event, Position player) {
    // A floor hurts a point at a time, which should glow and not flicker.
    const bool isBurn = event.position == player && event.amount == 1;
    feedback.damageFlash =
        isBurn ? std::max(feedback.damageFlash, kBurnRedness)
               : std::min(kMostRedness, feedback.damageFlash + 30 + 2 * std::min(event.amount, kMaxHealth));
    feedback.wince.start(kTicksPerSecond / 3);
    if (event.position == player) return;
    feedback.fight.start(kFightTicks);
    // A burst from one place renews its own indicator, and leaves the others.
    DamageIndicator& indicator =
        *std::ranges::min_element(feedback.damageIndicators, {}, [&](const DamageIndicator& old) {
            return old.countdown && length(old.from - event.position) < 1 ? -1 : old.countdown.ticksLeft;
        });
    indicator.from = event.position;
    indicator.countdown.start(kTicksPerSecond * 5 / 4);
}

void react(Feedback& feedback, const World& world, const Event& event) {
    switch (event.kind) {
        case Event::Kind::PlayerHurt: showDamage(feedback, event, world.player.position); break;
        case Event::Kind::ItemTaken:
            feedback.pickupFlash.start(kTicksPerSecond / 4);
            if (event.amount > 0 || world.definition(event.subject).item.key) feedback.grin.start(kTicksPerSecond);
            break;
        case Event::Kind::SecretFound:
        case Event::Kind::LifeGained: feedback.grin.start(kTicksPerSecond); break;
        case Event::Kind::Teleported: feedback.pickupFlash.start(kTicksPerSecond / 2); break;
        case Event::Kind::EnemyHurt:
            feedback.hit.start(kTicksPerSecond / 7);
            feedback.fight.start(kFightTicks);
            break;
        case Event::Kind::EnemyKilled: feedback.kill.start(kTicksPerSecond / 4); break;
        case Event::Kind::WeaponChanged: feedback.weaponRise.start(kTicksPerSecond / 5); break;
        default: break;
    }
}

}  // namespace

void observe(Feedback& feedback, const World& world) {
    for (Countdown* countdown : {&feedback.pickupFlash, &feedback.wince, &feedback.grin, &feedback.hit, &feedback.kill,
                                 &feedback.weaponRise, &feedback.fight}) {
        countdown->advance();
    }
    for (DamageIndicator& indicator : feedback.damageIndicators) indicator.countdown.advance();
    feedback.damageFlash = std::max(0, feedback.damageFlash - 3);
    if (world.outcome == Outcome::Died) feedback.deadTicks = std::min(feedback.deadTicks + 1, kTicksPerSecond);

    const auto moved = static_cast<double>(length(world.player.position - world.player.previousPosition));
    feedback.previousBob = feedback.bob;
    feedback.bob.cells += std::min(moved, 1.5 * kWalkingCellsPerTick);
    feedback.bob.swing += (std::min(1.0, moved / kWalkingCellsPerTick) - feedback.bob.swing) / 8;

    for (const Event& event : world.events) react(feedback, world, event);
}

Palette flashed(const Palette& palette, const Feedback& feedback, bool reduced) {
    const int damage = reduced ? feedback.damageFlash / 5 : feedback.damageFlash;
    const int red = std::max(damage, feedback.deadTicks * kDeathRedness / kTicksPerSecond);
    const int gold = reduced ? 0 : static_cast<int>(feedback.pickupFlash.strength() * 30);
    Palette shown = palette;
    for (Rgb& colour : shown.colours) colour = mix(mix(colour, rgb(0xffdc80), gold), rgb(0xa00800), red);
    return shown;
}

double bearingOf(Position place, Position viewer, Angle facing) {
    return (Angle::toward(place - viewer) - facing).signedRaw() * (std::numbers::pi / 2147483648.0);
}

Expression expressionOf(const World& world, const Feedback& feedback) {
    enum Glance { Ahead, Left, Right };
    constexpr std::array<std::string_view, 5> kByHealth{"health-0", "health-1", "health-2", "health-3", "health-4"};
    const Player& player = world.player;
    if (player.health <= 0) return {"dead"};
    if (feedback.wince) return {"hurt"};
    if (feedback.grin) return {"grin"};

    const std::string_view tag = kByHealth[std::min(4, (player.health - 1) * 5 / kMaxHealth)];
    const DamageIndicator& latest = *std::ranges::max_element(
        feedback.damageIndicators, {}, [](const DamageIndicator& indicator) { return indicator.countdown.ticksLeft; });
    if (latest.countdown) {
        const double bearing = bearingOf(latest.from, player.position, player.angle);
        return {tag, std::abs(bearing) < 0.5 ? Ahead : bearing < 0 ? Left : Right};
    }
    const int idle = Rng{static_cast<std::uint64_t>(world.tick / 50)}.below(6);
    return {tag, idle <= Right ? idle : Ahead};
}

}  // namespace castellan::hud
