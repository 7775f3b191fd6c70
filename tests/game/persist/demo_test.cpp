#include "engine/core/file_system.hpp"
#include "engine/core/system.hpp"
#include "game/persist/stored_file.hpp"
#include "tests/game/persist/stored.hpp"

using namespace castellan;
using namespace playing;

TEST_CASE("a demo gives back every command, and so the same game") {
    const ScratchFolder folder;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Rng rng{seed};
        Demo demo{{}, Difficulty::Easy, {.health = 80, .score = 123}};
        World world =
            makeWorld(levelOf(readMap("map.json", randomMap(rng, seed % 2 == 1))), demo.difficulty, demo.carried);
        demo.texts = world.level->texts;
        for (Command command; world.tick < 500; step(world, command)) {
            demo.commands.push_back(command = randomCommand(rng, command));
        }
        writeDemo(folder / "a.demo", demo);
        const Demo read = readDemo(folder / "a.demo");
        CHECK(read.commands == demo.commands);
        CHECK(stateHash(playedThrough(read)) == stateHash(world));
    }
}

TEST_CASE("the hash tells apart games that differ by the least turn") {
    World one = worldFrom({"@."});
    World other = one;
    step(one, {});
    step(other, {.turn = Angle::fromRaw(1)});
    CHECK(stateHash(one) != stateHash(other));
}

TEST_CASE("a demo with any one byte changed is refused, or else holds the same play") {
    const ScratchFolder folder;
    const Demo sample = readDemo(Path(SAMPLES) / "format-1.demo");
    const std::string good = bytesOf(Path(SAMPLES) / "format-1.demo");
    Rng rng;
    for (int round = 0; round < 100; ++round) {
        std::string bytes = good;
        bytes[rng.below(round < 30 ? 90 : static_cast<int>(good.size()))] ^= static_cast<char>(1 << rng.below(8));
        Demo read = sample;
        refusalOf([&] { read = readDemo(folder.write("a.demo", bytes)); });
        CHECK((read.commands == sample.commands && read.texts == sample.texts && read.carried == sample.carried));
    }
}

TEST_CASE("a run of commands longer than a demo may be is refused") {
    const ScratchFolder folder;
    nlohmann::json body = nlohmann::json::parse(bytesOf(Path(SAMPLES) / "format-1.demo"))["body"];
    body["commands"][0][0] = GENERATE(as<std::int64_t>(), -1, kLongestDemoTicks, (std::int64_t{1} << 32) + 1);
    writeStored(folder / "long.demo", {"demo", kDemoFormat}, kRulesVersion, body);
    CHECK(!refusalOf([&] { readDemo(folder / "long.demo"); }).empty());
}

TEST_CASE("a demo of a built-in level does not say where the game was installed") {
    const ScratchFolder folder;
    const Path maps = canonical(builtInFolder() / "maps");
    writeDemo(folder / "a.demo", {{{absolutePath(maps / "keep.json"), "[[0]]"}}, Difficulty::Easy, {}});
    CHECK(bytesOf(folder / "a.demo").find(R"("path":"maps/keep.json")") != std::string::npos);
    CHECK(readDemo(folder / "a.demo").texts.at(0).path == builtInFolder() / "maps/keep.json");

    const std::vector<SourceText> mixed{{absolutePath(maps / "keep.json"), "[[0]]"},
                                        {absolutePath(folder / "mod.json"), "{}"}};
    writeDemo(folder / "b.demo", {mixed, Difficulty::Easy, {}});
    CHECK(readDemo(folder / "b.demo").texts == mixed);
}

TEST_CASE("a demo finds the files that it holds, on whichever system it was recorded") {
    const std::string home = GENERATE("/home/ann/mod/", "C:/Users/Ann/mod/");
    const ScratchFolder folder;
    const std::vector<SourceText> texts{
        {home + "map.json", R"({"include": ["legend.json"], "grid": ["####", "#@?X", "####"]})"},
        {home + "legend.json", R"({"legend": {"?": {"thing": "barrel"}}})"}};
    writeDemo(folder / "a.demo", {texts, Difficulty::Easy, {}});
    CHECK(playedThrough(readDemo(folder / "a.demo")).level->things.size() == 1);
}

// If this fails after a deliberate change to the rules, raise kRulesVersion and see docs/formats.md.
TEST_CASE("the sample demo ends with the hash that belongs to this version of the rules") {
    const World world = playedThrough(readDemo(Path(SAMPLES) / "format-1.demo"));
    CHECK(world.finished());
    CHECK(std::pair(kRulesVersion, stateHash(world)) == std::pair(2, std::string("28051ab15a205cb6")));
}
