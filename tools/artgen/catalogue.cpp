#include "tools/artgen/catalogue.hpp"

#include <fmt/core.h>

#include "engine/core/problem.hpp"
#include "engine/core/text.hpp"
#include "tools/artgen/figures/subjects.hpp"
#include "tools/artgen/interface/subjects.hpp"
#include "tools/artgen/sound/subjects.hpp"
#include "tools/artgen/surfaces/subjects.hpp"
#include "tools/artgen/toolkit/ramps.hpp"

namespace castellan::artgen {

std::vector<Group> catalogue() {
    return {
        {"colours", {{"palette", writePalette}}},
        {"surfaces", surfaceSubjects()},
        {"interface", interfaceSubjects()},
        {"enemies", enemySubjects()},
        {"weapons", weaponSubjects()},
        {"sprites", spriteSubjects()},
        {"meshes", meshSubjects()},
        {"sound", soundSubjects()},
    };
}

Subjects selectSubjects(const std::vector<std::string>& names) {
    const auto isIn = [](const std::vector<std::string>& list, const std::string& name) {
        return std::find(list.begin(), list.end(), name) != list.end();
    };
    Subjects chosen;
    std::vector<std::string> known;
    for (const Group& group : catalogue()) {
        known.push_back(group.name);
        for (const Subject& subject : group.subjects) {
            known.push_back(subject.name);
            if (names.empty() || isIn(names, group.name) || isIn(names, subject.name)) chosen.push_back(subject);
        }
    }
    for (const std::string& name : names) {
        if (isIn(known, name)) continue;
        throw InputError(Code::UnknownName,
                         fmt::format("there is no subject \"{}\"{}", printable(name), didYouMean(name, known)));
    }
    return chosen;
}

}  // namespace castellan::artgen
