#include <fmt/core.h>

#include <set>

#include "engine/core/text.hpp"
#include "game/assets/asset_load.hpp"
#include "game/assets/poses.hpp"

namespace castellan {
namespace {

std::string whatIsMissing(const Definition& definition, const State& state, const Texture& sprite) {
    if (const int steps = sprite.stepCount(state.tag); steps > 0) {
        return fmt::format("\"{}\" shows frame {} of {}, whose last is {}; frames count from 0", definition.name,
                           state.frame, state.tag.empty() ? "its sprite" : "the tag \"" + state.tag + '"', steps - 1);
    }
    const std::vector<std::string> tags = sprite.tagNames();
    std::string hint = tags.empty() ? "; it has no tags" : didYouMean(state.tag, tags);
    if (hint.empty()) hint = R"(; add the tag to the sheet, or change the "states")";
    return fmt::format(R"("{}" shows the tag "{}", which its sprite lacks{})", definition.name, state.tag, hint);
}

}  // namespace

void findMissingFrames(AssetLoad& load, const Definitions& definitions, const std::vector<Texture>& textures) {
    std::set<std::pair<const Place*, std::string_view>> reported;
    for (const Definition& definition : definitions.all) {
        for (const State& state : definition.states) {
            if (spriteOf(definition, &state) == kNoTexture) continue;
            const Texture& sprite = textures[spriteOf(definition, &state)];
            const bool hasTags = sprite.atlas() && !sprite.atlas()->tags().empty();
            // One picture or loop may stand in for a whole sheet.
            if (state.writtenForAnotherSprite && !hasTags) continue;
            if (sprite.stepCount(state.tag) > std::max(state.frame, 0)) continue;
            if (!load.wants(Code::MissingFrame)) return;
            if (!reported.insert({state.writtenAt.get(), state.tag}).second) continue;
            load.report({Code::MissingFrame, whatIsMissing(definition, state, sprite)}, *state.writtenAt);
        }
    }
}

}  // namespace castellan
