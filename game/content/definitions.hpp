#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/angle.hpp"
#include "game/content/texture_source.hpp"

namespace castellan {

inline constexpr int kTicksPerSecond = 70;

/// An index into Definitions::all.
using DefinitionId = int;
inline constexpr DefinitionId kNoDefinition = -1;

/// An index into Definition::states.
using StateId = int;
inline constexpr StateId kNoState = -1;

/// A built-in sound's name, or the absolute path of a sound file. Empty is silence.
using SoundName = std::string;

/// Maps place the first three. A weapon is what the player holds; the item that gives it is another definition.
enum class Category : std::uint8_t { Scenery, Item, Enemy, Weapon, Projectile, Effect, Ammunition };

struct MeshAppearance {
    std::string file;  ///< Absolute.
    Place namedAt;
    TextureId texture = kNoTexture;
    bool chrome = false;
    double spinDegreesPerSecond = 0;
};

/// A sprite or a mesh. A weapon's sprite is its view from the player's hands, and ammunition's is its icon.
struct Appearance {
    TextureId sprite = kNoTexture;
    std::optional<MeshAppearance> mesh;
    Fixed height = 1;
    Fixed lift;
    bool solid = false;  ///< Of scenery: it bars the whole cell that it stands in to bodies, but not to sight or shots.
    Fixed lightRadius;
};

/// Watch, Patrol and Chase go on for every tick of a state. Repeat follows `next` only while the trigger is held or,
/// of an enemy, while any that it summoned lives. The rest happen as the state begins.
enum class Action : std::uint8_t { None, Watch, Patrol, Chase, Shoot, Strike, Launch, Repeat, Summon, Die };

struct State {
    TextureId sprite = kNoTexture;  ///< Shown in place of the definition's sprite or mesh.
    bool hidden = false;            ///< Nothing is shown.
    /// The sheet's tag, to which the view adds a direction ("walk@90") if the sheet has one.
    /// Empty for the whole sprite.
    std::string tag;
    int frame = 0;  ///< Within the tag. If it is negative, the frames play by the sheet's own timing.
    int ticks = 0;  ///< 0 is for ever.
    Action action = Action::None;
    StateId next = kNoState;  ///< None goes back to standing, chasing or idling, or ends a particle.
    bool flash = false;       ///< It is drawn at full brightness; a weapon's also lights its surroundings.
    bool shielded = false;    ///< An enemy takes no harm in it.
    Fixed lightRadius;
    SoundName sound;
    DefinitionId effect = kNoDefinition;      ///< Shown somewhere on the body as it begins.
    DefinitionId enemy = kNoDefinition;       ///< For Summon.
    int most = 0;                             ///< For Summon: how many of this summoner's may live at once.
    DefinitionId projectile = kNoDefinition;  ///< For Launch.
    int count = 1;                            ///< How many shots, blows or enemies at once. Projectiles go in a fan.
    Angle spread;                             ///< Between neighbours in that fan.
    /// Where the state was written or, if that was for another sprite, where this one was named.
    std::shared_ptr<const Place> writtenAt;
    bool writtenForAnotherSprite = false;
};

/// Both ends included.
struct Range {
    int least = 0;
    int most = 0;
};

/// It hurts every body that it can see, on either side.
struct Blast {
    Fixed radius;        ///< 0 for none.
    int damage = 0;      ///< Within half a cell. It falls to nothing at the radius.
    int delayTicks = 6;  ///< From a death. A projectile's goes off at once.
    DefinitionId effect = kNoDefinition;
};

/// Stands where the id of a kind of ammunition would, for the kind that needs no definition.
inline constexpr DefinitionId kRounds = kNoDefinition;

struct AmmunitionRules {
    int most = 99;  ///< That the player can carry.
};

struct ItemRules {
    int health = 0;
    int armour = 0;
    int ammo = 0;
    DefinitionId ammoKind = kRounds;
    int score = 0;
    int lives = 0;
    DefinitionId weapon = kNoDefinition;
    bool treasure = false;
    bool key = false;
    Rgb colour{255, 255, 255};  ///< Of a key, and of its doors on the map.
    SoundName sound;
};

/// How an enemy fights while its health is at or under a share of the whole.
struct Phase {
    int healthPercent = 100;
    StateId enter = kNoState;  ///< Played once, as the phase begins.
    StateId chase = kNoState;
    StateId attack = kNoState;
    Fixed speed;  ///< Cells a second.
};

/// Breakable scenery has these too: its health, its `stand` and `death`, and its deathSound.
struct EnemyRules {
    std::array<int, 3> health{1, 1, 1};  ///< By Difficulty.
    StateId stand = kNoState;
    StateId patrol = kNoState;
    StateId pain = kNoState;
    StateId death = kNoState;
    std::vector<Phase> phases;  ///< At least one, in falling order of health.
    Fixed patrolSpeed = 1;      ///< Cells a second.
    Range reactionTicks;
    Range restTicks;     ///< Between attacks.
    Fixed range = 16;    ///< It begins an attack only this near.
    Fixed keepAway;      ///< With a clear line, it comes no nearer than this.
    Fixed flyingHeight;  ///< Above the floor, where there is room. 0 for one that walks.
    Range damage;
    int accuracyPercent = 100;
    int flinchPercent = 100;
    int dodgePercent = 0;
    bool opensDoors = true;
    bool ambush = false;  ///< Deaf wherever it is placed.
    int score = 0;
    SoundName alertSound;
    SoundName painSound;
    SoundName deathSound;
};

struct WeaponRules {
    int slot = 1;  ///< Its number key.
    int ammoPerShot = 0;
    DefinitionId ammoKind = kRounds;
    StateId idle = kNoState;
    StateId attack = kNoState;
    Range damage;
    Fixed range = 64;
    Angle spread;  ///< A shot strays up to this much to either side.
    SoundName hitSound;
};

struct ProjectileRules {
    Fixed speed = 6;  ///< Cells a second.
    Fixed gravity;    ///< Cells a second, each second.
    Range damage;
};

/// Only the rules of its own category mean anything.
struct Definition {
    std::string name;   ///< Lower case. Empty for a map's own sprite or mesh.
    std::string title;  ///< For messages: "gold key".
    Category category = Category::Scenery;
    Appearance appearance;
    std::vector<State> states;
    StateId start = kNoState;  ///< Of a projectile or an effect.
    DefinitionId drops = kNoDefinition;
    DefinitionId hitEffect = kNoDefinition;   ///< Shown where an enemy is hit, or where a projectile ends.
    DefinitionId missEffect = kNoDefinition;  ///< Shown where a weapon's shot meets a wall.
    bool breakable = false;                   ///< It is scenery with health.
    Blast blast;                              ///< Of a projectile's end, or of a death.
    SoundName hum;                            ///< It loops where the thing is, until that is destroyed or taken.
    AmmunitionRules ammunition;
    ItemRules item;
    EnemyRules enemy;
    WeaponRules weapon;
    ProjectileRules projectile;

    bool placeable() const { return category <= Category::Enemy; }
    bool isParticle() const { return category == Category::Projectile || category == Category::Effect; }
    /// It has health, and is an Actor in play.
    bool isActor() const { return category == Category::Enemy || breakable; }
};

struct Definitions {
    std::vector<Definition> all;

    const Definition& operator[](DefinitionId id) const { return all[id]; }
    /// By its lower-case name; kNoDefinition if there is none.
    DefinitionId find(std::string_view name) const {
        const auto found = std::find_if(all.begin(), all.end(), [&](const Definition& d) { return d.name == name; });
        return name.empty() || found == all.end() ? kNoDefinition : static_cast<DefinitionId>(found - all.begin());
    }
};

}  // namespace castellan
