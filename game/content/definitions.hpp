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
enum class Category : std::uint8_t { Scenery, Item, Enemy, Weapon, Projectile, Effect };

struct MeshAppearance {
    std::string file;  ///< Absolute.
    Place namedAt;
    TextureId texture = kNoTexture;
    bool chrome = false;
    double spinDegreesPerSecond = 0;
};

/// A sprite or a mesh. A weapon's sprite is its view from the player's hands.
struct Appearance {
    TextureId sprite = kNoTexture;
    std::optional<MeshAppearance> mesh;
    Fixed height = 1;
    Fixed lift;
    bool solid = false;  ///< Of scenery: it bars the whole cell that it stands in to bodies, but not to sight or shots.
    Fixed lightRadius;
};

/// Watch, Patrol and Chase go on for every tick of a state. Shoot, Strike and Launch happen as it begins.
/// Repeat follows `next` only while the trigger is held.
enum class Action : std::uint8_t { None, Watch, Patrol, Chase, Shoot, Strike, Launch, Repeat };

struct State {
    /// The sheet's tag, to which the view adds a direction ("walk@90") if the sheet has one.
    /// Empty for the whole sprite.
    std::string tag;
    int frame = 0;  ///< Within the tag. If it is negative, the frames play by the sheet's own timing.
    int ticks = 0;  ///< 0 is for ever.
    Action action = Action::None;
    StateId next = kNoState;  ///< None goes back to standing, chasing or idling, or ends a particle.
    bool flash = false;       ///< It is drawn at full brightness; a weapon's also lights its surroundings.
    SoundName sound;
    DefinitionId projectile = kNoDefinition;  ///< For Launch.
    int count = 1;                            ///< How many shots or blows at once. Projectiles go in a fan.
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

struct ItemRules {
    int health = 0;
    int ammo = 0;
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

struct EnemyRules {
    std::array<int, 3> health{1, 1, 1};  ///< By Difficulty.
    StateId stand = kNoState;
    StateId patrol = kNoState;
    StateId pain = kNoState;
    StateId death = kNoState;
    std::vector<Phase> phases;  ///< At least one, in falling order of health.
    Fixed patrolSpeed = 1;      ///< Cells a second.
    Range reactionTicks;
    Range restTicks;   ///< Between attacks.
    Fixed range = 16;  ///< It begins an attack only this near.
    Fixed keepAway;    ///< With a clear line, it comes no nearer than this.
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
    StateId idle = kNoState;
    StateId attack = kNoState;
    Range damage;
    Fixed range = 64;
    Angle spread;  ///< A shot strays up to this much to either side.
    SoundName hitSound;
};

struct ProjectileRules {
    Fixed speed = 6;  ///< Cells a second.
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
    ItemRules item;
    EnemyRules enemy;
    WeaponRules weapon;
    ProjectileRules projectile;

    bool placeable() const { return category <= Category::Enemy; }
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
