#include "tools/import/wolf/bundle_draft.hpp"

#include <fmt/core.h>

#include "tools/import/wolf/codes.hpp"

namespace castellan {
namespace {

/// An object's code, less this, is its sprite.
constexpr int kCodeOfSprite0 = 21;
constexpr int kClipSprite = 28;
constexpr ByEdition kDeadGuardSprite{95, 99};
constexpr ByEdition kFirstWeaponSprite{416, 401};

struct WolfPickup {
    std::string_view name;
    std::string_view gives;
};

constexpr WolfPickup kWolfPickups[] = {
    {"dog-food", R"("health": 4, "sound": "$get-food")"},
    {"meal", R"("health": 10, "sound": "$get-food")"},
    {"medkit", R"("title": "first aid", "health": 25, "sound": "$get-first-aid")"},
    {"gold-key", R"("key": true, "colour": "#fcd834", "sound": "$get-key")"},
    {"silver-key", R"("key": true, "colour": "#9cdcdc", "sound": "$get-key")"},
    {"ammo", R"("title": "clip", "ammo": 8, "sound": "$get-ammo")"},
    {"ammo-crate", R"("title": "box of rounds", "ammo": 25, "sound": "$get-ammo-box")"},
    {"repeater-pickup", R"("title": "machine gun", "weapon": "repeater", "ammo": 6, "sound": "$get-machine-gun")"},
    {"gatling-pickup", R"("title": "chain gun", "weapon": "gatling", "ammo": 6, "sound": "$get-chain-gun")"},
    {"cross", R"("score": 100, "treasure": true, "sound": "$get-cross")"},
    {"chalice", R"("score": 500, "treasure": true, "sound": "$get-chalice")"},
    {"chest", R"("score": 1000, "treasure": true, "sound": "$get-chest")"},
    {"crown", R"("score": 5000, "treasure": true, "sound": "$get-crown")"},
    {"extra-life", R"("lives": 1, "health": 100, "ammo": 25, "treasure": true, "sound": "$get-life")"},
    {"spear", R"("title": "Spear of Destiny", "sound": "$get-spear")"}};

std::string rulesOf(const WolfObject& object) {
    const WolfPickup* pickup = std::ranges::find(kWolfPickups, object.name, &WolfPickup::name);
    if (pickup != std::end(kWolfPickups)) return fmt::format(R"("type": "item", {})", pickup->gives);
    return fmt::format(R"("type": "scenery"{})", object.blocks ? R"(, "solid": true)" : "");
}

/// They take the names of ours, so that a level begun by itself gives the knife and the pistol.
void addWeapons(BundleDraft& bundle) {
    int sprite = kFirstWeaponSprite[bundle.copy.edition];
    int slot = 0;
    const auto weapon = [&](std::string_view name, std::string_view title, std::string_view rules,
                            std::string_view states) {
        // The original's sprite is as high as the view.
        bundle.define(name, sprite, {{"idle", {0}}, {"attack", {1, 2, 3, 4}}},
                      fmt::format(R"("type": "weapon", "title": "{}", "slot": {}, "height": 1.39, {},
                                     "states": {{"idle": [{{"tag": "idle", "frame": 0}}], {}}})",
                                  title, ++slot, rules, states));
        sprite += 5;
    };
    constexpr std::string_view kGun = R"("ammo": 1, "damage": [0, 42])";
    weapon("blade", "knife", R"("damage": [0, 15], "range": 1.41)", R"(
        "attack": [{"tag": "attack", "frame": [0, 1], "ticks": 6},
                   {"tag": "attack", "frame": 2, "ticks": 6, "action": "strike", "sound": "$knife"},
                   {"tag": "attack", "frame": 3, "ticks": 6}])");
    weapon("pistol", "pistol", kGun, R"(
        "attack": [{"tag": "attack", "frame": [0, 1], "ticks": 6},
                   {"tag": "attack", "frame": 2, "ticks": 6, "action": "shoot", "sound": "$pistol"},
                   {"tag": "attack", "frame": 3, "ticks": 6}])");
    weapon("repeater", "machine gun", kGun, R"(
        "attack": [{"tag": "attack", "frame": [0, 1], "ticks": 6, "next": "fire"}],
        "fire": [{"tag": "attack", "frame": 2, "ticks": 6, "action": "shoot", "sound": "$machine-gun"},
                 {"tag": "attack", "frame": 1, "ticks": 6, "action": "repeat", "next": "fire"}])");
    weapon("gatling", "chain gun", kGun, R"(
        "attack": [{"tag": "attack", "frame": 0, "ticks": 12, "next": "fire"}],
        "fire": [{"tag": "attack", "frame": 1, "ticks": 6, "action": "shoot", "sound": "$chain-gun"},
                 {"tag": "attack", "frame": 2, "ticks": 5, "action": "shoot", "sound": "$chain-gun"},
                 {"tag": "attack", "frame": 2, "ticks": 1, "action": "repeat", "next": "fire"}])");
}

}  // namespace

void addWolfThings(BundleDraft& bundle) {
    const Edition edition = bundle.copy.edition;
    addWeapons(bundle);
    const int lastCode = ByEdition{70, kWolfSpear}[edition];
    for (int code = 0; code <= lastCode; ++code) {
        if (const std::optional<WolfObject> object = wolfObject(code, edition))
            bundle.define(object->name, code - kCodeOfSprite0, rulesOf(*object));
    }
    bundle.define("ammo-small", kClipSprite,
                  R"("type": "item", "title": "used clip", "ammo": 4, "sound": "$get-ammo")");
    bundle.define("corpse", kDeadGuardSprite[edition], R"("type": "scenery")");
}

}  // namespace castellan
