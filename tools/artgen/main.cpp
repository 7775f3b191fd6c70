#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "engine/core/system.hpp"
#include "tools/artgen/catalogue.hpp"

using namespace castellan::artgen;

int main(int argc, char** argv) {
    Job job{.root = "."};
    std::vector<std::string> names;
    bool list = false;
    CLI::App app{"Generates Castellan's palette, textures, figures and sounds."};
    app.add_option("--seed", job.seed, "Varies wear, grain and noise")->capture_default_str();
    app.add_option("--out", job.root, "The folder that gets data/ and textures/")->capture_default_str();
    app.add_flag("--list", list, "Print each group and its assets");
    app.add_option("asset", names, "Assets or groups to make; all by default");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }

    if (list) {
        for (const Group& group : catalogue()) {
            fmt::print("{}:", group.name);
            for (const Asset& asset : group.assets) fmt::print(" {}", asset.name);
            fmt::print("\n");
        }
        return 0;
    }
    try {
        for (const Asset& asset : selectAssets(names)) {
            if (castellan::isTerminal(stderr)) fmt::print(stderr, "{}\n", asset.name);
            asset.make(job);
        }
    } catch (const std::exception& error) {
        fmt::print(stderr, "artgen: {}\n", error.what());
        return 1;
    }
}
