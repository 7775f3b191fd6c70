#include "tests/tools/cli/workshop.hpp"

namespace castellan {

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

}  // namespace castellan
