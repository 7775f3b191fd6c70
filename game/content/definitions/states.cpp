#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/content/definitions/draft.hpp"
#include "game/content/map_keys.hpp"

namespace castellan {
namespace {

constexpr std::size_t kStateLimit = 256;
constexpr int kPhaseLimit = 16;
constexpr int kMostAtOnce = 32;
constexpr int kUsualMostSummoned = 4;

Action readAction(Reader& reader, Json value, Category category) {
    const std::optional<int> choice = reader.choice(
        value, {"none", "watch", "patrol", "chase", "shoot", "strike", "launch", "repeat", "summon", "die"});
    const auto action = static_cast<Action>(choice.value_or(0));
    const bool suits = category == Category::Enemy ||
                       (category == Category::Weapon && action >= Action::Shoot && action <= Action::Repeat);
    if (suits || action == Action::None) return action;
    reader.report(Code::BadValue, value,
                  fmt::format(R"(a definition of type "{}" has no action {})",
                              kCategoryNames[static_cast<int>(category)], excerpt(value)));
    return Action::None;
}

void requireName(Reader& reader, DefinitionNames& names, Json step, Category category, DefinitionId& id) {
    const std::string_view key = kCategoryNames[static_cast<int>(category)];
    const Json name = reader.required(step, key);
    names.refer(name, category, id);
    if (lowerCase(name.string()) == "nothing") reader.badValue(name, fmt::format("the {}'s name", key));
}

State readState(Reader& reader, DefinitionNames& names, Json step, Category category) {
    State state;
    state.hidden = lowerCase(step["sprite"].string()) == "nothing";
    if (!state.hidden) state.sprite = reader.textures.read(step["sprite"]).value_or(kNoTexture);
    state.tag = reader.name(step["tag"]).value_or("");
    state.ticks = reader.integer(step["ticks"], 1, kLongestWaitTicks).value_or(0);
    state.action = readAction(reader, step["action"], category);
    state.flash = reader.boolean(step["flash"]).value_or(false);
    state.shielded = reader.boolean(step["shielded"]).value_or(false);
    const KeyType& light = mapKey("light", scope::kDefinition).type;
    state.lightRadius = reader.fixed(step["light"], light.least, light.most).value_or(0);
    names.refer(step["effect"], Category::Effect, state.effect);
    readSound(reader, step["sound"], state.sound);
    state.count = reader.integer(step["count"], 1, kMostAtOnce).value_or(1);
    state.most = reader.integer(step["most"], 1, kMostAtOnce).value_or(std::max(state.count, kUsualMostSummoned));
    state.spread = Angle::fromDegrees(reader.number(step["spread"], 0, 180).value_or(0));
    state.writtenAt = std::make_shared<Place>((step["tag"] ? step["tag"] : step).place());
    if (state.action == Action::Launch) requireName(reader, names, step, Category::Projectile, state.projectile);
    if (state.action == Action::Summon) requireName(reader, names, step, Category::Enemy, state.enemy);
    return state;
}

/// Only a state that something else will end may last for ever.
bool mayLastForEver(const std::string& sequence, Action action) {
    return sequence == "stand" || sequence == "death" || sequence == "idle" || sequence == "start" ||
           (action >= Action::Watch && action <= Action::Chase) || action == Action::Die;
}

Sequence readSequence(Reader& reader, DefinitionNames& names, Json steps, Category category) {
    const std::string name = lowerCase(steps.key().string());
    Sequence sequence;
    int stepsLeft = steps.size();
    if (stepsLeft == 0) reader.badValue(steps, "a list of at least one state");
    for (const Json step : steps) {
        --stepsLeft;
        const Words keys{"sprite", "tag",    "frame",    "ticks",      "action", "next",  "flash", "light",
                         "sound",  "effect", "shielded", "projectile", "enemy",  "count", "most",  "spread"};
        if (sequence.steps.size() > kStateLimit || !reader.object(step, keys)) continue;
        State state = readState(reader, names, step, category);
        const Json frame = step["frame"];
        if (stepsLeft > 0 || frame.size() > 1 || !mayLastForEver(name, state.action)) reader.required(step, "ticks");
        const auto add = [&](Json number) {
            state.frame = reader.integer(number, 0, 9999).value_or(-1);
            if (sequence.steps.size() <= kStateLimit) sequence.steps.push_back({state, {}});
        };
        if (frame.isArray() && frame.size() > 0) {
            for (const Json number : frame) add(number);
        } else {
            add(frame);
        }
        sequence.steps.back().next = step["next"];
    }
    const bool rests = sequence.steps.size() == 1 && sequence.steps.front().state.action == Action::None;
    if (category == Category::Weapon && name == "idle" && !rests) reader.badValue(steps, "one state with no action");
    // A faulty map is still shown, in the editor and by `check`, so every list must begin somewhere.
    if (sequence.steps.empty()) sequence.steps.emplace_back();
    return sequence;
}

/// Where each sequence begins in a definition's table.
class Starts {
public:
    Starts(Reader& reader, Json entry, const DefinitionDraft& draft) : reader_(reader), entry_(entry) {
        StateId next = 0;
        for (const auto& [name, sequence] : draft.sequences) {
            starts_[name] = next;
            next += static_cast<StateId>(sequence.steps.size());
        }
    }

