#pragma once

#include "game/assets/level_assets.hpp"
#include "game/content/definitions.hpp"

// What a definition looks like in each of its states.
namespace castellan {

/// How much of its height a body keeps at each step of a fall that was not drawn for it.
inline constexpr std::array kFallHeights{Fixed::ratio(4, 5), Fixed::ratio(3, 5), Fixed::ratio(2, 5),
                                         Fixed::ratio(1, 4)};

/// kNoTexture if it shows a mesh, or nothing.
TextureId spriteOf(const Definition& definition, const State* state);

/// In cells. A state's own picture has texels of the same size as the definition's usual one, so a small one is low.
Fixed heightOf(const Definition& definition, ImageView picture, const State* state, const LevelAssets& assets);

/// By DefinitionId: for each that would look the same dead as alive, its picture slumping through kFallHeights.
/// Null for all others.
std::vector<std::shared_ptr<const Atlas>> makeFalls(const Definitions& definitions, const LevelAssets& assets);

/// How far through kFallHeights a body is, in that state of its death.
int fallStepOf(const Definition& definition, StateId state);

}  // namespace castellan
