#include "tests/game/sim/playing.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace castellan;
using namespace playing;

namespace {

/// The definitions begin on line 2, column 1.
MapReading readWith(const std::string& definitions) {
    return readMap("map.json", "{\"grid\": [\"###\", \"#@#\", \"###\"], \"definitions\": {\n" + definitions + "}}");
}

Definition defined(const std::string& definitions, const std::string& name) {
    const std::shared_ptr<const Level> level = levelOf(readWith(definitions));
    return level->definitions.all.at(level->definitions.find(name));
}

/// There must be just the one problem, at the first `culprit` in the text.
void checkProblem(const std::string& definitions, Code code, const std::string& culprit, const std::string& hint = "") {
    INFO(definitions);
    const Problems problems = readWith(definitions).problems;
    for (const Problem& problem : problems) UNSCOPED_INFO(describe(problem));
    REQUIRE(problems.size() == 1);
    CHECK(nameOf(problems[0].code) == nameOf(code));
    CHECK(problems[0].place == Place{"map.json", 2, static_cast<int>(definitions.find(culprit)) + 1});
    CHECK(problems[0].message.find(hint) != std::string::npos);
}

}  // namespace

TEST_CASE("the built-in definitions have no problems") {
    CHECK(readWith("").problems.empty());
}

TEST_CASE("a definition that is like another keeps all that it does not change") {
    const Definition guard = defined("", "guard");
    const Definition brute =
        defined(R"("Big-Brute": {"LIKE": "Guard", "health": [60, 70, 80], "height": 1.5})", "big-brute");
    CHECK(brute.enemy.health == std::array{60, 70, 80});
    CHECK(brute.appearance.height == Fixed::ratio(3, 2));
    CHECK(brute.title == "big brute");
    CHECK(brute.enemy.score == guard.enemy.score);
    CHECK(brute.states.size() == guard.states.size());
}

TEST_CASE("a definition may be like a later one, or like the built-in one that it replaces") {
    CHECK(defined(R"("a": {"like": "b"}, "b": {"like": "coins", "score": 7})", "a").item.score == 7);
    CHECK(defined(R"("guard": {"like": "guard", "score": 7})", "guard").enemy.health[0] == 25);
    CHECK(defined(R"("guard": {"score": 7})", "guard").enemy.score == 7);
    CHECK(defined(R"("guard": {"like": "hound"})", "guard").enemy.health[0] == 10);
}

TEST_CASE("a mod may give a built-in name to another kind of thing, and the game's own definitions keep theirs") {
    const std::string mod = R"("shells": {"like": "ammo"}, "bomb": {"like": "guard", "drops": "shells"})";
    CHECK(defined(mod, "shells").item.ammo == 8);
    CHECK(defined(mod, "bomb").category == Category::Enemy);
    CHECK(defined(mod, "built-in shells").category == Category::Ammunition);
    CHECK(defined(mod, "scattergun").weapon.ammoKind != defined(mod, "bomb").drops);
}

TEST_CASE("states are replaced list by list, and a list of frames makes a state of each") {
    const Definition mod = defined(R"("m": {"like": "guard", "states": {
        "pain": [{"tag": "pain", "frame": [2, 1], "ticks": 3, "next": "attack"}]}})",
                                   "m");
    const State& first = mod.states.at(mod.enemy.pain);
    const State& second = mod.states.at(first.next);
    CHECK(first.frame == 2);
    CHECK(second.frame == 1);
    CHECK(second.ticks == 3);
    CHECK(mod.states.at(second.next).tag == "windup");
}

TEST_CASE("a new enemy comes from an included file, and fights") {
    const ScratchFolder folder;
    folder.write("mod.json", R"({"definitions": {"turret": {
        "type": "enemy", "sprite": "#ff0000", "speed": 0, "health": 5, "damage": 9, "rest": 70,
        "states": {"stand": [{"action": "watch"}], "chase": [{"action": "chase"}], "death": [{}],
                   "attack": [{"ticks": 10}, {"ticks": 10, "action": "shoot"}]}}}})");
    const std::string map = mapText({"t.@"}, R"("include": ["mod.json"], "legend": {"t": {"thing": "turret"}})");
    World world = makeWorld(levelOf(readMap(folder / "map.json", map)), Difficulty::Hard);
    REQUIRE(waitUntil(world, 9s, [&] { return world.player.health < 100; }));
    CHECK(world.player.health == 91);
}

