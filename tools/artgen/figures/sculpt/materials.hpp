#pragma once

#include "tools/artgen/figures/sculpt/space.hpp"
#include "tools/artgen/toolkit/ramps.hpp"

namespace castellan::artgen::figures {

enum class Finish { Matte, Glossy, Metal, Glowing };

/// Light only moves a surface along its ramp, which keeps every sprite in clean palette colours.
struct Material {
    Ramp ramp = Ramp::Grey;
    Finish finish = Finish::Matte;
    float dark = 0;    ///< The tone in shadow.
    float light = 1;   ///< The tone under the key light.
    float mottle = 0;  ///< How far wear and grain move the tone.
    Vec3 grain;        ///< Marks to a texel along each axis.
};

extern const Material kBrass, kOldBrass, kGold, kCopper, kVerdigris, kSteel, kSilver, kIron, kBlued, kSoot;
extern const Material kRedCloth, kBlueCloth, kGreenCloth, kVioletCloth, kBlackCloth, kLinen, kLeather, kHide;
extern const Material kRedEnamel, kBlueEnamel, kGreenEnamel, kPorcelain;
extern const Material kOak, kWalnut, kPine, kMarble, kGranite, kClay, kParchment, kLeaf, kCrust, kRoast;
extern const Material kFlame, kRedGlow, kGreenGlow, kBlueGlow, kSmoke, kDust;

}  // namespace castellan::artgen::figures
