#include <fmt/core.h>

#include "game/content/definitions/definitions_reader.hpp"
#include "game/screens/problem_text.hpp"
#include "tools/cli/commands.hpp"

namespace castellan {
namespace {

constexpr std::size_t kLineWidth = 100;

struct Group {
    std::string kind;
    std::string name;
    std::vector<std::string> members;
};

void add(std::vector<Group>& groups, const std::string& kind, const std::string& group, const std::string& member) {
    auto found =
        std::find_if(groups.begin(), groups.end(), [&](const Group& g) { return g.kind == kind && g.name == group; });
    if (found == groups.end()) found = groups.insert(found, {kind, group, {}});
    found->members.push_back(member);
}

std::vector<Group> gather(const Definitions& definitions) {
    std::vector<Group> groups;
    for (const std::string& name : builtInNames(Media::Texture)) {
        add(groups, "texture", builtInFile(Media::Texture, name).parent_path().filename().string(), name);
    }
    std::ranges::sort(groups, std::greater(), &Group::name);
    constexpr std::array kCategories{"scenery", "items", "enemies"};
    for (const Definition& definition : definitions.all) {
        if (definition.placeable())
            add(groups, "thing", kCategories[static_cast<int>(definition.category)], definition.name);
    }
    for (const Definition& definition : definitions.all) {
        if (definition.category == Category::Weapon) add(groups, "weapon", "", definition.name);
    }
    for (const std::string& name : builtInNames(Media::Mesh)) add(groups, "mesh", "", name);
    for (const std::string& name : builtInNames(Media::Music)) add(groups, "music", "", name);
    for (const std::string& name : builtInNames(Media::Sound)) add(groups, "sound", "", name);
    return groups;
}

void printAsJson(const Group& group) {
    const std::string extra = group.name.empty() ? "" : ", \"group\": " + jsonString(group.name);
    for (const std::string& name : group.members) {
        fmt::print("{{\"kind\": {}, \"name\": {}{}}}\n", jsonString(group.kind), jsonString(name), extra);
    }
}

void printAsText(const Group& group) {
    fmt::print("{}{}:", group.kind, group.name.empty() ? "" : " (" + group.name + ")");
    std::size_t column = kLineWidth;
    for (const std::string& name : group.members) {
        const bool wraps = column + name.size() + 2 > kLineWidth;
        column = (wraps ? 0 : column) + name.size() + 2;
        fmt::print("{}  {}", wraps ? "\n" : "", name);
    }
    fmt::print("\n");
}

}  // namespace

int runList(const ListFlags& flags) {
    Reader reader;
    const Definitions definitions = readDefinitions(reader, {});
    logProblems(reader.problems);
    for (const Group& group : gather(definitions)) flags.json ? printAsJson(group) : printAsText(group);
    return reader.failed() ? kBadInput : kDone;
}

}  // namespace castellan
