#pragma once

#include <string_view>

#include "game/content/definitions.hpp"

namespace castellan {

/// Something that happened in a tick, for whoever shows or sounds it. The rules never read events.
struct Event {
    enum class Kind : std::uint8_t {
        DoorOpening,
        DoorClosing,
        DoorLocked,  ///< `subject` is the key that it needs.
        WallPushed,
        WallStuck,  ///< A pushwall was used but has no room.
        SecretFound,
        TextShown,
        ItemTaken,  ///< `subject` is the item; `amount` is 1 if it gave a weapon that the player lacked.
        LifeGained,
        WeaponChanged,  ///< `subject` is the weapon.
        WeaponFired,    ///< `subject` is the weapon.
        WeaponEmpty,
        StateSound,    ///< A state of `subject` began, and has a sound.
        EnemyAlerted,  ///< Here and in the next two, `subject` is the enemy.
        EnemyHurt,     ///< By `amount`.
        EnemyKilled,
        PlayerHurt,  ///< By `amount`; `position` is where the harm came from.
        PlayerDied,
        LevelFinished,
        Tripped,      ///< A lever or a plate.
        NoResponse,   ///< The player used a door or a wall that only a signal can wake, or that one has shut.
        MovedFarOff,  ///< A signal moved doors or floors, all of them out of the player's view.
        FloorStarted,
        FloorStopped,
        Teleported,    ///< `position` is where the player now is.
        Hazard,        ///< One warns or strikes, or a floor burns.
        ThingArrived,  ///< By a signal or a summons. Here and in the next two, `subject` is its definition.
        ThingBroken,
        HitDeflected,  ///< By a shielded state.
    };

    Kind kind;
    Position position;
    DefinitionId subject = kNoDefinition;
    int amount = 0;
    std::string_view sound{};  ///< A SoundName to play, if not empty. It lasts as long as the Level.
    std::string_view text{};   ///< The map's own words. It lasts as long as the Level.
    bool atPlayer = false;     ///< The sound is the player's own, and comes from no direction.
};

}  // namespace castellan
