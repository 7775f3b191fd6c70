#include "engine/core/file_system.hpp"
#include "engine/gfx/draw.hpp"
#include "engine/gfx/image_file.hpp"
#include "game/assets/poses.hpp"
#include "game/loader/load_level.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace castellan {
namespace {

LoadedLevel loadWithArt(const ScratchFolder& folder, const std::string& members) {
    writePng(folder / "tall.png", RgbaImage({10, 40}, {rgb(0xffffff), kOpaque}));
    writePng(folder / "low.png", RgbaImage({30, 10}, {rgb(0xffffff), kOpaque}));
    return loadLevel(folder.write("map.json", '{' + members + R"(, "grid": ["####", "#@.X", "####"]})"));
}

}  // namespace

TEST_CASE("an enemy with one picture slumps as it dies, and one whose death was drawn does not") {
    const ScratchFolder folder;
    const LoadedLevel loaded = loadWithArt(folder, R"("definitions": {
        "plain": {"like": "guard", "sprite": "tall.png"},
        "drawn": {"like": "plain", "height": 2, "states": {"death": [{"sprite": "low.png"}]}}})");
    REQUIRE(loaded.level);
    CHECK(loaded.problems.empty());
    const Definitions& definitions = loaded.level->definitions;
    for (DefinitionId id = 0; id < std::ssize(definitions.all); ++id)
        CHECK((loaded.assets->falls[id] != nullptr) == (definitions[id].name == "plain"));

    const Definition& plain = definitions[definitions.find("plain")];
    const Atlas& fall = *loaded.assets->falls[definitions.find("plain")];
    CHECK(opaqueBounds(fall.frame(fallStepOf(plain, plain.enemy.death))).height < 40);
    StateId last = plain.enemy.death;
    while (plain.states[last].next != kNoState) last = plain.states[last].next;
    CHECK(opaqueBounds(fall.frame(fallStepOf(plain, last))) == Rect{0, 30, 10, 10});

    // Ten rows, where forty are two cells high.
    const Definition& drawn = definitions[definitions.find("drawn")];
    const State& dead = drawn.states[drawn.enemy.death];
    CHECK(heightOf(drawn, loaded.assets->textures[dead.sprite].frameAt(0), &dead, *loaded.assets) == kHalf);
}

TEST_CASE("sounds and the status bar are replaced by name, and a map wins over what it includes") {
    const ScratchFolder folder;
    folder.write("creak.wav", "");
    folder.write("shared.json", R"({"sounds": {"door-open": "lever", "Exit": "creak.wav"},
                                    "status-bar": {"face": "low.png", "plate": "brick"}})");
    const LoadedLevel loaded = loadWithArt(
        folder, R"("include": "shared.json", "sounds": {"door-open": "nothing"}, "status-bar": {"face": "tall.png"})");
    REQUIRE(loaded.level);
    CHECK(loaded.level->sounds ==
          std::map<std::string, SoundName>{{"door-open", ""}, {"exit", absolutePath(folder / "creak.wav")}});
    const StatusBarArt& art = loaded.level->statusBar;
    CHECK(loaded.assets->textures[art.face].frameAt(0).size() == Size{10, 40});
    CHECK(art.plate != kNoTexture);
    CHECK(art.ammoIcon == kNoTexture);

    const Problems problems = loadWithArt(folder, R"("sounds": {"door-opne": "lever"})").problems;
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].message.ends_with(R"(did you mean "door-open"?)"));
}

}  // namespace castellan
