#include <map>

#include "engine/gfx/image_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/cli/run_castellan.hpp"

namespace castellan {
namespace {

using Arguments = std::vector<std::string>;

/// Two maps, of which the second is papered with wall.png, and a campaign of both.
struct Workshop {
    Workshop() { writePng(wall, RgbaImage({2, 2})); }

    std::map<Path, std::string> contents() const {
        std::map<Path, std::string> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(Path(one).parent_path())) {
            files[entry] = entry.is_regular_file() ? readFile(entry, 16 * kMebibyte) : "";
        }
        return files;
    }

    void checkRefused(const Arguments& call, const std::string& reason) const {
        CAPTURE(call);
        const std::map<Path, std::string> before = contents();
        const Finished run = runCastellan(call);
        CHECK(run.status == 1);
        CHECK(mentions(run.err, reason));
        const bool untouched = contents() == before;
        CHECK(untouched);
    }

    void checkNeedsForce(Arguments call, const Path& inTheWay) const {
        const std::string old = readFile(inTheWay, kMebibyte);
        checkRefused(call, "--force");
        call.emplace_back("--force");
        CAPTURE(call);
        CHECK(runCastellan(call).status == 0);
        CHECK(readFile(inTheWay, 16 * kMebibyte) != old);
        writeFileAtomically(inTheWay, old);
    }

    ScratchFolder folder;
    std::string wall = folder / "wall.png";
    std::string one = folder.write("one.json", R"(["###", "#@X", "###"])");
    std::string two =
        folder.write("two.json", R"({"legend": {"#": {"wall": "wall.png"}}, "grid": ["###", "#@X", "###"]})");
    std::string campaign =
        folder.write("all.json", R"({"levels": [{"map": "one.json", "secret": "one.json"}, {"map": "two.json"}]})");
};

}  // namespace

TEST_CASE_METHOD(Workshop, "an output replaces a file of another kind only with --force") {
    checkNeedsForce({"solve", "--record", one, two}, one);
    checkNeedsForce({"check", "--picture", one, two}, one);
    checkNeedsForce({"render", two, "--out", one}, one);
    checkNeedsForce({"solve", one, "--record", wall}, wall);
    checkRefused({"play", "--record", one, two}, "--force");
    const std::string lookalike = folder.write("odd.json", R"({"name": "castellan-demo", "grid": ["@X"]})");
    checkRefused({"solve", one, "--record", lookalike}, "it is not a demo");
    checkNeedsForce({"pack", wall, "--out", one}, one);
}

TEST_CASE_METHOD(Workshop, "an output replaces a file that the command reads only with --force") {
    checkNeedsForce({"render", one, "--out", one}, one);
    checkNeedsForce({"render", two, "--out", wall}, wall);
    checkNeedsForce({"check", two, "--picture", wall}, wall);
    checkRefused({"pack", wall, "--out", folder / "wall.json"}, "this command reads it");
}

TEST_CASE_METHOD(Workshop, "an output replaces an empty file, and one of its own kind") {
    for (const Arguments& call : {Arguments{"render", two, "--out", folder.write("view.png", "")},
                                  Arguments{"check", two, "--picture", folder.write("plan.png", "")},
                                  Arguments{"solve", two, "--record", folder.write("demo.json", "")},
                                  Arguments{"pack", wall, "--out", folder.write("sheet.json", "")}}) {
        CAPTURE(call);
        for (int time = 0; time < 2; ++time) CHECK(runCastellan(call).status == 0);
        CHECK(std::filesystem::file_size(call.back()) > 0);
    }
}

TEST_CASE_METHOD(Workshop, "pack replaces a PNG only if it is the atlas of the sheet that it replaces") {
    const Path portrait = folder / "hero.png";
    writePng(portrait, RgbaImage({5, 5}));
    checkRefused({"pack", wall, "--out", folder / "hero.json"}, "hero.png");

    REQUIRE(runCastellan({"pack", wall, "--out", folder / "other.json"}).status == 0);
    std::filesystem::copy_file(folder / "other.json", folder / "hero.json");
    checkNeedsForce({"pack", wall, "--out", folder / "hero.json"}, portrait);
}

TEST_CASE_METHOD(Workshop, "every numbered output is judged before the first is written") {
    const Path notes = folder.write(GENERATE("run-02.txt", "run-01-secret.txt"), "notes");
    checkNeedsForce({"solve", campaign, "--record", folder / "run.txt"}, notes);

    // The first map's picture would replace the second map's wall.
    std::filesystem::create_symlink(wall, folder / "plan-1.png");
    checkRefused({"check", one, two, "--picture", folder / "plan.png"}, "this command reads it");
    checkRefused({"check", campaign, "--picture", folder / "plan.png"}, "this command reads it");
}

TEST_CASE_METHOD(Workshop, "a link is judged by what it leads to") {
    std::filesystem::create_symlink(one, folder / "soft.png");
    std::filesystem::create_hard_link(wall, folder / "hard.png");
    std::filesystem::create_symlink(folder / "gone", folder / "dangling.png");
    checkRefused({"render", two, "--out", folder / "soft.png"}, "it is not a PNG");
    checkRefused({"render", two, "--out", folder / "hard.png"}, "this command reads it");
    checkRefused({"render", two, "--out", folder / "dangling.png"}, "leads nowhere");
}

TEST_CASE_METHOD(Workshop, "not even --force writes over a folder or into a missing one") {
    std::filesystem::create_directory(folder / "folder.json");
    for (const Arguments& call :
         {Arguments{"render", one, "--out"}, Arguments{"check", one, "--picture"}, Arguments{"solve", one, "--record"},
          Arguments{"play", one, "--record"}, Arguments{"pack", wall, "--out"}}) {
        checkRefused({call[0], call[1], call[2], folder / "folder.json", "--force"}, "it is a folder");
        checkRefused({call[0], call[1], call[2], folder / "gone/a.json", "--force"}, "no such folder");
    }
}

TEST_CASE_METHOD(Workshop, "every command may write to the null device, and it is never numbered") {
    // A wrongly numbered output would then land here, and not among the devices.
    const std::string null = folder / "null";
    std::filesystem::create_symlink("/dev/null", null);
    const std::string grid = folder.write("grid.json", R"({"level": ["###", "#.#", "###"]})");
    const std::size_t files = contents().size();
    for (const Arguments& call :
         {Arguments{"solve", campaign, "--record", null}, Arguments{"check", campaign, "--picture", null},
          Arguments{"pack", wall, "--out", null}, Arguments{"import", grid, "--out", null}}) {
        CAPTURE(call);
        CHECK(runCastellan(call).status == 0);
        CHECK(contents().size() == files);
    }
}

}  // namespace castellan
