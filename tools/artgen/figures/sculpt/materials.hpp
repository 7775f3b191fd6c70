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

// Grains.
inline constexpr Vec3 kTarnish{0.35, 0.22, 0.35};
inline constexpr Vec3 kCreases{0.45, 0.1, 0.45};
inline constexpr Vec3 kWoodGrain{0.9, 0.07, 0.9};
inline constexpr Vec3 kPitting{0.5, 0.5, 0.5};

inline constexpr Material kBrass{Ramp::Brass, Finish::Metal, 0.08, 0.8, 0.06, kTarnish};
inline constexpr Material kOldBrass{Ramp::Brass, Finish::Metal, 0.06, 0.62, 0.07, kTarnish};
inline constexpr Material kGold{Ramp::Brass, Finish::Metal, 0.22, 0.94};
inline constexpr Material kCopper{Ramp::Copper, Finish::Metal, 0.1, 0.8, 0.06, kTarnish};
inline constexpr Material kVerdigris{Ramp::Verdigris, Finish::Metal, 0.2, 0.86, 0.1, kTarnish};
inline constexpr Material kSteel{Ramp::Steel, Finish::Metal, 0.18, 0.94, 0.04, kTarnish};
inline constexpr Material kSilver{Ramp::Steel, Finish::Metal, 0.46, 1.04};
inline constexpr Material kIron{Ramp::Grey, Finish::Metal, 0.14, 0.62, 0.05, kTarnish};
inline constexpr Material kBlued{Ramp::Steel, Finish::Metal, 0.1, 0.62, 0.03, kTarnish};
inline constexpr Material kSoot{Ramp::Grey, Finish::Matte, 0.03, 0.14};

inline constexpr Material kRedCloth{Ramp::Red, Finish::Matte, 0.2, 0.76, 0.07, kCreases};
inline constexpr Material kBlueCloth{Ramp::Blue, Finish::Matte, 0.26, 0.76, 0.06, kCreases};
inline constexpr Material kSleeve{Ramp::Moss, Finish::Matte, 0.14, 0.72, 0.05, kPitting};
inline constexpr Material kVioletCloth{Ramp::Violet, Finish::Matte, 0.14, 0.68, 0.06, kCreases};
inline constexpr Material kBlackCloth{Ramp::Stone, Finish::Glossy, 0.14, 0.56, 0.03, kCreases};
inline constexpr Material kLinen{Ramp::Sand, Finish::Matte, 0.48, 1.0, 0.04, kCreases};
inline constexpr Material kLeather{Ramp::Wood, Finish::Glossy, 0.16, 0.6, 0.05, kPitting};
inline constexpr Material kHide{Ramp::Wood, Finish::Glossy, 0.14, 0.74, 0.06, kPitting};

inline constexpr Material kRedEnamel{Ramp::Red, Finish::Glossy, 0.26, 0.76, 0.03, kTarnish};
inline constexpr Material kBlueEnamel{Ramp::Blue, Finish::Glossy, 0.3, 0.78, 0.03, kTarnish};
inline constexpr Material kGreenEnamel{Ramp::Green, Finish::Glossy, 0.3, 0.8, 0.03, kTarnish};
inline constexpr Material kPorcelain{Ramp::Grey, Finish::Glossy, 0.56, 0.98};

inline constexpr Material kOak{Ramp::Wood, Finish::Matte, 0.26, 0.84, 0.12, kWoodGrain};
inline constexpr Material kWalnut{Ramp::Wood, Finish::Glossy, 0.2, 0.68, 0.11, kWoodGrain};
inline constexpr Material kPine{Ramp::Wood, Finish::Matte, 0.4, 1.0, 0.11, kWoodGrain};
inline constexpr Material kMarble{Ramp::Sand, Finish::Matte, 0.3, 0.96, 0.05, kTarnish};
inline constexpr Material kGranite{Ramp::Stone, Finish::Matte, 0.28, 0.88, 0.08, kPitting};
inline constexpr Material kClay{Ramp::Brick, Finish::Matte, 0.26, 0.86, 0.06, kPitting};
inline constexpr Material kParchment{Ramp::Sand, Finish::Matte, 0.62, 1.02, 0.03, kTarnish};
inline constexpr Material kLeaf{Ramp::Green, Finish::Glossy, 0.3, 0.88, 0.07, kTarnish};
inline constexpr Material kCrust{Ramp::Wood, Finish::Glossy, 0.5, 1.0, 0.06, kPitting};
inline constexpr Material kRoast{Ramp::Copper, Finish::Glossy, 0.22, 0.72, 0.09, kPitting};

inline constexpr Material kFlame{Ramp::Fire, Finish::Glowing, 0.3, 0.98};
inline constexpr Material kEmber{Ramp::Fire, Finish::Glowing, 0.2, 0.68, 0.14, kPitting};
inline constexpr Material kRedGlow{Ramp::Red, Finish::Glowing, 0.65, 1.0};
inline constexpr Material kGreenGlow{Ramp::Green, Finish::Glowing, 0.7, 1.05};
inline constexpr Material kBlueGlow{Ramp::Blue, Finish::Glowing, 0.55, 1.05};
inline constexpr Material kSmoke{Ramp::Stone, Finish::Vapour, 0.62, 0.84, 0.08, kTarnish};
inline constexpr Material kDust{Ramp::Sand, Finish::Vapour, 0.74, 0.92, 0.08, kTarnish};

}  // namespace castellan::artgen::figures
