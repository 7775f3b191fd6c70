#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/cast/tile_map.hpp"
#include "engine/core/face.hpp"
#include "engine/core/problem.hpp"
#include "game/content/definitions.hpp"
#include "game/content/source_text.hpp"
#include "game/content/texture_source.hpp"
#include "game/content/wiring.hpp"

namespace castellan {

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };
enum class Exit : std::uint8_t { None, Normal, Secret };

/// What a legend entry and an area may both say of a cell.
struct Surfaces {
    TextureId floor = kNoTexture;
    TextureId ceiling = kNoTexture;
    TextureId side = kNoTexture;
    TextureId dim = kNoTexture;
    TextureId upper = kNoTexture;
    std::optional<Fixed> floorHeight;
    std::optional<Fixed> ceilingHeight;
    std::optional<Fixed> top;
    std::optional<Fixed> damage;  ///< Health lost a second, as on hard.
};

/// What a legend entry says of the cell itself.
struct CellType : Surfaces {
    Tile kind = kFloorTile;
    Faces faces{};                      ///< A door or grate has its one texture in all four.
    std::optional<Faces> upperFaces;    ///< Those, with each built-in decorated wall replaced by its plain one.
    std::optional<Faces> plainFaces;    ///< What a wall lends to the steps and lintels near it. A switch has neither.
    TextureId switchedOn = kNoTexture;  ///< What the faces of the built-in exit switch show once it is used.
    DefinitionId key = kNoDefinition;   ///< The item that unlocks a door.
    Exit exit = Exit::None;
    std::optional<Angle> turn;
    Fixed lightRadius;
    std::string text;
    SoundName hum;  ///< It loops there. The rules only carry it.

    SignalId sends = kNoSignal;
    ConditionId on = kAlways;
    SignalId lockedBy = kNoSignal;
    std::optional<Faces> usedFaces;    ///< What the built-in lever shows once it is pulled.
    TextureId usedFloor = kNoTexture;  ///< What the built-in plate shows once it is trodden on.
    std::optional<Fixed> movesTo;
    std::string teleport;
    std::optional<Cell> destination;  ///< The cell of the place that `teleport` names.
    std::string place;
    Angle placeAngle;
    std::optional<Face> conveyor;
    std::optional<Hazard> hazard;

    /// It is tripped by being used.
    bool isLever() const { return kind.blocksBodies && !kind.isDoor && (sends != kNoSignal || usedFaces); }
    /// It is tripped by being stood in.
    bool isPlate() const { return sends != kNoSignal && !isLever(); }
    bool hasCrusher() const { return hazard && hazard->kind == Hazard::Kind::Crusher; }
};

/// What signals have made of a door.
enum class DoorRule : std::uint8_t { Usual, Barred, HeldOpen };

inline DoorRule doorRule(const CellType& door, bool onIsMet, bool lockIsSent) {
    if (door.on != kAlways && onIsMet) return DoorRule::HeldOpen;
    const bool isBarred = door.lockedBy != kNoSignal ? lockIsSent : door.on != kAlways;
    return isBarred ? DoorRule::Barred : DoorRule::Usual;
}

/// A defined thing, or a sprite or mesh of the map's own.
struct Thing {
    Position position;
    Angle angle;
    DefinitionId definition = kNoDefinition;  ///< A sprite or mesh entry has an unnamed scenery definition.
    Difficulty lowestDifficulty = Difficulty::Easy;
    bool ambush = false;
    bool patrol = false;
    DefinitionId drops = kNoDefinition;  ///< The entry's choice, or else the definition's.
    Fixed lightRadius;                   ///< The entry's choice, or else the definition's.
    std::string text;
    SoundName hum;
    SignalId sends = kNoSignal;  ///< Only if it canSend.
    ConditionId on = kAlways;
};

/// Whether a thing of this kind is ever taken or destroyed.
inline bool canSend(const Definition& definition) {
    return definition.category == Category::Item || definition.isActor();
}

