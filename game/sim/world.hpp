#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/flood.hpp"
#include "engine/core/rng.hpp"
#include "game/content/level.hpp"
#include "game/sim/event.hpp"

// Members named `previous...` hold the value of one tick ago, so that the display can draw between the two.
namespace castellan {

inline constexpr int kMaxHealth = 100;
inline constexpr int kMaxArmour = 100;
inline constexpr int kMaxAmmo = 99;  ///< Of rounds. Each other kind has its own limit.
inline constexpr int kMaxLives = 9;
/// Half the side of the player's square body.
inline constexpr Fixed kPlayerRadius = Fixed::ratio(5, 16);

/// Where something is in its definition's state table.
struct Animation {
    StateId state = 0;
    int ticksLeft = 0;
};

/// What goes with the player from level to level. Weapons and ammunition go by name, as each level has its own
/// definitions.
struct Carried {
    std::vector<std::string> weapons{"blade", "pistol"};
    std::string weapon = "pistol";
    int health = kMaxHealth;
    int ammo = 16;
    int score = 0;
    int lives = 3;  ///< Spare ones. The simulation only ever adds to them.
    int armour = 0;
    std::map<std::string, int> stores{};  ///< Only those that are not empty.

    friend bool operator==(const Carried&, const Carried&) = default;
};

struct Player {
    Position position;
    Position previousPosition;
    Angle angle;
    Angle previousAngle;
    Angle pitch;  ///< Upward, to kSteepestPitch either way.
    Angle previousPitch;
    Fixed elevation;  ///< Of the feet. It follows the floor under the player's centre, by falling or easing up a step.
    Fixed previousElevation;
    Fixed fallSpeed;  ///< Cells a tick.
    int health = 0;
    int armour = 0;
    int ammo = 0;             ///< Rounds.
    std::vector<int> stores;  ///< The other kinds of ammunition, by DefinitionId.
    int score = 0;
    int lives = 0;
    std::vector<DefinitionId> weapons;  ///< In order of slot.
    std::vector<DefinitionId> keys;
    DefinitionId weapon = kNoDefinition;        ///< None if the map's kit leaves the hands empty.
    DefinitionId wantedWeapon = kNoDefinition;  ///< Taken up once the attack under way is over.
    Animation weaponAnimation;
    bool fireHeld = false;
    bool firePressed = false;  ///< Since the last attack began.
    bool useHeld = false;
    bool keepsWeapon = false;  ///< As this tick's command says.
    Position lastHurtFrom;
    std::int64_t burn = 0;  ///< Harm from floors that does not yet come to a whole point of health.

    Point3 eye() const { return {position, elevation + kEyeHeight}; }
    int ammoOf(DefinitionId kind) const { return kind == kRounds ? ammo : stores[kind]; }
    int& ammoOf(DefinitionId kind) { return kind == kRounds ? ammo : stores[kind]; }
};

/// An enemy or a piece of breakable scenery, or its remains. An enemy goes from the centre of one cell to the next,
/// and holds both meanwhile.
struct Actor {
    enum class Mind : std::uint8_t { Unaware, Reacting, Hunting, Dead, Inert };

    DefinitionId definition = kNoDefinition;
    int thing = 0;  ///< In Level::things; negative if it was summoned.
    Position position;
    Position previousPosition;
    Angle angle;
    Animation animation;
    Mind mind = Mind::Unaware;
    int health = 0;
    int phase = 0;
    int waitTicks = 0;  ///< Until it has reacted, or may attack again.
    Cell from;
    Cell to;                ///< The same as `from` between steps.
    bool airborne = false;  ///< A flyer, until its remains have landed.
    Fixed elevation;        ///< Of its feet, while it is airborne.
    Fixed previousElevation;
    int fuseTicks = 0;           ///< Until its blast; 0 if none is due.
    int summoner = -1;           ///< In World::actors.
    StateId summons = kNoState;  ///< A Summon that it has begun in this tick, and whose enemies have yet to come.

    /// It is a living enemy. Unbroken scenery is Inert.
    bool alive() const { return mind < Mind::Dead; }
    bool canBeHurt() const { return mind != Mind::Dead; }
    bool summoned() const { return thing < 0; }
};

struct Item {
    DefinitionId definition = kNoDefinition;
    int thing = -1;  ///< In Level::things; negative if an enemy dropped it.
    Position position;
    bool taken = false;
};

/// A projectile, or an effect such as sparks. Its definition's appearance has the lift.
struct Particle {
    DefinitionId definition = kNoDefinition;
    Position position;
    Position previousPosition;
    Position velocity;  ///< Cells a tick.
    Animation animation;
    bool fromPlayer = false;
    Fixed elevation;  ///< How far it is above one that flies at the eye level of a floor at 0.
    Fixed climb;      ///< Cells a tick.

    Point3 middle() const { return {position, elevation + kEyeHeight}; }
};

struct Door {
    enum class Motion : std::uint8_t { Shut, Opening, Open, Closing };

    Motion motion = Motion::Shut;
    Fixed openness;  ///< The panel covers from this to 1 of its cell, toward +x or +y.
    Fixed previousOpenness;
    int holdTicks = 0;
    bool unlocked = false;  ///< It needs no key, or the player has used the key on it.
    bool propped = false;   ///< Remains lie in it, so it stays open.

    bool isOpen() const { return motion == Motion::Open; }
};

struct Pushwall {
    enum class Motion : std::uint8_t { Unpushed, Sliding, Spent };

    Cell origin;
    Motion motion = Motion::Unpushed;
    Face heading = Face::North;
    Fixed travelled;  ///< Up to 2; whole once it is spent.
    Fixed previousTravelled;
    int cellsHeld = 0;    ///< How many cells beyond the origin it has taken so far.
    int waitedTicks = 0;  ///< For a body to leave the next one.

