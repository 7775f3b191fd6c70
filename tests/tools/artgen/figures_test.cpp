#include <set>

#include "engine/core/rng.hpp"
#include "engine/gfx/sheet.hpp"
#include "engine/mesh/model_file.hpp"
#include "game/content/built_in.hpp"
#include "game/content/map_reader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/artgen/catalogue.hpp"
#include "tools/artgen/figures/sculpt/render.hpp"
#include "tools/artgen/toolkit/output.hpp"

namespace castellan::artgen {
namespace {

using Frames = std::vector<RgbaImage>;

/// The committed frames of a texture by tag, and all of them under "".
std::map<std::string, Frames> framesOf(const std::string& name) {
    const Path file = builtInFile(Media::Texture, name);
    if (file.extension() == ".png") return {{"", {readImage(file)}}};
    const Sheet sheet = readSheet(file);
    const RgbaImage image = readImage(sheet.image);
    Frames all;
    for (const SheetFrame& frame : sheet.frames) {
        paste(all.emplace_back(frame.whole), image, {-frame.stored.x, -frame.stored.y});
    }
    std::map<std::string, Frames> tagged{{"", all}};
    for (const AtlasTag& tag : sheet.tags) tagged[tag.name].assign(all.begin() + tag.first, all.begin() + tag.last + 1);
    return tagged;
}

Rect extentOf(const RgbaImage& image) {
    Pixel low{image.width(), image.height()};
    Pixel high;
    forEachCell(rectOf(image.size()), [&](Pixel at) {
        if (image[at].alpha == kClear) return;
        low = {std::min(low.x, at.x), std::min(low.y, at.y)};
        high = {std::max(high.x, at.x + 1), std::max(high.y, at.y + 1)};
    });
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

bool clearsBothSides(const RgbaImage& image) {
    const Rect extent = extentOf(image);
    return !extent.empty() && extent.x > 0 && extent.right() < image.width();
}

/// The share of what either covers that both cover.
double overlap(const RgbaImage& a, const RgbaImage& b) {
    double both = 0;
    double either = 0;
    forEachCell(rectOf(a.size()), [&](Pixel at) {
        both += a[at].alpha != kClear && b[at].alpha != kClear;
        either += a[at].alpha != kClear || b[at].alpha != kClear;
    });
    return both / either;
}

TEST_CASE("every enemy has every pose, whole and standing on the bottom row") {
    std::map<std::string, std::size_t> counts{{"stand", 1},  {"walk", 4}, {"windup", 2},
                                              {"attack", 2}, {"pain", 1}, {"death", 5}};
    for (int degrees = 45; degrees < 360; degrees += 45) {
        counts["stand@" + std::to_string(degrees)] = 1;
        counts["walk@" + std::to_string(degrees)] = 4;
    }
    for (const Asset& enemy : enemyAssets()) {
        const std::string& name = enemy.name;
        auto frames = framesOf(name);
        for (const auto& count : counts) {
            CAPTURE(name, count.first);
            const Frames& clip = frames[count.first];
            REQUIRE(clip.size() == count.second);
            for (std::size_t i = 0; i < clip.size(); ++i) {
                CAPTURE(i);
                CHECK(clip[i].size() == Size{128, 128});
                CHECK(extentOf(clip[i]).bottom() == 128);
                CHECK(extentOf(clip[i]).y > 0);
                CHECK(clearsBothSides(clip[i]));
                CHECK((i == 0 || clip[i] != clip[i - 1]));
            }
        }
    }
}

TEST_CASE("an outline tells enemies apart, warns of an attack and shows a death") {
    Frames others;
    for (const Asset& enemy : enemyAssets()) {
        CAPTURE(enemy.name);
        auto frames = framesOf(enemy.name);
        const RgbaImage& standing = frames["stand"].at(0);
        for (const RgbaImage& other : others) CHECK(overlap(standing, other) < 0.7);
        CHECK(overlap(standing, frames["windup"].at(0)) < 0.8);
        CHECK(extentOf(frames["death"].at(4)).height < extentOf(standing).height * 2 / 3);
        others.push_back(standing);
    }
}

TEST_CASE("an enemy at 90 degrees faces screen left") {
    // A hound's ears are its highest point.
    auto hound = framesOf("hound");
    const auto earColumn = [&](const char* tag) {
        const auto texels = hound[tag].at(0).values();
        return (std::ranges::find(texels, kOpaque, &Rgba::alpha) - texels.begin()) % 128;
    };
    CHECK(earColumn("stand@90") < 64);
    CHECK(earColumn("stand@270") > 64);
}

TEST_CASE("held weapons rise from the bottom edge, and at rest leave the aim clear") {
    for (const Asset& weapon : weaponAssets()) {
        const std::string& name = weapon.name;
        CAPTURE(name);
        auto frames = framesOf(name);
        REQUIRE(frames["idle"].size() == 1);
        CHECK(frames["attack"].size() == 4);
        CHECK(frames["idle"][0][{96, 44}].alpha == kClear);
        for (const RgbaImage& frame : frames[""]) {
            CHECK(frame.size() == Size{192, 144});
            CHECK(extentOf(frame).bottom() == 144);
            CHECK(extentOf(frame).y > 0);
            CHECK(clearsBothSides(frame));
        }
    }
}

TEST_CASE("sprites are whole, and stand, hang or float as their kind does") {
    const std::set<std::string> hanging{"chains", "cage", "chandelier", "lantern", "bell"};
    const std::set<std::string> floating{"sparks",  "dust", "bolt",  "blast",  "fireball", "steam",
                                         "arrival", "bomb", "flask", "splash", "slag"};
    for (const Asset& sprite : spriteAssets()) {
        CAPTURE(sprite.name);
        auto frames = framesOf(sprite.name);
        if (floating.contains(sprite.name)) CHECK(frames[""].size() >= 4);
        for (const RgbaImage& frame : frames[""]) {
            const Rect extent = extentOf(frame);
            CHECK(frame.size() == Size{128, 128});
            CHECK(clearsBothSides(frame));
            CHECK(std::min(extent.width, extent.height) >= 16);
            if (hanging.contains(sprite.name)) {
                CHECK(extent.y == 0);
            } else if (floating.contains(sprite.name)) {
                CHECK(extent.contains({64, sprite.name == "steam" ? 86 : 64}));
            } else {
                CHECK(extent.bottom() == 128);
            }
        }
    }
}

TEST_CASE("a ball is drawn at its size, in its own ramp and lit from the upper left") {
    std::vector<Rgb> ramp;
    for (int step = 0; step <= 100; ++step) ramp.push_back(rampEntry(Ramp::Red, step / 100.0F));
    Rng rng{4};
    for (int trial = 0; trial < 5; ++trial) {
        const int radius = rng.between(8, 20);
        const RgbaImage image = figures::render({{64, 64}, {0, 32, 900}}, rng.next(), [&](const figures::Node& node) {
            node.yaw(rng.below(360)).ball(figures::kRedCloth, {0, 32, 0}, radius);
        });
        CAPTURE(radius);
        CHECK(extentOf(image) == grown({32, 32, 0, 0}, radius + 1));
        CHECK(image[{32 - radius / 2, 32 - radius / 2}].colour.r > image[{32 + radius / 2, 32 + radius / 2}].colour.r);
        CHECK(std::ranges::all_of(image.values(), [&](Rgba texel) {
            return texel.alpha == kClear || std::ranges::find(ramp, texel.colour) != ramp.end();
        }));
    }
}

TEST_CASE("the meshes load closed, with every triangle wound the way that its normals face") {
    const ScratchFolder folder;
    for (const Asset& asset : meshAssets()) {
        CAPTURE(asset.name);
        asset.make({.root = folder.path()});
        const Model model = readModel(folder / ("data/meshes/" + asset.name + ".obj"), [](const Path&) {});
        CHECK(model.warnings.empty());
        CHECK(model.mesh.triangleCount() < 3000);
        CHECK(model.mesh.closed);
        for (const MeshPart& part : model.mesh.parts) {
            CHECK(std::ranges::all_of(part.triangles, [&](Triangle corners) {
                const MeshVertex& first = part.vertices[corners[0]];
                const auto edge = [&](int corner) { return part.vertices[corners[corner]].position - first.position; };
                return dot(cross(edge(1), edge(2)), first.normal) > 0;
            }));
        }
    }
}

TEST_CASE("the gallery shows every built-in texture and thing") {
    const Path file = builtInFile(Media::Texture, "guard").parent_path() / "../../maps/examples/gallery.json";
    const MapReading reading = readMap(file);
    REQUIRE(reading.level);
    CHECK(reading.problems.empty());
    const Level& level = *reading.level;

    std::set<std::string> textures;
    for (const TextureSource& texture : level.textures) {
        for (const std::string& source : texture.files) textures.insert(Path(source).stem().string());
    }
    for (const std::string& name : builtInNames(Media::Texture)) {
        CAPTURE(name);
        CHECK(textures.contains(name));
    }
    std::set<std::string> placed;
    for (const Thing& thing : level.things) placed.insert(level.definitions[thing.definition].name);
    for (const Definition& definition : level.definitions.all) {
        CAPTURE(definition.name);
        CHECK(placed.contains(definition.name) == definition.placeable());
    }
}

}  // namespace
}  // namespace castellan::artgen
