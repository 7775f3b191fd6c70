// A key that is accepted must act, so those that cannot, where they stand, are warned of.
#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/content/definitions/draft.hpp"

namespace castellan {
namespace {

/// The lists that the rules enter by name, and those that a `next` or a phase names.
std::set<std::string> listsLedTo(const DefinitionDraft& draft) {
    const Category category = draft.definition.category;
    std::set<std::string> names{"start"};
    if (category == Category::Enemy) names = {"stand", "patrol", "alert", "chase", "attack", "pain", "death"};
    if (category == Category::Scenery) names = {"stand", "death"};
    if (category == Category::Weapon) names = {"idle", "attack"};
    for (const Json phase : draft.phases) {
        for (const char* key : {"enter", "chase", "attack"}) names.insert(lowerCase(phase[key].string()));
    }
    for (const auto& [name, sequence] : draft.sequences) {
        for (const Sequence::Step& step : sequence.steps) {
            if (const std::string next = lowerCase(step.next.string()); next != name) names.insert(next);
        }
    }
    return names;
}

void warnOfUnusedStateKeys(Reader& reader, Json step, const Definition& definition) {
    const std::string action = lowerCase(step["action"].string());
    if (action != "launch") reader.warnUnused(step, {"projectile", "spread"}, R"(without "action": "launch")");
    if (action != "summon") reader.warnUnused(step, {"enemy", "most"}, R"(without "action": "summon")");
    if (action != "launch" && action != "shoot" && action != "strike" && action != "summon") {
        reader.warnUnused(step, {"count"}, "in a state that does not shoot, strike, launch or summon");
    }
    if (!definition.isActor()) reader.warnUnused(step, {"shielded", "effect"}, "except for an enemy or scenery");
    if (!step["ticks"]) reader.warnUnused(step, {"next"}, R"(in a state that lasts for ever; give it "ticks")");
    if (lowerCase(step["sprite"].string()) == "nothing") {
        reader.warnUnused(step, {"tag", "frame", "flash"}, "in a state that shows nothing");
    } else if (definition.appearance.mesh && !step["sprite"]) {
        reader.warnUnused(step, {"tag", "frame", "flash"}, "for a mesh, which has no frames");
    } else if (definition.isParticle()) {
        reader.warnUnused(step, {"flash"}, "for a projectile or an effect, which always glows");
    }
}

void warnOfUnusedLists(Reader& reader, Json entry, const DefinitionDraft& draft) {
    const std::set<std::string> ledTo = listsLedTo(draft);
    for (const Json list : entry["states"]) {
        for (const Json step : list) warnOfUnusedStateKeys(reader, step, draft.definition);
        const std::string_view name = list.key().string();
        if (ledTo.contains(lowerCase(name)) || !reader.wants(Code::UnknownKey)) continue;
        reader.report(Code::UnknownKey, list.key(),
                      fmt::format(R"(no rule, "next" or phase leads to the list {}{})", excerpt(list.key()),
                                  didYouMean(name, std::vector(ledTo.begin(), ledTo.end()))));
    }
}

}  // namespace

void warnOfUnusedRules(Reader& reader, Json entry, const DefinitionDraft& draft) {
    const Category category = draft.definition.category;
    if (!hasStates(draft.definition)) return;
    warnOfUnusedLists(reader, entry, draft);
    std::set<Action> actions;
    for (const auto& [name, sequence] : draft.sequences) {
        for (const Sequence::Step& step : sequence.steps) actions.insert(step.state.action);
    }
    const bool hits = actions.contains(Action::Shoot) || actions.contains(Action::Strike);
    const std::string_view noHit = R"(unless a state shoots or strikes; a projectile has its own "damage")";
    if (category == Category::Weapon && !hits) {
        reader.warnUnused(entry, {"damage", "range", "spread", "hit-sound", "miss-effect"}, noHit);
    }
    if (category != Category::Enemy) return;
    if (!hits) reader.warnUnused(entry, {"damage"}, noHit);
    if (!hits && !actions.contains(Action::Launch)) reader.warnUnused(entry, {"accuracy"}, "unless a state attacks");
    if (!actions.contains(Action::Patrol)) reader.warnUnused(entry, {"patrol-speed"}, "unless a state patrols");
    if (!draft.sequences.contains("pain")) reader.warnUnused(entry, {"flinch"}, R"(without "pain" among the "states")");
    if (!draft.sequences.contains("attack") && draft.phases.size() == 0) {
        reader.warnUnused(entry, {"rest"}, R"(without "attack" among the "states")");
    }
}

}  // namespace castellan
