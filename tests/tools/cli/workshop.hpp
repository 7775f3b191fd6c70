#pragma once

#include <map>

#include "engine/gfx/image_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/cli/run_castellan.hpp"

namespace castellan {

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

}  // namespace castellan
