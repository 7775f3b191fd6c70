#include <algorithm>
#include <sstream>

#include "engine/core/files.hpp"
#include "tests/support/catch.hpp"

namespace castellan {
namespace {

struct Include {
    std::string from;
    std::string header;
};

std::vector<Include> allIncludes() {
    std::vector<Include> includes;
    for (const char* top : {"engine", "game", "tools"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(Path(SOURCE_FOLDER) / top)) {
            if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
            std::istringstream lines(readFile(entry.path(), kMebibyte));
            for (std::string directive, header; lines >> directive;) {
                if (directive != "#include" || !(lines >> header)) continue;
                includes.push_back({entry.path().lexically_relative(SOURCE_FOLDER).generic_string(), header});
            }
        }
    }
    return includes;
}

/// Its place in the order that the root CMakeLists.txt gives; -1 if it is in no layer.
int layerOf(const std::string& file) {
    std::istringstream layers(LAYERS);
    int place = 0;
    for (std::string layer; layers >> layer; ++place) {
        if (file.starts_with(layer + "/")) return place;
    }
    return -1;
}

}  // namespace

TEST_CASE("includes point only to earlier layers, and only the platform layer sees SFML, SDL and X11") {
    const std::vector<Include> includes = allIncludes();
    REQUIRE(includes.size() > 100);
    for (const Include& include : includes) {
        INFO(include.from << " includes " << include.header);
        if (include.header.starts_with("<SFML") || include.header.starts_with("<SDL"))
            CHECK(include.from.starts_with("engine/platform/"));
        if (include.header.starts_with("<X11")) CHECK(include.from == "engine/platform/display_x11.cpp");
        if (include.header == "<windows.h>") CHECK(include.from.ends_with("_windows.cpp"));
        if (!include.header.starts_with('"')) continue;
        const int included = layerOf(include.header.substr(1));
        CHECK((included >= 0 && included <= layerOf(include.from)));
    }
}

}  // namespace castellan