TEST_CASE("a mistake in a definition is reported once, where it was written") {
    checkProblem(R"("a": {"like": "gaurd"})", Code::UnknownName, R"("gaurd")", R"(did you mean "guard")");
    checkProblem(R"("a": {"like": "guard", "helth": 3})", Code::UnknownKey, R"("helth")", R"(did you mean "health")");
    checkProblem(R"("a": {"like": "guard", "health": 0}, "b": {"like": "a"})", Code::BadValue, "0");
    checkProblem(R"("a": {"like": "guard", "health": [1, 2]})", Code::BadValue, "[", "[easy, medium, hard]");
    checkProblem(R"("a": {"like": "guard", "drops": "boss"})", Code::BadValue, R"("boss")", "item");
    checkProblem(R"("a": {"like": "guard", "drops": "amo"})", Code::UnknownName, R"("amo")", "ammo");
    checkProblem(R"("a": {"like": "guard", "type": "item"})", Code::BadValue, R"("item")");
    checkProblem(R"("a": {"like": "guard", "alert-sound": "gone.wav"})", Code::MissingFile, R"("gone)");
    checkProblem(R"("a": {"like": "b"}, "b": {"like":"A"})", Code::BadValue, R"("A")", "like itself");
    checkProblem(R"("a": {"health": 3})", Code::BadValue, "{", "like");
    checkProblem(R"("a": {"type": "item"})", Code::BadValue, "{", "sprite");
    checkProblem(R"("a": {"type": "effect", "sprite": "dust"})", Code::BadValue, "{", "start");
    checkProblem(R"("a": {"like": "boss", "phases": [{"health": 40}, {"health": 50}]})", Code::BadValue, "50", "lower");
}

TEST_CASE("a state table that could hang or misfire is refused") {
    const auto guard = [](const std::string& states) {
        return R"("a": {"like": "guard", "states": {)" + states + "}}";
    };
    const auto pistol = [](const std::string& states) {
        return R"("a": {"like": "pistol", "states": {)" + states + "}}";
    };
    checkProblem(guard(R"("attack": [{"action": "shoot"}])"), Code::BadValue, R"({"action)", "ticks");
    checkProblem(guard(R"("attack": [{"ticks": 0}])"), Code::BadValue, "0");
    checkProblem(guard(R"("attack": [])"), Code::BadValue, "[");
    checkProblem(guard(R"("pain": [{"ticks": 1, "next": "chace"}])") + R"(, "b": {"like": "a"})", Code::UnknownName,
                 R"("chace)", "chase");
    checkProblem(guard(R"("pain": [{"ticks": 1, "action": "launch"}])"), Code::BadValue, R"({"ticks)", "projectile");
    checkProblem(pistol(R"("attack": [{"ticks": 1, "action": "chase"}])"), Code::BadValue, R"("chase)");
    checkProblem(pistol(R"("idle": [{"action": "shoot"}])"), Code::BadValue, "[");
}

TEST_CASE("definitions and states have limits") {
    std::string many = R"("d0": {"like": "coins"})";
    std::string frames = "0";
    for (int i = 1; i < 3000; ++i) {
        many = "\"d" + std::to_string(i) + R"(": {"like": "d)" + std::to_string(i - 1) + "\"}, " + many;
        frames += ", 0";
    }
    const auto isTooLarge = [](const Problems& problems) {
        return std::any_of(problems.begin(), problems.end(), [](const Problem& p) { return p.code == Code::TooLarge; });
    };
    CHECK(isTooLarge(readWith(many).problems));
    CHECK(isTooLarge(readWith(R"("dust": {"states": {"start": [{"ticks": 1, "frame": [)" + frames + "]}]}}").problems));
}
