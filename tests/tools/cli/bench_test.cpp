
#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/cli/run_castellan.hpp"

namespace castellan {

TEST_CASE("bench reads poses as people save them, and reports every stage") {
    const ScratchFolder folder;
    const std::string map = folder.write("map.json", R"(["####", "#@.X", "####"])");
    const std::string poses = folder.write("poses.txt",
                                           "\xEF\xBB\xBF"
                                           "1.5 1.5 0\r\n\r\n# north\r\n2.5, 1.5,\t270");
    const Finished run = runCastellan({"bench", map, "--poses", poses, "--size", "64x40", "--json", "--threads", "2"});
    REQUIRE(run.status == 0);
    const nlohmann::json reply = nlohmann::json::parse(run.out);
    CHECK(reply.at("poses") == 2);
    CHECK(reply.at("ms_per_frame").get<double>() > 0);
    const std::string table = runCastellan({"bench", map, "--size", "32x20"}).out;
    for (const char* word : {"cast", "walls", "floors", "sprites", "meshes"}) {
        CHECK(reply.at("stage_ms").contains(word));
        CHECK(mentions(table, word));
    }
    CHECK(mentions(table, "fixed scalar"));
}

}  // namespace castellan
