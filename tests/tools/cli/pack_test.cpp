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

}  // namespace

TEST_CASE("pack writes a sheet that gives back its frames, in true colour") {
    const ScratchFolder folder;
    std::vector<std::string> call{"pack", "--seconds", "0.125", "--out", (folder / "a \"b\".json").string()};
    const auto colourOf = [](int index) { return Rgba{rgb(0x123400 + index), static_cast<std::uint8_t>(index * 20)}; };
    for (int index = 0; index < 12; ++index) {
        call.push_back(paintFrame(folder / (std::to_string(index) + ".png"), colourOf(index)));
    }
    const Finished outcome = runCastellan(call);
    REQUIRE(outcome.status == 0);
    CHECK(outcome.err.empty());
    const Sheet sheet = readSheet(folder / "a \"b\".json");
    const RgbaImage atlas = readImage(sheet.image);
    CHECK(atlas.size() == Size{12, 12});
    REQUIRE(sheet.frames.size() == 12);
    for (int index = 0; const SheetFrame& frame : sheet.frames) {
        CHECK(frame.duration == 125'000);
        CHECK(frame.whole == Size{4, 3});
        CHECK(atlas[{frame.stored.right() - 1, frame.stored.y}] == colourOf(index++));
    }
}

TEST_CASE("pack names a frame of another size, never replaces a frame, and points out a shell's order") {
    const ScratchFolder folder;
    const std::string ten = paintFrame(folder / "f10.png", {});
    const std::string two = paintFrame(folder / "f2.png", {});
    const std::string out = (folder / "out.json").string();

    const Finished odd = runCastellan({"pack", ten, paintFrame(folder / "odd.png", {}, {5, 5}), "--out", out});
    CHECK(odd.status == 1);
    CHECK(mentions(odd.err, "odd.png"));
    CHECK_FALSE(std::filesystem::exists(folder / "out.png"));

    CHECK(runCastellan({"pack", two, ten, "--out", (folder / "f2.json").string()}).status == 1);
    CHECK(readImageSize(two) == Size{4, 3});
    CHECK(runCastellan({"pack", two, "--out", (folder / "out.png").string()}).status == 2);
    CHECK(mentions(runCastellan({"pack", ten, two, "--out", out}).err, "plays before"));
}

}  // namespace castellan
