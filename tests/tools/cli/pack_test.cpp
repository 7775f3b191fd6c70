#include "engine/gfx/atlas_plan.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/cli/run_castellan.hpp"

namespace castellan {
namespace {

std::string paintFrame(const Path& file, Rgba colour, Size size = {4, 3}) {
    writePng(file, RgbaImage(size, colour));
    return file.string();
}

#ifdef _WIN32
constexpr const char* kAwkwardName = "a 'b'.json";
#else
constexpr const char* kAwkwardName = "a \"b\".json";
#endif

}  // namespace

TEST_CASE("pack writes a sheet that gives back its frames, in true colour") {
    const ScratchFolder folder;
    std::vector<std::string> call{"pack", "--seconds", "0.125", "--out", (folder / kAwkwardName).string()};
    const auto colourOf = [](int index) { return Rgba{rgb(0x123400 + index), static_cast<std::uint8_t>(index * 20)}; };
    for (int index = 0; index < 12; ++index) {
        call.push_back(paintFrame(folder / (std::to_string(index) + ".png"), colourOf(index)));
    }
    const Finished outcome = runCastellan(call);
    REQUIRE(outcome.status == 0);
    CHECK(outcome.err.empty());
    const Sheet sheet = readSheet(folder / kAwkwardName);
    const RgbaImage atlas = readImage(sheet.image);
    CHECK(atlas.size() == Size{12, 12});
    REQUIRE(sheet.frames.size() == 12);
    for (int index = 0; const SheetFrame& frame : sheet.frames) {
        CHECK(frame.duration == 125'000);
        CHECK(frame.whole == Size{4, 3});
        CHECK(atlas[{frame.stored.right() - 1, frame.stored.y}] == colourOf(index++));
    }
}

TEST_CASE("pack never replaces a frame, and points out a shell's order") {
    const ScratchFolder folder;
    const std::string ten = paintFrame(folder / "f10.png", {});
    const std::string two = paintFrame(folder / "f2.png", {});
    const std::string out = (folder / "out.json").string();

    CHECK(runCastellan({"pack", two, ten, "--out", (folder / "f2.json").string()}).status == 1);
    CHECK(readImageSize(two) == Size{4, 3});
    CHECK(runCastellan({"pack", two, "--out", (folder / "out.png").string()}).status == 2);
    CHECK(mentions(runCastellan({"pack", ten, two, "--out", out}).err, "plays before"));
}

TEST_CASE("pack stands frames of any sizes on their bottom centre, and tags them by their folders") {
    const ScratchFolder folder;
    const Rgba red{rgb(0xff0000), kOpaque};
    for (const char* name : {"imp/die", "imp/walk"}) create_directories(folder / name);
    paintFrame(folder / "imp/die/1.png", red, {6, 1});
    paintFrame(folder / "imp/walk/2.png", red, {2, 5});
    paintFrame(folder / "imp/walk/10.png", red, {4, 3});
    const std::string out = folder / "imp/imp.json";
    for (int time = 0; time < 2; ++time) REQUIRE(runCastellan({"pack", folder / "imp", "--out", out}).status == 0);

    const Sheet sheet = readSheet(out);
    REQUIRE(sheet.frames.size() == 3);
    REQUIRE(sheet.tags.size() == 2);
    CHECK(std::tie(sheet.tags[1].name, sheet.tags[1].first, sheet.tags[1].last) == std::tuple("walk", 1, 2));
    const RgbaImage atlas = readImage(sheet.image);
    const std::array drawn{Rect{0, 4, 6, 1}, Rect{2, 0, 2, 5}, Rect{1, 2, 4, 3}};
    for (std::size_t index = 0; index < drawn.size(); ++index) {
        const Rect frame = sheet.frames[index].stored;
        REQUIRE(frame.size() == Size{6, 5});
        forEachCell({0, 0, 6, 5}, [&](Pixel at) {
            CHECK((atlas[at + Pixel{frame.x, frame.y}] == red) == drawn[index].contains(at));
        });
    }
}

}  // namespace castellan
