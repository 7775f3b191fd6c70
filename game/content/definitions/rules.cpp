#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/content/definitions/draft.hpp"
#include "game/content/map_keys.hpp"

namespace castellan {
namespace {

constexpr int kMostHealth = 1'000'000;
constexpr int kMostDamage = 10'000;
constexpr int kMostScore = 1'000'000;
constexpr double kLongestRange = 256;
constexpr double kWidestBlast = 16;
constexpr int kMostCarried = 999;
constexpr int kHighestSlot = 9;

/// Reads one entry's keys over the values that it inherited, and remembers which keys there are.
class Keys {
public:
    Keys(Reader& source, DefinitionNames& known, Json entry) : reader(source), names(known), entry_(entry) {}

    Json operator[](std::string_view key) { return entry_[known_.emplace_back(key)]; }

    void read(std::string_view key, bool& value) { value = reader.boolean((*this)[key]).value_or(value); }
    void read(std::string_view key, SoundName& sound) { readSound(reader, (*this)[key], sound); }
    void read(std::string_view key, DefinitionId& id, Category wanted) { names.refer((*this)[key], wanted, id); }
    void read(std::string_view key, int& value, int least, int most) {
        value = reader.integer((*this)[key], least, most).value_or(value);
    }
    void read(std::string_view key, Fixed& value, double least, double most) {
        value = reader.fixed((*this)[key], least, most).value_or(value);
    }
    void read(std::string_view key, Range& range, int most) {
        const Json value = (*this)[key];
        const std::array<int, 2> ends = numbers<2>(value, {range.least, range.most}, 0, most, "[least, most]");
        range = {std::min(ends[0], ends[1]), std::max(ends[0], ends[1])};
    }

    /// One number stands for all of them.
    template <std::size_t Count>
    std::array<int, Count> numbers(Json value, std::array<int, Count> result, int least, int most, const char* form) {
        if (value.isArray() && value.size() != Count) {
            reader.badValue(value, fmt::format("a number or {}", form));
        } else if (value.isArray()) {
            for (std::size_t i = 0; i < Count; ++i)
                result[i] = reader.integer(value.at(i), least, most).value_or(least);
        } else if (const std::optional<int> all = reader.integer(value, least, most)) {
            result.fill(*all);
        }
        return result;
    }

    void warnOfOthers() { reader.object(entry_, known_); }

