#pragma once

#include "tools/artgen/figures/sculpt/space.hpp"
#include "tools/artgen/toolkit/ramps.hpp"

namespace castellan::artgen::figures {

enum class Finish { Matte, Glossy, Metal, Vapour, Glowing };

/// Light only moves a surface along its ramp, which keeps every sprite in clean palette colours.
struct Material {
    Ramp ramp = Ramp::Grey;
    Finish finish = Finish::Matte;
    float dark = 0;    ///< The tone in shadow.
    float light = 1;   ///< The tone under the key light.
    float mottle = 0;  ///< How far wear and grain move the tone.
    Vec3 grain;        ///< Marks to a texel along each axis.
};

/// Fire and smoke cast no shadow, have no outline and hold nothing up.
inline bool isSolid(const Material& material) {
    return material.finish < Finish::Vapour;
}

extern const Material kBrass, kOldBrass, kGold, kCopper, kVerdigris, kSteel, kSilver, kIron, kBlued, kSoot;
extern const Material kRedCloth, kBlueCloth, kVioletCloth, kBlackCloth, kSleeve, kLinen, kLeather, kHide;
extern const Material kRedEnamel, kBlueEnamel, kGreenEnamel, kPorcelain;
extern const Material kOak, kWalnut, kPine, kMarble, kGranite, kClay, kParchment, kLeaf, kCrust, kRoast;
extern const Material kFlame, kEmber, kRedGlow, kGreenGlow, kBlueGlow, kSmoke, kDust;

}  // namespace castellan::artgen::figures
