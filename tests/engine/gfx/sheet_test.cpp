#include "engine/gfx/atlas_plan.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/input_error.hpp"
#include "tests/support/scratch_folder.hpp"

namespace castellan {
namespace {

/// Beside it is sheet.png, with these palette entries:  1 2 3
///                                                      4 5 6
struct SheetFolder : ScratchFolder {
    std::vector<Rgb> colours{rgb(0), rgb(1), rgb(2), rgb(3), rgb(4), rgb(5), rgb(6)};

    SheetFolder() {
        RgbaImage image({3, 2});
        forEachCell(rectOf(image.size()), [&](Pixel at) { image[at] = {colours[1 + image.indexOf(at)], kOpaque}; });
        writePng(*this / "sheet.png", image);
    }
    Atlas atlasOf(std::string_view text) const {
        ColourMapper mapper(paletteOf(colours));
        return decodeAtlas(planSheet(readSheet(write("sheet.json", text))), mapper);
    }
    std::string refusal(std::string_view text) const {
        return refusalOf([&] { atlasOf(text); });
    }
};

/// Rows end in a slash, and a clear texel is a dot.
std::string drawn(ImageView image) {
    std::string text;
    forEachCell(rectOf(image.size()), [&](Pixel at) {
        text += image.isOpaque(at) ? static_cast<char>('0' + image[at]) : '.';
        if (at.x == image.width - 1) text += '/';
    });
    return text;
}

}  // namespace

TEST_CASE("a hash sheet keeps the file's order, its durations and its tags") {
    const Atlas atlas = SheetFolder().atlasOf(R"({"frames": {
        "b": {"frame": {"x": 1, "y": 0, "w": 2, "h": 2}, "duration": 100},
        "a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 2}}},
        "meta": {"image": "C:\\art\\Sheet.PNG", "frameTags": [{"name": "Back", "from": 0, "to": 1, "direction": "reverse"}]}})");
    CHECK(drawn(atlas.frame(0)) == "23/56/");
    CHECK(drawn(atlas.frame(1)) == "1/4/");
    CHECK(atlas.frameAtTime(atlas.allFrames(), 99'999) == 0);
    CHECK(atlas.frameAtTime(atlas.allFrames(), 149'999) == 1);
    CHECK(atlas.frameAtTime(atlas.allFrames(), 150'000) == 0);
    REQUIRE(atlas.findTag("back") != nullptr);
    CHECK(atlas.findTag("back")->order == PlayOrder::Reverse);
}

TEST_CASE("Aseprite's numbered frames keep their order when a tool has sorted the keys") {
    const Atlas atlas = SheetFolder().atlasOf(R"({"frames": {
        "hero 10.aseprite": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}},
        "hero 9.aseprite": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}}})");
    CHECK(drawn(atlas.frame(0)) == "1/");
}

TEST_CASE("trimmed and rotated frames come out whole and upright") {
    const Atlas atlas = SheetFolder().atlasOf(R"({"frames": [
        {"frame": {"x": 0, "y": 0, "w": 2, "h": 3}, "rotated": true},
        {"frame": {"x": 1, "y": 1, "w": 2, "h": 1}, "spriteSourceSize": {"x": 1, "y": 1}, "sourceSize": {"w": 4, "h": 2}},
        {"frame": {"x": 0, "y": 0, "w": 1, "h": 2}, "rotated": true, "spriteSourceSize": {"x": 1, "y": 0}, "sourceSize": {"w": 2, "h": 3}},
        {"frame": {"x": 0, "y": 0, "w": 0, "h": 0}, "sourceSize": {"w": 2, "h": 1}}]})");
    CHECK(drawn(atlas.frame(0)) == "36/25/14/");
    CHECK(drawn(atlas.frame(1)) == "..../.56./");
    CHECK(drawn(atlas.frame(2)) == ".2/.1/../");
    CHECK(drawn(atlas.frame(3)) == "../");
}

TEST_CASE("TexturePacker's exports for Phaser and PixiJS are read") {
    const SheetFolder folder;
    const std::string frames = R"("frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}},
                                             {"filename": "b", "frame": {"x": 2, "y": 1, "w": 1, "h": 1}}])";
    CHECK(drawn(folder.atlasOf(R"({"textures": [{"image": "sheet.png", )" + frames + "}]}").frame(1)) == "6/");
    const Atlas atlas = folder.atlasOf("{" + frames + R"(, "animations": {"last": ["b"]}})");
    REQUIRE(atlas.tags().size() == 1);
    CHECK(atlas.tags().front().first == 1);
}

TEST_CASE("a faulty sheet is refused with the cause and the place") {
    const SheetFolder folder;
    const std::string start = R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1})";
    CHECK(refusedAs(folder.refusal("{\n\"frames\": ["), "bad-file", "line 2"));
    CHECK(refusedAs(folder.refusal(R"({"grid": []})"), "bad-file", "no \"frames\""));
    CHECK(refusedAs(folder.refusal(R"({"frames": [3]})"), "bad-file", "column 13"));
    CHECK(refusedAs(folder.refusal(start + R"(, "duration": 0}]})"), "bad-file", "duration"));
    CHECK(refusedAs(folder.refusal(start + R"(}], "meta": {"image": "gone.png"}})"), "missing-file", "gone.png"));
    CHECK(refusedAs(folder.refusal(start + R"(}], "meta": {"frameTags": [{"from": 0, "to": 1}]}})"), "bad-file",
                    "\"to\""));
    CHECK(refusedAs(folder.refusal(start + R"(, "sourceSize": {"w": 9000, "h": 1}}]})"), "too-large", "8192"));
    CHECK(refusedAs(folder.refusal(R"({"frames": {"far": {"frame": {"x": 2, "y": 0, "w": 2, "h": 1}}}})"), "bad-file",
                    "\"far\""));
}

TEST_CASE("a frame of another size is named") {
    const SheetFolder folder;
    writePng(folder / "odd.png", RgbaImage({3, 3}));
    CHECK(refusedAs(refusalOf([&] { planFrames({folder / "sheet.png", folder / "odd.png"}); }), "bad-file", "odd.png"));
}

TEST_CASE("an image over the limit is refused from its header") {
    const SheetFolder folder;
    std::string bytes = readFile(folder / "sheet.png", kMebibyte);
    bytes[18] = bytes[22] = '\x7f';
    CHECK(refusedAs(refusalOf([&] { readImageSize(folder.write("vast.png", bytes)); }), "too-large", "8192"));
    CHECK(refusedAs(refusalOf([&] { readImageSize(folder.write("text.png", "hello")); }), "bad-file", "text.png"));
}

TEST_CASE("an export of one tag, which still lists them all, has that tag") {
    const Atlas atlas = SheetFolder().atlasOf(R"({"frames": [
        {"frame": {"x": 0, "y": 0, "w": 1, "h": 2}}, {"frame": {"x": 1, "y": 0, "w": 1, "h": 2}}],
        "meta": {"frameTags": [{"name": "idle", "from": 0, "to": 0}, {"name": "fall", "from": 3, "to": 9},
                               {"name": "walk", "from": 1, "to": 2, "direction": "reverse"}]}})");
    REQUIRE(atlas.tags().size() == 1);
    CHECK(atlas.tags()[0].name == "walk");
    CHECK(atlas.tags()[0].frameAtStep(0) == 1);
    CHECK(atlas.tags()[0].frameAtStep(1) == 0);
}

}  // namespace castellan
