#pragma once

#include <array>
#include <vector>

#include "engine/platform/audio.hpp"
#include "game/sim/world.hpp"

namespace castellan {

inline constexpr int kHumCells = 12;

/// The cells, things and enemies that hum within kHumCells of the player.
class Hums {
public:
    explicit Hums(const Level& level);

    /// One for each sound: as loud as its nearest source, and from where most of it is.
    std::span<const Hum> heard(const World& world);

private:
    struct Chorus {
        std::string_view sound;
        Position nearest;
        float volume = 0;
        float summedVolume = 0;
        float summedPan = 0;
    };

    static std::string_view humOf(const Thing* thing, const Definition& definition);
    void listenTo(std::string_view sound, Position source, const Player& player);
    void listenToCells(const World& world);

    bool cellsHum_ = false;
    std::vector<const Thing*> hummingScenery_;
    std::array<Chorus, kMostHums> choruses_;
    std::array<Hum, kMostHums> heard_;
};

}  // namespace castellan
