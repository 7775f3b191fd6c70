#include "tests/fuzz/exercise.hpp"

#include "engine/render/renderer.hpp"
#include "game/persist/stored_file.hpp"
#include "game/sim/step.hpp"
#include "game/view/world_view.hpp"

namespace castellan::fuzz {
namespace {

constexpr int kTicks = 210;
constexpr int kBriefTicks = 35;
constexpr int kTicksPerDrawing = 70;
constexpr Size kPicture{40, 24};

Command commandAt(int tick) {
    return {.forward = kFullThrottle,
            .turn = tick % 70 > 50 ? kRunningTurn : Angle(),
            .run = true,
            .fire = tick % 40 > 10,
            .use = tick % 4 == 0,
            .weaponStep = static_cast<std::int8_t>(tick % 60 == 59)};
}

void showAsTheEditorDoes(const LoadedLevel& faulty) {
    const World world = makeWorld(faulty.draft, Difficulty::Hard);
    WorldView view(world, *faulty.assets);
    Framebuffer frame(kPicture);
    const Camera camera{world.player.position, world.player.angle};
    Renderer().draw(view.show({&world, 1, 0}, camera, kPicture), camera, {}, frame, kPicture);
}

}  // namespace

const LoadedLevel& arena() {
    static const LoadedLevel kArena = loadLevel(scratchFile("arena.json"), projectFile("tests/fuzz/seeds/arena.json"));
    promise(kArena.level != nullptr, "the arena loads");
    return kArena;
}

bool playBriefly(World world) {
    for (int tick = 0; tick < kBriefTicks; ++tick) step(world, commandAt(tick));
    return fitsItsLevel(world);
}

void playBriefly(MapReading reading) {
    checkProblems(reading.problems);
    promise(reading.level || !reading.problems.empty(), "a map that cannot be read says why");
    if (!reading.level) return;
    const auto level = std::make_shared<Level>(std::move(*reading.level));
    promise(playBriefly(makeWorld(level, Difficulty::Hard)), "the game can be saved");
}

bool exercise(World world, const LevelAssets& assets) {
    WorldView view(world, assets);
    Renderer renderer;
    Framebuffer frame(kPicture);
    bool canSave = true;
    for (int tick = 0; tick <= kTicks; ++tick) {
        if (tick % kTicksPerDrawing == 0) {
            const Camera camera{world.player.position, world.player.angle};
            const Scene& scene = view.show({&world, kHalf, std::int64_t{world.tick} * 14'286}, camera, kPicture);
            const Arithmetic arithmetic = tick / kTicksPerDrawing % 2 == 0 ? Arithmetic::Float : Arithmetic::Fixed;
            renderer.draw(scene, camera, {arithmetic}, frame, kPicture);
        }
        step(world, commandAt(tick));
        canSave = canSave && fitsItsLevel(world);
    }
    return canSave;
}

void exercise(const LoadedLevel& loaded) {
    checkProblems(loaded.problems);
    promise(loaded.level || !loaded.problems.empty(), "a level that does not load says why");
    if (!loaded.draft) return;
    if (!loaded.level) return showAsTheEditorDoes(loaded);
    promise(exercise(makeWorld(loaded.level, Difficulty::Hard), *loaded.assets), "the game can always be saved");
}

std::string bodyOf(const Path& stored) {
    nlohmann::json body = nlohmann::json::parse(readFile(stored, kMebibyte)).at("body");
    body.erase("texts");
    return body.dump();
}

Path writeStoredAround(std::string_view kind, const std::string& body) {
    nlohmann::json parsed = nlohmann::json::parse(body, nullptr, false);
    if (!parsed.is_object() || parsed.contains("checksum")) return writeScratch("stored", body);
    parsed["texts"] = std::vector<SourceText>{{"arena.json", "[]"}};
    const nlohmann::json root{{"kind", "castellan-" + std::string(kind)},
                              {"format", 1},
                              {"rules", kRulesVersion},
                              {"checksum", checksumOf(parsed)},
                              {"body", parsed}};
    return writeScratch("stored", root.dump());
}

}  // namespace castellan::fuzz
