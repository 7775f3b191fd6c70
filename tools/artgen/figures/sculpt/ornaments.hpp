#pragma once

#include "tools/artgen/figures/sculpt/model.hpp"

// Small things that many models share. Those that take a `variant` look different for each number.
namespace castellan::artgen::figures {

/// A circle of studs about y.
void rivets(const Node& node, const Material& material, float radius, int count, float size = 0.9F);
/// A spring or a wrapping, from the origin up.
void coil(const Node& node, const Material& material, float radius, float height, int turns, float thickness);
/// Links from the origin down.
void chain(const Node& node, const Material& material, float drop, float link = 2.2F);
/// The key that winds a soldier, with its shaft along y.
void windingKey(const Node& node, float turnDegrees);
/// A clock or a gauge, facing along z.
void dial(const Node& node, float radius, float handDegrees);
/// The garrison's badge, a tower, about ten texels high and facing along z.
void towerBadge(const Node& node, const Material& material);
void cartridge(const Node& node);
void shotShell(const Node& node);
/// These two are centred on the origin, and about twelve texels in radius.
void bomb(const Node& node);
void flask(const Node& node);

/// These face the viewer however their node is turned.
void flame(const Node& node, float radius, float height, int variant);
void flash(const Node& node, float radius, int variant, const Material& glow = kFlame);
void sparks(const Node& node, float nearest, float furthest, int count, int variant, const Material& glow = kFlame);
void smoke(const Node& node, float spread, float puffRadius, int variant, const Material& material = kSmoke);

}  // namespace castellan::artgen::figures
