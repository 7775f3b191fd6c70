#include "game/analysis/findings.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "game/content/map_reader.hpp"

namespace castellan {
namespace {

/// A weapon's name, and the file name of the map that gave it.
using Arsenal = std::map<std::string, std::string>;

/// As much of a level as bears on its neighbours.
struct LevelSummary {
    std::string fileName;
    std::set<Exit> exits;
    std::set<std::string> definedWeapons;
    bool keepsWeapons = false;  ///< Those that are carried in. Not if it has its own kit, or does not load.
    Arsenal gives;
};

LevelSummary summarise(const Campaign& campaign, const Path& map) {
    LevelSummary summary{map.filename().string()};
    const std::optional<Level> level = readMapUnder(campaign.includingFile(), map).level;
    if (!level) return summary;
    const Definitions& definitions = level->definitions;
    forEachCell(rectOf(level->cells.size()), [&](Cell cell) { summary.exits.insert(level->typeAt(cell).exit); });
    if (level->endsOn != kNoSignal) summary.exits.insert(Exit::Normal);
    for (const Definition& definition : definitions.all) {
        if (definition.category == Category::Weapon) summary.definedWeapons.insert(definition.name);
    }
    const auto give = [&](DefinitionId weapon) {
        if (weapon != kNoDefinition) summary.gives[definitions[weapon].name] = summary.fileName;
    };
    summary.keepsWeapons = !level->kit || !level->kit->weapons;
    if (!summary.keepsWeapons) std::ranges::for_each(*level->kit->weapons, give);
    for (const Thing& thing : level->things) {
        give(definitions[thing.definition].item.weapon);
        if (thing.drops != kNoDefinition) give(definitions[thing.drops].item.weapon);
    }
    return summary;
}

/// Gives what the player may have at its exit.
Arsenal carryThrough(const LevelSummary& level, const Place& namedAt, const Arsenal& carried, Problems& problems) {
    Arsenal kept = level.gives;
    if (!level.keepsWeapons) return kept;
    for (const auto& [weapon, source] : carried) {
        if (level.definedWeapons.contains(weapon)) {
            kept[weapon] = source;
            continue;
        }
        problems.push_back({Code::WeaponLost, namedAt,
                            fmt::format(R"(the weapon "{}" from "{}" is lost here, as "{}" does not define it; )"
                                        R"(define it in a file that the campaign or both maps "include")",
                                        weapon, source, level.fileName)});
    }
    return kept;
}

}  // namespace

Problems problemsBetweenLevels(const Campaign& campaign) {
    std::map<std::string, LevelSummary> summaries;
    for (const std::string& map : mapsOf(campaign)) summaries[map] = summarise(campaign, map);

    Problems problems;
    const auto reportSecretExit = [&](const NamedFile& map, std::string_view why) {
        const LevelSummary& level = summaries[map.path];
        if (!level.exits.contains(Exit::Secret)) return;
        problems.push_back(
            {Code::NoSecretLevel, map.namedAt,
             fmt::format(R"(the secret exit of "{}" leads only where a plain exit would; {})", level.fileName, why)});
    };
    Arsenal carried;
    for (const CampaignLevel& entry : campaign.levels) {
        const LevelSummary& level = summaries[entry.map.path];
        carried = carryThrough(level, entry.map.namedAt, carried, problems);
        if (!entry.secret) {
            reportSecretExit(entry.map, R"(name its secret level with "secret" here)");
            continue;
        }
        if (!level.exits.contains(Exit::Secret)) continue;
        Arsenal fromSecret = carryThrough(summaries[entry.secret->path], entry.secret->namedAt, carried, problems);
        reportSecretExit(*entry.secret, "a secret level cannot have one of its own, so make it a plain exit");
        if (!level.exits.contains(Exit::Normal)) carried.clear();
        carried.merge(fromSecret);
    }
    return problems;
}

void judgeAsCampaignLevel(Problems& problems) {
    for (Problem& problem : problems) {
        if (problem.code != Code::NoExit) continue;
        problem.code = Code::NoExitInCampaign;
        problem.message.insert(0, "the campaign cannot go on from here: ");
    }
}

}  // namespace castellan
