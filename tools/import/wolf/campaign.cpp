#include "tools/import/wolf/levels.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/content/campaign.hpp"
#include "tools/import/wolf/codes.hpp"

namespace castellan {
namespace {

/// Taking the spear carries the player to the last level, where he stands just as he stood.
void startWhereSpearWasTaken(std::vector<WolfLevel>& levels) {
    constexpr int kSpearSlot = 17;
    constexpr int kAngelSlot = 20;
    const auto from = std::ranges::find(levels, kSpearSlot, &WolfLevel::slot);
    const auto to = std::ranges::find(levels, kAngelSlot, &WolfLevel::slot);
    if (from == levels.end() || to == levels.end() || from->objects.size() != to->objects.size()) return;
    const std::span<std::uint16_t> objects = to->objects.values();
    const auto at = static_cast<std::size_t>(std::ranges::find(from->objects.values(), kWolfSpear) -
                                             from->objects.values().begin());
    if (at == objects.size() || !isWolfFloor(to->structure.values()[at]) || objects[at] != 0) return;
    const auto start = std::ranges::find_if(objects, isWolfStart);
    objects[at] = start == objects.end() ? kFirstWolfStart : std::exchange(*start, 0);
}

}  // namespace

void addWolfCampaign(Import& import, std::vector<WolfLevel> levels, Edition edition, const WolfOriginals& originals) {
    if (edition == Edition::Spear) startWhereSpearWasTaken(levels);
    std::map<int, std::string> fileBySlot;
    for (const WolfLevel& level : levels) {
        fileBySlot[level.slot] = mapFileName(import.maps.size());
        import.maps.push_back(convertWolfLevel(level, edition, originals));
    }

    std::map<int, std::string> secrets;
    std::set<int> reachedInSecret;
    for (const WolfLevel& level : levels) {
        const std::optional<int> secret = wolfSlot(edition, level.slot).secretSlot;
        if (!secret || !fileBySlot.contains(*secret) || !hasSecretExit(level)) continue;
        secrets[level.slot] = fileBySlot[*secret];
        reachedInSecret.insert(*secret);
    }
    std::string list;
    for (const auto& [slot, file] : fileBySlot) {
        if (reachedInSecret.contains(slot)) continue;
        const WolfSlot facts = wolfSlot(edition, slot);
        if (facts.isSecret)
            import.notes.push_back(fmt::format("no secret exit leads to {}, so it is played in turn", file));
        std::string entry = fmt::format(R"("map": "{}")", file);
        if (!facts.episode.empty()) entry += fmt::format(R"(, "text": "{}")", facts.episode);
        if (list.empty() && originals.titlePicture)
            entry += fmt::format(R"(, "picture": "{}")", *originals.titlePicture);
        if (secrets.contains(slot)) entry += fmt::format(R"(, "secret": "{}")", secrets[slot]);
        list += fmt::format("{}\n    {{{}}}", list.empty() ? "" : ",", entry);
    }
    import.campaign = fmt::format("{{\n  \"format\": {},\n  \"name\": \"{}\",\n  \"levels\": [{}\n  ]\n}}\n",
                                  kCampaignFormat, titleOf(edition), list);
}

}  // namespace castellan
