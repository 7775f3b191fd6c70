#include "tests/tools/cli/workshop.hpp"

namespace castellan {

TEST_CASE_METHOD(Workshop, "a link is judged by what it leads to") {
    std::filesystem::create_symlink(one, folder / "soft.png");
    std::filesystem::create_hard_link(wall, folder / "hard.png");
    std::filesystem::create_symlink(folder / "gone", folder / "dangling.png");
    checkRefused({"render", two, "--out", folder / "soft.png"}, "it is not a PNG");
    checkRefused({"render", two, "--out", folder / "hard.png"}, "this command reads it");
    checkRefused({"render", two, "--out", folder / "dangling.png"}, "leads nowhere");
}

TEST_CASE_METHOD(Workshop, "a numbered output is judged by what it leads to") {
    // The first map's picture would replace the second map's wall.
    std::filesystem::create_symlink(wall, folder / "plan-1.png");
    checkRefused({"check", one, two, "--picture", folder / "plan.png"}, "this command reads it");
    checkRefused({"check", campaign, "--picture", folder / "plan.png"}, "this command reads it");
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