    StateId optional(const std::string& name) const {
        const auto found = starts_.find(name);
        return found == starts_.end() ? kNoState : found->second;
    }

    /// The table's first state stands in for a list that is missing.
    StateId required(const std::string& name) const {
        if (optional(name) != kNoState) return optional(name);
        reader_.report(Code::BadValue, entry_,
                       fmt::format(R"({} needs "{}" among its "states")", excerpt(entry_.key()), name));
        return 0;
    }

    StateId named(Json value, StateId otherwise) const {
        const std::optional<std::string> name = reader_.name(value);
        if (!name) return otherwise;
        if (optional(*name) == kNoState) {
            std::vector<std::string> names;
            for (const auto& [known, start] : starts_) names.push_back(known);
            reader_.unknownName(value, "list of states", names);
        }
        return optional(*name);
    }

private:
    Reader& reader_;
    Json entry_;
    std::map<std::string, StateId> starts_;
};

/// A phase keeps whatever it does not change of the one before.
void linkPhases(Reader& reader, Json phases, const Starts& starts, EnemyRules& enemy) {
    if (phases.size() > kPhaseLimit) {
        return reader.report(Code::TooLarge, phases, fmt::format("the limit is {} phases", kPhaseLimit));
    }
    for (const Json json : phases) {
        if (!reader.object(json, {"health", "speed", "enter", "chase", "attack"})) continue;
        const Phase before = enemy.phases.back();
        const std::optional<int> percent = reader.integer(reader.required(json, "health"), 1, 99);
        if (percent >= before.healthPercent) reader.badValue(json["health"], "lower than in the phase before");
        enemy.phases.push_back({percent.value_or(before.healthPercent), starts.named(json["enter"], kNoState),
                                starts.named(json["chase"], before.chase), starts.named(json["attack"], before.attack),
                                reader.fixed(json["speed"], 0, kFastestEnemy).value_or(before.speed)});
    }
}

}  // namespace

void readSequences(Reader& reader, DefinitionNames& names, Json states, DefinitionDraft& draft) {
    if (!reader.object(states)) return;
    std::size_t count = 0;
    for (const auto& [name, sequence] : draft.sequences) count += sequence.steps.size();
    for (const Json steps : states) {
        if (!reader.name(steps.key()) || !reader.array(steps)) continue;
        Sequence& sequence = draft.sequences[lowerCase(steps.key().string())];
        count -= sequence.steps.size();
        sequence = readSequence(reader, names, steps, draft.definition.category);
        count += sequence.steps.size();
        if (count > kStateLimit || draft.sequences.size() > kStateLimit) {
            return reader.report(Code::TooLarge, steps,
                                 fmt::format("the limit is {} states a definition", kStateLimit));
        }
    }
}

Definition linkStates(Reader& reader, Json entry, const DefinitionDraft& draft) {
    Definition definition = draft.definition;
    const Starts starts(reader, entry, draft);
    for (const auto& [name, sequence] : draft.sequences) {
        for (const Sequence::Step& step : sequence.steps) {
            const auto following = static_cast<StateId>(definition.states.size() + 1);
            const StateId next = starts.named(step.next, &step == &sequence.steps.back() ? kNoState : following);
            definition.states.emplace_back(step.state).next = next;
        }
    }
    if (definition.category == Category::Enemy) {
        EnemyRules& enemy = definition.enemy;
        enemy.stand = starts.required("stand");
        enemy.patrol = starts.optional("patrol");
        enemy.pain = starts.optional("pain");
        enemy.death = starts.required("death");
        enemy.phases = {
            {100, starts.optional("alert"), starts.required("chase"), starts.optional("attack"), draft.speed}};
        linkPhases(reader, draft.phases, starts, enemy);
    } else if (definition.category == Category::Weapon) {
        definition.weapon.idle = starts.required("idle");
        definition.weapon.attack = starts.required("attack");
    } else if (definition.breakable) {
        definition.enemy.stand = starts.required("stand");
        definition.enemy.death = starts.required("death");
        definition.enemy.phases.emplace_back();
    } else if (definition.isParticle()) {
        definition.start = starts.required("start");
    } else {
        return definition;
    }
    if (definition.states.empty()) definition.states.emplace_back();
    return definition;
}

}  // namespace castellan