    Reader& reader;
    DefinitionNames& names;

private:
    Json entry_;
    std::vector<std::string_view> known_ = keyNames(scope::kDefinition);
};

/// It changes only what it names of an inherited one, and "nothing" clears that.
void readBlast(Keys& keys, Definition& definition) {
    Reader& reader = keys.reader;
    Blast& blast = definition.blast;
    const Json json = keys["blast"];
    if (lowerCase(json.string()) == "nothing") {
        blast = {};
    } else if (reader.object(json, {"radius", "damage", "delay", "effect"})) {
        if (blast.radius == 0) reader.required(json, "radius");
        blast.radius = reader.fixed(json["radius"], 1, kWidestBlast).value_or(blast.radius);
        blast.damage = reader.integer(json["damage"], 0, kMostDamage).value_or(blast.damage);
        blast.delayTicks = reader.integer(json["delay"], 1, kLongestWaitTicks).value_or(blast.delayTicks);
        keys.names.refer(json["effect"], Category::Effect, blast.effect);
        if (definition.isParticle()) reader.warnUnused(json, {"delay"}, "for a projectile, which bursts as it ends");
    }
}

/// What enemies and breakable scenery share.
void readDestruction(Keys& keys, Definition& definition) {
    EnemyRules& rules = definition.enemy;
    rules.health = keys.numbers(keys["health"], rules.health, 1, kMostHealth, "[easy, medium, hard]");
    keys.read("drops", definition.drops, Category::Item);
    keys.read("hit-effect", definition.hitEffect, Category::Effect);
    keys.read("death-sound", rules.deathSound);
    readBlast(keys, definition);
}

void readScenery(Keys& keys, Json entry, DefinitionDraft& draft) {
    if (entry["health"] && !draft.definition.breakable) {
        draft.definition.breakable = true;
        State whole;
        whole.frame = -1;
        whole.writtenAt = std::make_shared<Place>(entry.place());
        State gone = whole;
        gone.hidden = true;
        draft.sequences = {{"stand", {{{whole, {}}}}}, {"death", {{{gone, {}}}}}};
    }
    if (draft.definition.breakable) return readDestruction(keys, draft.definition);
    for (const char* key : {"health", "drops", "hit-effect", "death-sound", "blast", "states"}) {
        if (keys[key]) keys.reader.warnUnused(entry, {key}, R"(in scenery that cannot break; give it "health")");
    }
}

void readItem(Keys& keys, ItemRules& item) {
    keys.read("health", item.health, 0, 100);
    keys.read("armour", item.armour, 0, 100);
    keys.read("ammo", item.ammo, 0, kMostCarried);
    keys.read("ammo-kind", item.ammoKind, Category::Ammunition);
    keys.read("score", item.score, 0, kMostScore);
    keys.read("lives", item.lives, 0, 9);
    keys.read("weapon", item.weapon, Category::Weapon);
    keys.read("treasure", item.treasure);
    keys.read("key", item.key);
    keys.read("sound", item.sound);
}

void readEnemy(Keys& keys, DefinitionDraft& draft) {
    EnemyRules& enemy = draft.definition.enemy;
    readDestruction(keys, draft.definition);
    keys.read("flies", enemy.flyingHeight, 0, 8);
    keys.read("speed", draft.speed, 0, kFastestEnemy);
    keys.read("patrol-speed", enemy.patrolSpeed, 0, kFastestEnemy);
    keys.read("reaction", enemy.reactionTicks, kLongestWaitTicks);
    keys.read("rest", enemy.restTicks, kLongestWaitTicks);
    keys.read("range", enemy.range, 0, kLongestRange);
    keys.read("keep-away", enemy.keepAway, 0, kLongestRange);
    keys.read("damage", enemy.damage, kMostDamage);
    keys.read("accuracy", enemy.accuracyPercent, 0, 100);
    keys.read("flinch", enemy.flinchPercent, 0, 100);
    keys.read("dodge", enemy.dodgePercent, 0, 100);
    keys.read("opens-doors", enemy.opensDoors);
    keys.read("ambush", enemy.ambush);
    keys.read("score", enemy.score, 0, kMostScore);
    keys.read("alert-sound", enemy.alertSound);
    keys.read("pain-sound", enemy.painSound);
    if (const Json phases = keys["phases"]; keys.reader.array(phases)) draft.phases = phases;
}

void readWeapon(Keys& keys, Definition& definition) {
    WeaponRules& weapon = definition.weapon;
    keys.read("slot", weapon.slot, 1, kHighestSlot);
    keys.read("ammo", weapon.ammoPerShot, 0, 99);
    keys.read("ammo-kind", weapon.ammoKind, Category::Ammunition);
    keys.read("damage", weapon.damage, kMostDamage);
    keys.read("range", weapon.range, 0, kLongestRange);
    if (const auto degrees = keys.reader.number(keys["spread"], 0, 45)) weapon.spread = Angle::fromDegrees(*degrees);
    keys.read("hit-sound", weapon.hitSound);
    keys.read("miss-effect", definition.missEffect, Category::Effect);
}

void readProjectile(Keys& keys, Definition& definition) {
    keys.read("speed", definition.projectile.speed, 0.1, 35);
    keys.read("gravity", definition.projectile.gravity, 0, 30);
    keys.read("damage", definition.projectile.damage, kMostDamage);
    readBlast(keys, definition);
    keys.read("hit-effect", definition.hitEffect, Category::Effect);
}

}  // namespace

void readSound(Reader& reader, Json value, SoundName& sound) {
    const std::optional<std::string> name = reader.name(value);
    if (name == "nothing") {
        sound.clear();
    } else if (const std::optional<NamedFile> file = reader.files.media(name ? value : Json(), Media::Sound)) {
        sound = file->path;
    }
}

void readRules(Reader& reader, DefinitionNames& names, Json entry, DefinitionDraft& draft) {
    Keys keys(reader, names, entry);
    Definition& definition = draft.definition;
    switch (definition.category) {
        case Category::Item: readItem(keys, definition.item); break;
        case Category::Enemy: readEnemy(keys, draft); break;
        case Category::Weapon: readWeapon(keys, definition); break;
        case Category::Projectile: readProjectile(keys, definition); break;
        case Category::Ammunition: keys.read("most", definition.ammunition.most, 1, kMostCarried); break;
        case Category::Scenery: readScenery(keys, entry, draft); break;
        case Category::Effect: break;
    }
    if (definition.placeable() || definition.isParticle()) keys.read("hum", definition.hum);
    if (hasStates(definition)) readSequences(reader, names, keys["states"], draft);
    keys.warnOfOthers();
}

}  // namespace castellan