    /// The cell that it rests in or is leaving.
    Cell cell() const { return origin + stepOf(heading) * floorToInt(travelled); }
    /// The cell that it rests in or is entering.
    Cell leadingCell() const { return origin + stepOf(heading) * cellsHeld; }
    Cell cellAhead() const { return leadingCell() + stepOf(heading); }
    /// The block's north-west corner, after sliding so far.
    Position cornerAfter(Fixed distance) const {
        return {origin.x + distance * stepOf(heading).x, origin.y + distance * stepOf(heading).y};
    }
};

/// How a MovingFloor stands.
struct Platform {
    Fixed height;
    Fixed previousHeight;
    Fixed target;
    int waitTicks = 0;  ///< Until it sets off.

    bool atRest() const { return height == target; }
};

struct Signals {
    std::vector<SignalId> sent;  ///< In order. Only ever added to.
    std::vector<Cell> tripped;   ///< Levers pulled and plates trodden on, likewise.

    // These follow from the rest of the world, so a save leaves them out.
    std::vector<int> standing;  ///< By SignalId: how many of its enemies and breakable things are yet to be destroyed.
    std::vector<std::uint8_t> isSent;  ///< By SignalId.
    std::vector<int> missing;          ///< By ConditionId: how many of its signals have yet to take effect.
    Grid<std::uint8_t> isTripped;
    std::size_t carriedOut = 0;  ///< How many of `sent` have taken effect: all, between ticks.
};

struct Counts {
    int kills = 0;
    int secrets = 0;
    int treasure = 0;

    friend bool operator==(const Counts&, const Counts&) = default;
};

enum class Outcome : std::uint8_t { Playing, Died, Exited, ExitedSecretly };

/// All that changes in play. Unbreakable scenery is not here: it is whichever of Level::things `isPresent`.
struct World {
    std::shared_ptr<const Level> level;
    Difficulty difficulty = Difficulty::Medium;
    /// How hard blows fall. The player may change it in mid-level, where `difficulty` has placed the things for good.
    Difficulty harshness = Difficulty::Medium;
    int tick = 0;
    Rng rng;
    Outcome outcome = Outcome::Playing;
    Player player;
    std::vector<Actor> actors;  ///< Never removed from, nor added to during a pass over them.
    std::vector<Item> items;    ///< Only ever added to.
    std::vector<Particle> projectiles;
    std::vector<Particle> effects;
    std::vector<Door> doors;          ///< As Level::doors.
    std::vector<Pushwall> pushwalls;  ///< As Level::pushwalls.
    std::vector<Platform> floors;     ///< As Level::movingFloors.
    Signals signals;
    Counts found;
    Counts total;
    int damageTaken = 0;
    int lowestAmmo = 0;
    Cell exitCell;                ///< The exit that was taken, once the outcome says so.
    Grid<std::uint8_t> seen;      ///< 1 for each cell, open or solid, that the player has had in view.
    std::vector<Cell> textsRead;  ///< Open cells whose text has been shown.

    std::vector<Event> events;  ///< Of the last tick only.

    // These follow from the above, so a save leaves them out.
    TileMap map;           ///< As it is now, with solid scenery.
    Grid<int> occupancy;   ///< How many living enemies, and waiting pushwalls, hold each cell.
    Grid<int> obstacles;   ///< How many pieces of solid scenery stand in each cell.
    DistanceField flight;  ///< As `hunt`, for flyers. It is reset whenever that is worked out.
    DistanceField hunt;    ///< Steps from the player, for hunters to follow. Reset whenever a way opens or closes.

    // Working memory, kept so that a tick allocates nothing.
    DistanceField noise;  ///< Also for finding room for the summoned.
    std::vector<Particle> particleCopies;

    const Definition& definition(DefinitionId id) const { return level->definitions[id]; }
    const State& stateOf(DefinitionId id, Animation animation) const { return definition(id).states[animation.state]; }
    /// The cell must hold a door.
    const Door& doorAt(Cell cell) const { return doors[level->map[cell].mover]; }
    Door& doorAt(Cell cell) { return doors[level->map[cell].mover]; }
    /// The pushwall that started in that cell.
    const Pushwall& pushwallFrom(Cell cell) const { return pushwalls[level->map[cell].mover]; }
    /// What it helps to send by being destroyed.
    SignalId signalOf(const Actor& actor) const {
        return actor.summoned() ? kNoSignal : level->things[actor.thing].sends;
    }
    /// An enemy's eye, which is also its middle.
    Point3 eyeOf(const Actor& actor) const {
        return actor.airborne ? Point3{actor.position, actor.elevation + kEyeHeight} : map.eyeAt(actor.position);
    }

    bool finished() const { return outcome == Outcome::Exited || outcome == Outcome::ExitedSecretly; }
};

inline bool appears(const Thing& thing, Difficulty difficulty) {
    return thing.lowestDifficulty <= difficulty;
}

/// The level at its start. The map's kit, if it has one, replaces what is carried.
World makeWorld(std::shared_ptr<const Level> level, Difficulty difficulty, const Carried& carried = {});

Carried carriedBy(const World& world);

/// Puts the player there, or in the nearest cell with room if that place has none.
void placePlayer(World& world, Position position, Angle angle);

/// Counts a piece of solid scenery into a cell (1) or out of it (-1). Any at all bars the cell to bodies.
void addObstacle(World& world, Cell cell, int change);

/// Works out `map`, `occupancy` and `obstacles` from the rest.
void rebuildGrids(World& world);

}  // namespace castellan
