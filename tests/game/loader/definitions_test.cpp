#include "engine/gfx/image_file.hpp"
#include "game/loader/load_level.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace castellan {
namespace {

/// Holds blob.png, which is green, and blob.json, whose one tag is "stand".
struct ModFolder : ScratchFolder {
    ModFolder() {
        writePng(*this / "blob.png", RgbaImage({2, 2}, {rgb(0x00c000), kOpaque}));
        write("blob.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 2, "h": 2}}],
                               "meta": {"frameTags": [{"name": "stand", "from": 0, "to": 0}]}})");
    }
    /// The definition is named "it", and is on line 2.
    LoadedLevel load(const std::string& definition) const {
        const std::string start = R"({"grid": ["####", "#@.X", "####"], "definitions": {"it":)";
        return loadLevel(write("map.json", start + "\n" + definition + "}}"));
    }
    std::string warnings(const std::string& definition) const {
        const LoadedLevel loaded = load(definition);
        CHECK(loaded.level);
        std::string text;
        for (const Problem& problem : loaded.problems) {
            CHECK(problem.place.line == 2);
            text += std::string(nameOf(problem.code)) + ": " + problem.message + '\n';
        }
        return text;
    }
    /// Summed over the opaque texels of its sprite.
    std::array<int, 3> colourOf(const std::string& definition, std::string_view name = "it") const {
        const LoadedLevel loaded = load(definition);
        REQUIRE(loaded.level);
        const Definitions& definitions = loaded.level->definitions;
        const ImageView image =
            loaded.assets->textures[definitions[definitions.find(name)].appearance.sprite].frameAt(0);
        std::array<int, 3> sum{};
        forEachCell(rectOf(image.size()), [&](Pixel at) {
            const Rgb each = image.isOpaque(at) ? loaded.assets->palette[image[at]] : Rgb{};
            sum = {sum[0] + each.r, sum[1] + each.g, sum[2] + each.b};
        });
        return sum;
    }
};

std::string guardDying(const std::string& state) {
    return R"({"like": "guard", "states": {"death": [)" + state + "]}}";
}

}  // namespace

TEST_CASE("a state whose tag or frame is not in its sprite is warned of") {
    const ModFolder folder;
    CHECK(folder.warnings(guardDying(R"({"tag": "DEATH", "frame": 4})")).empty());
    CHECK_THAT(folder.warnings(guardDying(R"({"tag": "death", "frame": 5})")),
               ContainsSubstring("missing-frame") && ContainsSubstring("last is 4"));
    CHECK_THAT(folder.warnings(guardDying(R"({"tag": "deth"})")),
               ContainsSubstring("missing-frame") && ContainsSubstring("did you mean \"death\""));
    CHECK_THAT(folder.warnings(R"({"like": "guard", "sprite": "blob.json"})"),
               ContainsSubstring("\"walk\"") && !ContainsSubstring("\"stand\""));
    CHECK(folder.warnings(R"({"like": "guard", "sprite": "blob.png"})").empty());
    CHECK_THAT(folder.warnings(R"({"type": "effect", "sprite": "blob.png", "states": {"start": [{"frame": 1}]}})"),
               ContainsSubstring("missing-frame"));
}

TEST_CASE("an enemy with a faulty list of states is an error, and still has a state to be shown in") {
    const std::string definition = GENERATE(
        R"({"like": "guard", "states": {"stand": []}})", R"({"like": "guard", "states": {"stand": [3]}})",
        R"({"type": "enemy", "sprite": "guard", "states": {"death": []}})", R"({"type": "enemy", "sprite": "guard"})");
    CAPTURE(definition);
    const LoadedLevel loaded = ModFolder().load(definition);
    CHECK_FALSE(loaded.level);
    REQUIRE(loaded.draft);
    const Definition& it = loaded.draft->definitions[loaded.draft->definitions.find("it")];
    for (const StateId state : {it.enemy.stand, it.enemy.death}) CHECK((state >= 0 && state < std::ssize(it.states)));
}

TEST_CASE("a colour tints an inherited built-in sprite, and never a mod's own") {
    const ModFolder folder;
    const std::string redKey = R"({"like": "gold-key", "colour": "#d03020"})";
    const std::array<int, 3> red = folder.colourOf(redKey);
    CHECK(red[0] > 2 * red[1]);
    const std::array<int, 3> gold = folder.colourOf(redKey, "gold-key");
    CHECK(gold[0] < 2 * gold[1]);
    CHECK(folder.colourOf(R"({"like": "gold-key", "colour": "#f0c040"})") == gold);
    const std::array<int, 3> blue = folder.colourOf(R"({"like": "guard", "colour": "#3060d0"})");
    CHECK(blue[2] > 2 * blue[0]);

    const std::string ownKey = R"({"like": "gold-key", "sprite": "blob.png")";
    const std::array<int, 3> green = folder.colourOf(ownKey + "}");
    CHECK(folder.colourOf(ownKey + R"(, "colour": "#d03020"})") == green);
    CHECK(folder.colourOf(ownKey + R"(}, "heir": {"like": "it", "colour": "#d03020"})", "heir") == green);
}

TEST_CASE("a key that can do nothing where it stands is warned of") {
    const std::string thrower =
        R"({"like": "pistol", "states": {"attack": [{"ticks": 5, "action": "launch", "projectile": "bolt"}]})";
    const auto [definition, key] = GENERATE_COPY(table<std::string, std::string>({
        {R"({"like": "pistol", "mesh": "orrery"})", "mesh"},
        {R"({"like": "pistol", "lift": 1})", "lift"},
        {R"({"like": "medkit", "solid": true})", "solid"},
        {R"({"like": "medkit", "spin": 90})", "spin"},
        {R"({"like": "medkit", "mesh": "orrery", "sprite": "blob.png"})", "sprite"},
        {R"({"like": "medkit", "sprite": "blob.png", "colour": "#ff0000"})", "colour"},
        {R"({"like": "pistol", "light": 3})", "light"},
        {R"({"like": "barrel", "drops": "medkit"})", "drops"},
        {R"({"like": "guard", "states": {"atack": [{"ticks": 5}]}})", "attack"},
        {guardDying(R"({"count": 2})"), "count"},
        {guardDying(R"({"projectile": "bolt"})"), "projectile"},
        {guardDying(R"({"next": "stand"})"), "next"},
        {thrower + R"(, "damage": 5})", "damage"},
    }));
    CHECK_THAT(ModFolder().warnings(definition),
               Catch::Matchers::StartsWith("unknown-key") && ContainsSubstring('"' + key + '"'));
}

}  // namespace castellan
