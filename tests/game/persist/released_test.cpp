// The samples named 0.1.0 were written by that version. They are never made again.

#include "game/persist/stored_file.hpp"
#include "tests/game/persist/stored.hpp"

using namespace castellan;
using namespace playing;

namespace {

struct Ending {
    std::string sample;
    int tick;
    double x;
    double y;
    int health;
    int score;
};

const std::vector<Ending> kReleasedEndings{
    {"0.1.0-gatehouse-easy", 2505, 7.8796234130859375, 20.474777221679688, 100, 21300},
    {"0.1.0-orrery-medium", 4545, 31.389404296875, 16.8397216796875, 92, 28800},
    {"0.1.0-castellan-hard", 4662, 13.518585205078125, 1.90899658203125, 85, 28700}};

void checkEnding(const World& world, const Ending& ending) {
    CAPTURE(ending.sample);
    CHECK(world.finished());
    CHECK(world.tick == ending.tick);
    CHECK(world.player.position == Position{Fixed::nearest(ending.x), Fixed::nearest(ending.y)});
    CHECK(world.player.health == ending.health);
    CHECK(world.player.score == ending.score);
}

nlohmann::json bodyOf(const Path& file) {
    return nlohmann::json::parse(bytesOf(file))["body"];
}

}  // namespace

TEST_CASE("a released demo ends on the same tick, in the same place, with the same health and score") {
    for (const Ending& ending : kReleasedEndings) {
        checkEnding(playedThrough(readDemo(Path(SAMPLES) / (ending.sample + ".demo"))), ending);
    }
}

TEST_CASE("a released save from the middle of a demo goes on to the demo's ending") {
    for (const Ending& ending : kReleasedEndings) {
        const Demo demo = readDemo(Path(SAMPLES) / (ending.sample + ".demo"));
        World world = loadGame(Path(SAMPLES) / (ending.sample + ".save"));
        REQUIRE(world.tick > ending.tick / 4);
        for (const Command& command : std::span(demo.commands).subspan(world.tick)) step(world, command);
        checkEnding(world, ending);
    }
}

TEST_CASE("a member that a save lacks is as the level's start has it, or else as its struct does") {
    const ScratchFolder folder;
    World world = worldFrom({"#######", "#@.D.e#", "#######"});
    const World start = world;
    world.player.ammo = 3;
    world.player.score = 500;
    world.actors[0].health = 1;
    world.doors[0].holdTicks = 9;
    world.damageTaken = 40;
    world.items.push_back({world.level->definitions.find("ammo"), -1, world.player.position, true});
    writeSave(folder / "game.save", world, {.levelIndex = 2, .inSecretLevel = true, .atEntry = {.ammo = 7, .lives = 1}},
              {});

    nlohmann::json body = bodyOf(folder / "game.save");
    for (const char* place :
         {"/world/damageTaken", "/world/player/ammo", "/world/actors/0/health", "/world/doors/0/unlocked",
          "/world/items/0/taken", "/world/items/0/thing", "/progress/inSecretLevel", "/progress/atEntry/lives"}) {
        const nlohmann::json::json_pointer member(place);
        REQUIRE(body[member.parent_pointer()].erase(member.back()) == 1);
    }
    writeStored(folder / "older.save", {"save", kSaveFormat}, kRulesVersion, body);

    const World older = loadGame(folder / "older.save");
    CHECK(older.damageTaken == 0);
    CHECK(older.player.ammo == start.player.ammo);
    CHECK(older.player.score == 500);
    CHECK(older.actors[0].health == start.actors[0].health);
    CHECK(older.doors[0].unlocked);
    CHECK(older.doors[0].holdTicks == 9);
    CHECK(!older.items[0].taken);
    CHECK(older.items[0].thing == Item{}.thing);
    const Progress progress = readSave(folder / "older.save").progress;
    CHECK(progress.levelIndex == 2);
    CHECK(!progress.inSecretLevel);
    CHECK(progress.atEntry == Carried{.ammo = 7});
}

TEST_CASE("a member of the wrong kind is damage, and takes no default") {
    const ScratchFolder folder;
    nlohmann::json body = bodyOf(Path(SAMPLES) / "format-1.save");
    const std::string place = GENERATE("/world/player", "/world/actors", "/world/player/ammo", "/progress/atEntry");
    body.at(nlohmann::json::json_pointer(place)) =
        nlohmann::json::parse(GENERATE(as<std::string>(), "null", "{}", "\"text\""));
    writeStored(folder / "bad.save", {"save", kSaveFormat}, kRulesVersion, body);
    CHECK(refusalOf([&] { loadGame(folder / "bad.save"); }).find("damaged") != std::string::npos);
}

TEST_CASE("a column that a demo's row lacks is 0, and one that it has too many is passed over") {
    const ScratchFolder folder;
    nlohmann::json body = bodyOf(Path(SAMPLES) / "format-1.demo");
    body["commands"] = nlohmann::json::parse("[[1, 100, -50, 0, 2, 3], [1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 77]]");
    writeStored(folder / "a.demo", {"demo", kDemoFormat}, kRulesVersion, body);
    const std::vector<Command> expected{{.forward = 100, .strafe = -50, .fire = true, .weaponSlot = 3},
                                        {.weaponStep = 1}};
    CHECK(readDemo(folder / "a.demo").commands == expected);
}
