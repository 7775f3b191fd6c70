#include "tools/artgen/catalogue.hpp"

#include <fmt/core.h>

#include "engine/core/problem.hpp"
#include "engine/core/text.hpp"
#include "tools/artgen/toolkit/ramps.hpp"

namespace castellan::artgen {

std::vector<Group> catalogue() {
    return {
        {"colours", {{"palette", writePalette}}},
        {"surfaces", surfaceAssets()},
        {"interface", interfaceAssets()},
        {"enemies", enemyAssets()},
        {"weapons", weaponAssets()},
        {"sprites", spriteAssets()},
        {"meshes", meshAssets()},
        {"sound", soundAssets()},
    };
}

Assets selectAssets(const std::vector<std::string>& names) {
    const auto isIn = [](const std::vector<std::string>& list, const std::string& name) {
        return std::find(list.begin(), list.end(), name) != list.end();
    };
    Assets chosen;
    std::vector<std::string> known;
    for (const Group& group : catalogue()) {
        known.push_back(group.name);
        for (const Asset& asset : group.assets) {
            known.push_back(asset.name);
            if (names.empty() || isIn(names, group.name) || isIn(names, asset.name)) chosen.push_back(asset);
        }
    }
    for (const std::string& name : names) {
        if (isIn(known, name)) continue;
        throw InputError(Code::UnknownName,
                         fmt::format("there is no asset \"{}\"{}", printable(name), didYouMean(name, known)));
    }
    return chosen;
}

}  // namespace castellan::artgen
