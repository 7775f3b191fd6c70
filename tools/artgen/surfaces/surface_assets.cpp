#include "tools/artgen/catalogue.hpp"

#include <fmt/core.h>

#include "engine/core/face.hpp"
#include "tools/artgen/surfaces/designs.hpp"
#include "tools/artgen/toolkit/output.hpp"

namespace castellan::artgen {
namespace {

using namespace flat;

constexpr int kSignsPerFamily = 4;
constexpr int kFrameMilliseconds = 50;

Relief drawn(const Draw& draw, Relief ground) {
    draw(ground);
    return ground;
}

void writeDesigns(const Job& job, std::string_view folder, const Designs& designs, const Relief& ground) {
    for (const Design& design : designs) {
        writeTexture(job, fmt::format("{}/{}", folder, design.name), drawn(design.draw, ground).picture());
    }
}

Asset designAsset(const std::string& name, const std::string& folder, const Designs& designs) {
    return {name, [=](const Job& job) { writeDesigns(job, folder, designs, Relief(kWallSize, job.seed)); }};
}

void writeFamily(const Job& job, Family family) {
    for (int digit = 1; digit <= kSignsPerFamily; ++digit) {
        family.landmarks.push_back(
            {fmt::format("{}-sign-{}", family.plain.name, digit),
             [digit, enamel = family.signEnamel](Relief& wall) { hangSign(wall, digit, enamel); }});
    }
    const Relief empty(kWallSize, job.seed);
    const Relief plain = drawn(family.plain.draw, empty);
    writeTexture(job, "walls/" + family.plain.name, plain.picture());
    writeDesigns(job, "walls", family.landmarks, plain);
    writeDesigns(job, "walls", family.companions, empty);
}

/// Draws what moves, at a phase from 0 to 1.
using DrawMoving = std::function<void(Relief&, float phase)>;

Clip loopOver(const Relief& still, int frames, int milliseconds, const DrawMoving& draw) {
    Clip clip{.milliseconds = milliseconds};
    for (int frame = 0; frame < frames; ++frame) {
        Relief relief = still;
        draw(relief, static_cast<float>(frame) / frames);
        clip.frames.push_back(relief.picture());
    }
    return clip;
}

Asset wallAnimation(const std::string& name, int frames, const Draw& drawStill, const DrawMoving& draw) {
    return {name, [=](const Job& job) {
                const Relief still = drawn(drawStill, Relief(kWallSize, job.seed));
                writeSheet(job, "walls/" + name, {loopOver(still, frames, kFrameMilliseconds, draw)});
            }};
}

Asset floorAnimation(const std::string& name, int frames, int milliseconds, const DrawMoving& draw) {
    return {name, [=](const Job& job) {
                writeSheet(job, "floors/" + name, {loopOver(Relief(kWallSize, job.seed), frames, milliseconds, draw)});
            }};
}

/// Its belt goes three cells a second, as the player on it does.
Asset conveyor(Face way) {
    const Point step{static_cast<float>(stepOf(way).x), static_cast<float>(stepOf(way).y)};
    return floorAnimation(fmt::format("conveyor-{}", nameOf(way)), 12, 14,
                          [step](Relief& floor, float phase) { drawConveyor(floor, phase, step); });
}

Asset sky(const std::string& name, Hour hour) {
    return {name, [=](const Job& job) { writeTexture(job, "skies/" + name, mountains(job.seed, hour)); }};
}

}  // namespace

Assets surfaceAssets() {
    Assets assets{
        designAsset("doors", "walls", doors()),
        designAsset("floors", "floors", floors()),
        designAsset("ceilings", "floors", ceilings()),
        designAsset("upper-walls", "walls", upperWalls()),
        designAsset("parapets", "walls", parapets()),
        designAsset("machine-walls", "walls", machineWalls()),
        designAsset("machine-floors", "floors", machineFloors()),
        floorAnimation("teleporter", 16, kFrameMilliseconds, drawTeleporter),
        floorAnimation("molten", 24, 2 * kFrameMilliseconds, drawMolten),
        floorAnimation("water", 16, 2 * kFrameMilliseconds, drawWater),
        wallAnimation("fire", 120, drawHearth, drawFire),
        wallAnimation("furnace", 30, drawFirebrick, drawFurnace),
        wallAnimation("gears", 48, drawGearCase, drawGears),
        sky("mountains", Hour::Sunset),
        sky("night", Hour::Night),
        sky("storm", Hour::Storm),
        sky("dawn", Hour::Dawn),
    };
    for (const Face way : kFaces) assets.push_back(conveyor(way));
    for (const Family& family : {gatehouse(), dungeon(), greatHall(), library(), foundry()}) {
        assets.push_back({family.name + "-walls", [family](const Job& job) { writeFamily(job, family); }});
    }
    return assets;
}

}  // namespace castellan::artgen
