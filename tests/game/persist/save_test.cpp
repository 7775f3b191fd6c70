#include "game/persist/stored_file.hpp"
#include "tests/game/persist/stored.hpp"

using namespace castellan;
using namespace playing;

namespace {

World inMidPush() {
    World world = worldFrom({"#######", "#@P...#", "#e.D.$#", "#######"}, R"("name": "Cellar")");
    pressUse(world);
    hold(world, {.fire = true}, 300ms);
    return world;
}

bool says(const std::string& message, const std::string& part) {
    return message.find(part) != std::string::npos;
}

}  // namespace

TEST_CASE("a game saved and loaded at any tick goes on exactly as it would have") {
    const ScratchFolder folder;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Rng rng{seed};
        const std::string map = seed < 30 ? randomMap(rng, seed % 2 == 1) : randomMachines(rng);
        World world = makeWorld(levelOf(readMap("map.json", map)), static_cast<Difficulty>(seed % 3));
        Command command;
        for (int ticks = rng.below(300); ticks > 0; --ticks) step(world, command = randomCommand(rng, command));
        writeSave(folder / "game.save", world, {}, {});
        World loaded = loadGame(folder / "game.save");
        while (world.tick < 700) {
            if (world.tick % 50 == 0) REQUIRE(stateHash(loaded) == stateHash(world));
            step(world, command = randomCommand(rng, command));
            step(loaded, command);
        }
        CHECK(stateHash(loaded) == stateHash(world));
        CHECK(loaded.seen == world.seen);
    }
}

TEST_CASE("a wall that was sliding at the save slides on") {
    const ScratchFolder folder;
    const World saved = inMidPush();
    writeSave(folder / "game.save", saved, {}, {});
    World world = loadGame(folder / "game.save");
    CHECK(world.pushwalls[0].previousTravelled == saved.pushwalls[0].travelled);
    CHECK(world.map[{3, 1}].blocksBodies);
    wait(world, 2s);
    CHECK(world.pushwalls[0].cell() == Cell{4, 1});
    CHECK(!world.map[{3, 1}].blocksBodies);
}

TEST_CASE("a save keeps its label and its place in the campaign, in a folder that it makes") {
    const ScratchFolder folder;
    const Progress progress{"/campaigns/keep.json", 3, true, {{"blade"}, "blade", 12, 0, 900, 1}};
    const Thumbnail picture({4, 3}, rgb(0x102030));
    writeSave(folder / "new/saves/1.save", inMidPush(), progress, picture);
    const Save save = readSave(folder / "new/saves/1.save");
    CHECK(save.progress == progress);
    CHECK(save.label.thumbnail == picture);
    CHECK(save.label.levelName == "Cellar");
    CHECK(save.label.difficulty == Difficulty::Hard);
    CHECK(save.label.ticksPlayed == 23);
}

TEST_CASE("a save opens as it was after its map is edited and its other files are removed") {
    const ScratchFolder folder;
    folder.write("mod.json", R"({"definitions": {"guard": {"health": 77}}})");
    const Path map = folder.write("map.json", "/* caf\xE9 */" + mapText({"@.e"}, R"("include": ["mod.json"])"));
    const World world = makeWorld(levelOf(readMap(map)), Difficulty::Easy);
    writeSave(folder / "game.save", world, {}, {});
    folder.write("map.json", mapText({"#@#"}));
    std::filesystem::remove(folder / "mod.json");
    const World loaded = loadGame(folder / "game.save");
    CHECK(stateHash(loaded) == stateHash(world));
    CHECK(loaded.definition(loaded.actors.at(0).definition).enemy.health[0] == 77);
}

TEST_CASE("a damaged, newer or foreign file gets a message and is left untouched") {
    const ScratchFolder folder;
    writeSave(folder / "good.save", inMidPush(), {}, {});
    writeDemo(folder / "a.demo", {inMidPush().level->texts, Difficulty::Easy, {}});
    const std::string good = bytesOf(folder / "good.save");
    const auto refusalFor = [&](const std::string& bytes) {
        const Path file = folder.write("bad.save", bytes);
        std::string refusal = refusalOf([&] { loadGame(file); });
        CHECK(bytesOf(file) == bytes);
        return refusal;
    };
    CHECK(says(refusalFor(good.substr(0, good.size() / 2)), "damaged"));
    CHECK(says(refusalFor(replaced(good, "\"health\":100", "\"health\":10")), "damaged"));
    CHECK(says(refusalFor(replaced(
                   good, "\"seen\":", "\"x\":" + std::string(200'000, '[') + std::string(200'000, ']') + ",\"seen\":")),
               "damaged"));
    CHECK(says(refusalFor(replaced(good, "\"format\":1", "\"format\":2")), "update the game"));
    CHECK(says(refusalFor(""), "not a Castellan save"));
    CHECK(says(refusalFor(bytesOf(folder / "a.demo")), "not a Castellan save"));
    CHECK(refusalFor(replaced(good, "\"rules\":", "\"rules\":-")).empty());
}

TEST_CASE("a world that does not fit its level is refused, even with a right checksum") {
    const ScratchFolder folder;
    writeSave(folder / "good.save", inMidPush(), {}, {});
    const std::string place =
        GENERATE("/player/weapon", "/player/position/x", "/player/weaponAnimation/state", "/actors/0/definition",
                 "/actors/0/thing", "/actors/0/phase", "/actors/0/to/y", "/items/0/definition", "/doors/0/openness",
                 "/pushwalls/0/cellsHeld", "/pushwalls/0/origin/x", "/found/kills");
    nlohmann::json body = nlohmann::json::parse(bytesOf(folder / "good.save"))["body"];
    body["world"].at(nlohmann::json::json_pointer(place)) = 9'000'000;
    writeStored(folder / "bad.save", {"save", kSaveFormat}, kRulesVersion, body);
    CHECK(says(refusalOf([&] { loadGame(folder / "bad.save"); }), "damaged"));
}

TEST_CASE("a save that would not load never replaces one that does") {
    const ScratchFolder folder;
    World world = inMidPush();
    writeSave(folder / "game.save", world, {}, {});
    world.found.treasure = world.total.treasure + 1;
    CHECK(says(refusalOf([&] { writeSave(folder / "game.save", world, {}, {}); }), "could not be loaded again"));
    CHECK(loadGame(folder / "game.save").found.treasure == inMidPush().found.treasure);
}

TEST_CASE("a save of format 1 opens, and can be played on") {
    World world = loadGame(Path(SAMPLES) / "format-1.save");
    CHECK(world.level->name == "Sample");
    CHECK(world.tick == 400);
    wait(world, 1s);
    CHECK(world.tick == 470);
}

TEST_CASE("a thumbnail is the middle of the picture") {
    const Palette palette = paletteOf(std::array{rgb(0xff0000), rgb(0x0000ff)});
    IndexedImage wide({1000, 200});
    forEachCell({340, 0, 320, 200}, [&](Pixel at) { wide[at] = 1; });
    CHECK(thumbnailOf(wide.view(), palette) == Thumbnail(kThumbnailSize, rgb(0x0000ff)));
    CHECK(thumbnailOf(IndexedImage({7, 9}).view(), palette) == Thumbnail(kThumbnailSize, rgb(0xff0000)));
}
