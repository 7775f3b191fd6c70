#include <fmt/core.h>

#include "game/content/definitions/draft.hpp"
#include "game/content/map_keys.hpp"

namespace castellan {
namespace {

constexpr int kMostHealth = 1'000'000;
constexpr int kMostDamage = 10'000;
constexpr int kMostScore = 1'000'000;
constexpr double kLongestRange = 256;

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

void readItem(Keys& keys, ItemRules& item) {
    keys.read("health", item.health, 0, 100);
    keys.read("ammo", item.ammo, 0, 99);
    keys.read("score", item.score, 0, kMostScore);
    keys.read("lives", item.lives, 0, 9);
    keys.read("weapon", item.weapon, Category::Weapon);
    keys.read("treasure", item.treasure);
    keys.read("key", item.key);
    keys.read("sound", item.sound);
}

void readEnemy(Keys& keys, DefinitionDraft& draft) {
    EnemyRules& enemy = draft.definition.enemy;
    enemy.health = keys.numbers(keys["health"], enemy.health, 1, kMostHealth, "[easy, medium, hard]");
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
    keys.read("drops", draft.definition.drops, Category::Item);
    keys.read("hit-effect", draft.definition.hitEffect, Category::Effect);
    keys.read("alert-sound", enemy.alertSound);
    keys.read("pain-sound", enemy.painSound);
    keys.read("death-sound", enemy.deathSound);
    if (const Json phases = keys["phases"]; keys.reader.array(phases)) draft.phases = phases;
}

void readWeapon(Keys& keys, Definition& definition) {
    WeaponRules& weapon = definition.weapon;
    keys.read("slot", weapon.slot, 1, 4);
    keys.read("ammo", weapon.ammoPerShot, 0, 99);
    keys.read("damage", weapon.damage, kMostDamage);
    keys.read("range", weapon.range, 0, kLongestRange);
    if (const auto degrees = keys.reader.number(keys["spread"], 0, 45)) weapon.spread = Angle::fromDegrees(*degrees);
    keys.read("hit-sound", weapon.hitSound);
    keys.read("miss-effect", definition.missEffect, Category::Effect);
}

void readProjectile(Keys& keys, Definition& definition) {
    keys.read("speed", definition.projectile.speed, 0.1, 35);
    keys.read("damage", definition.projectile.damage, kMostDamage);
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
        case Category::Scenery:
        case Category::Effect: break;
    }
    if (definition.category >= Category::Enemy) readSequences(reader, names, keys["states"], draft);
    keys.warnOfOthers();
}

}  // namespace castellan