/// The effects that the rules show by name. A map may define them anew.
struct MachineEffects {
    DefinitionId arrival = kNoDefinition;
    DefinitionId steam = kNoDefinition;
    DefinitionId steamWarning = kNoDefinition;
};

/// Of floors, ceilings and tops, either way from 0.
inline constexpr int kHeightLimit = 32;

struct Area : Surfaces {
    Rect cells;                  ///< Inside the grid.
    std::optional<Face> stairs;  ///< The way up. With it, there is always a floorHeight.
    std::optional<Fixed> ambient;

    /// Of any cell, inside it or not. It must have a floorHeight.
    Fixed floorHeightAt(Cell cell) const {
        const Cell up = stairs ? stepOf(*stairs) : Cell{};
        const Cell foot{up.x < 0 ? cells.right() - 1 : cells.x, up.y < 0 ? cells.bottom() - 1 : cells.y};
        return *floorHeight + kHighestStep * dot(cell - foot, up);
    }
};

struct Lighting {
    bool flat = true;
    Fixed ambient = 1;
    std::optional<Fixed> fogCells;
};

struct Kit {
    std::optional<std::vector<DefinitionId>> weapons;
    std::optional<int> ammo;
    std::optional<int> health;
    std::optional<int> armour;
    /// Of the kinds of ammunition other than rounds.
    std::optional<std::vector<std::pair<DefinitionId, int>>> stores;
};

/// A mod's own pictures, where it has them.
struct StatusBarArt {
    TextureId plate = kNoTexture;
    TextureId face = kNoTexture;
    TextureId healthIcon = kNoTexture;
    TextureId ammoIcon = kNoTexture;
    TextureId scoreIcon = kNoTexture;
};

/// A map as read: it never changes in play.
struct Level {
    std::string name;
    Grid<std::uint32_t> cells;  ///< Indices into cellTypes.
    std::vector<CellType> cellTypes;
    TileMap map;                      ///< As play begins, without scenery.
    std::vector<Material> materials;  ///< The first is that of the wall around the grid.
    std::vector<Cell> doors;          ///< In reading order. They are the map's first panels.
    std::vector<Cell> pushwalls;      ///< Where they start, in reading order. They are the map's blocks.
    std::vector<Thing> things;
    Position start;
    Angle startAngle;
    Definitions definitions;

    std::vector<Signal> signals;
    std::vector<Condition> conditions;
    SignalId endsOn = kNoSignal;
    std::vector<MovingFloor> movingFloors;
    MachineEffects effects;
    bool hasHazards = false;
    std::vector<Cell> crushers;
    std::vector<Cell> teleporters;
    Grid<CellMarks> marks;
    Grid<Fixed> damage;              ///< Empty if no floor hurts.
    std::vector<int> usedMaterials;  ///< What each material becomes as its lever or plate is tripped.

    std::vector<TextureSource> textures;  ///< By TextureId, each once.
    TextureId floor = kNoTexture;
    TextureId ceiling = kNoTexture;  ///< Here, in areas and in cells, a ceiling may be kOpenSky.
    TextureId sky = kNoTexture;
    TextureId outerWall = kNoTexture;  ///< What an open edge shows.
    TextureId outerWallDim = kNoTexture;
    std::vector<Area> areas;
    Lighting lighting;
    std::optional<NamedFile> palette;
    std::optional<NamedFile> music;
    std::map<std::string, SoundName> sounds;  ///< What is heard in place of built-in sounds, by their names.
    StatusBarArt statusBar;
    std::optional<int> parSeconds;
    std::optional<Kit> kit;
    std::vector<SourceText> texts;  ///< The map, then every JSON file that its rules came from.

    const CellType& typeAt(Cell cell) const { return cellTypes[cells[cell]]; }
    Fixed damageAt(Cell cell) const { return damage.contains(cell) ? damage[cell] : 0; }
    /// Its index in movingFloors, or -1.
    int movingFloorAt(Cell cell) const { return map[cell].moves && typeAt(cell).movesTo ? map[cell].mover : -1; }
};

}  // namespace castellan
