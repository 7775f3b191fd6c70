#include "game/assets/poses.hpp"

#include <map>

namespace castellan {
namespace {

constexpr int kFallSteps = static_cast<int>(kFallHeights.size());
constexpr int kLongestFallSide = 128;
constexpr int kShadesLostAStep = 3;

const State& lastStateOfDeath(const Definition& definition) {
    StateId state = definition.enemy.death;
    for (std::size_t steps = 0; steps < definition.states.size(); ++steps) {
        if (definition.states[state].ticks == 0 || definition.states[state].next == kNoState) break;
        state = definition.states[state].next;
    }
    return definition.states[state];
}

Atlas fallOf(ImageView upright, const ShadeTable& shades) {
    const int shrink = 1 + (std::max(upright.width, upright.height) - 1) / kLongestFallSide;
    const Size size{std::max(1, upright.width / shrink), std::max(1, upright.height / shrink)};
    IndexedImage image({size.width * kFallSteps, size.height});
    std::vector<AtlasFrame> frames;
    for (int step = 0; step < kFallSteps; ++step) {
        const Rect area{step * size.width, 0, size.width, size.height};
        const int height = std::max(1, floorToInt(kFallHeights[step] * size.height));
        const ColourIndex* darker = shades.row(kFullShade - kShadesLostAStep * (step + 1));
        forEachCell(area, [&](Pixel at) {
            const int row = at.y - (size.height - height);
            const Pixel from{(at.x - area.x) * shrink, (2 * row + 1) * upright.height / (2 * height)};
            if (row < 0 || !upright.isOpaque(from)) return image.makeClear(at);
            image[at] = darker[upright[from]];
        });
        frames.push_back({area});
    }
    return {std::move(image), std::move(frames), {}};
}

}  // namespace

TextureId spriteOf(const Definition& definition, const State* state) {
    if (state != nullptr && (state->hidden || state->sprite != kNoTexture)) return state->sprite;
    return definition.appearance.mesh ? kNoTexture : definition.appearance.sprite;
}

Fixed heightOf(const Definition& definition, ImageView picture, const State* state, const LevelAssets& assets) {
    const Fixed height = definition.appearance.height;
    if (state == nullptr || state->sprite == kNoTexture) return height;
    const StateId resting = definition.isActor()      ? definition.enemy.stand
                            : definition.isParticle() ? definition.start
                                                      : definition.weapon.idle;
    const TextureId usual = spriteOf(definition, &definition.states[resting]);
    if (usual == kNoTexture || !assets.textures[usual].atlas() || !assets.textures[state->sprite].atlas())
        return height;
    constexpr Fixed kTallest = 64;
    const int usualRows = assets.textures[usual].frameAt(0).height;
    return std::min(kTallest, Fixed::saturated(std::int64_t{height.raw} * picture.height / usualRows));
}

std::vector<std::shared_ptr<const Atlas>> makeFalls(const Definitions& definitions, const LevelAssets& assets) {
    std::vector<std::shared_ptr<const Atlas>> falls;
    std::map<const ColourIndex*, std::shared_ptr<const Atlas>> byPicture;
    for (const Definition& definition : definitions.all) {
        std::shared_ptr<const Atlas>& fall = falls.emplace_back();
        const EnemyRules& enemy = definition.enemy;
        if (!definition.isActor() || enemy.stand == kNoState || enemy.death == kNoState) continue;
        const State& alive = definition.states[enemy.stand];
        const State& dead = lastStateOfDeath(definition);
        const TextureId sprite = spriteOf(definition, &alive);
        if (sprite == kNoTexture || spriteOf(definition, &dead) != sprite) continue;
        const Texture& texture = assets.textures[sprite];
        const ImageView upright = texture.pose(alive.tag, std::max(0, alive.frame));
        const bool hasOwnPicture = texture.stepCount(dead.tag) > 0 &&
                                   (dead.tag != alive.tag || dead.frame != alive.frame) &&
                                   !(dead.tag.empty() && texture.isStill());
        if (hasOwnPicture) continue;
        std::shared_ptr<const Atlas>& made = byPicture[upright.texels];
        if (!made) made = std::make_shared<Atlas>(fallOf(upright, assets.shades));
        fall = made;
    }
    return falls;
}

int fallStepOf(const Definition& definition, StateId state) {
    const State& now = definition.states[state];
    if (now.ticks == 0 || now.next == kNoState) return kFallSteps - 1;
    return std::clamp(state - definition.enemy.death, 0, kFallSteps - 1);
}

}  // namespace castellan
