#include "tools/artgen/figures/sculpt/materials.hpp"

namespace castellan::artgen::figures {
namespace {

constexpr Vec3 kTarnish{0.35, 0.22, 0.35};
constexpr Vec3 kCreases{0.45, 0.1, 0.45};
constexpr Vec3 kWoodGrain{0.9, 0.07, 0.9};
constexpr Vec3 kPitting{0.5, 0.5, 0.5};

}  // namespace

const Material kBrass{Ramp::Brass, Finish::Metal, 0.08, 0.8, 0.06, kTarnish};
const Material kOldBrass{Ramp::Brass, Finish::Metal, 0.06, 0.62, 0.07, kTarnish};
const Material kGold{Ramp::Brass, Finish::Metal, 0.22, 0.94};
const Material kCopper{Ramp::Copper, Finish::Metal, 0.1, 0.8, 0.06, kTarnish};
const Material kVerdigris{Ramp::Verdigris, Finish::Metal, 0.2, 0.86, 0.1, kTarnish};
const Material kSteel{Ramp::Steel, Finish::Metal, 0.18, 0.94, 0.04, kTarnish};
const Material kSilver{Ramp::Steel, Finish::Metal, 0.46, 1.04};
const Material kIron{Ramp::Grey, Finish::Metal, 0.14, 0.62, 0.05, kTarnish};
const Material kBlued{Ramp::Steel, Finish::Metal, 0.1, 0.62, 0.03, kTarnish};
const Material kSoot{Ramp::Grey, Finish::Matte, 0.03, 0.14};

const Material kRedCloth{Ramp::Red, Finish::Matte, 0.2, 0.76, 0.07, kCreases};
const Material kBlueCloth{Ramp::Blue, Finish::Matte, 0.26, 0.76, 0.06, kCreases};
const Material kSleeve{Ramp::Moss, Finish::Matte, 0.14, 0.72, 0.05, kPitting};
const Material kVioletCloth{Ramp::Violet, Finish::Matte, 0.14, 0.68, 0.06, kCreases};
const Material kBlackCloth{Ramp::Stone, Finish::Glossy, 0.14, 0.56, 0.03, kCreases};
const Material kLinen{Ramp::Sand, Finish::Matte, 0.48, 1.0, 0.04, kCreases};
const Material kLeather{Ramp::Wood, Finish::Glossy, 0.16, 0.6, 0.05, kPitting};
const Material kHide{Ramp::Wood, Finish::Glossy, 0.14, 0.74, 0.06, kPitting};

const Material kRedEnamel{Ramp::Red, Finish::Glossy, 0.26, 0.76, 0.03, kTarnish};
const Material kBlueEnamel{Ramp::Blue, Finish::Glossy, 0.3, 0.78, 0.03, kTarnish};
const Material kGreenEnamel{Ramp::Green, Finish::Glossy, 0.3, 0.8, 0.03, kTarnish};
const Material kPorcelain{Ramp::Grey, Finish::Glossy, 0.56, 0.98};

const Material kOak{Ramp::Wood, Finish::Matte, 0.26, 0.84, 0.12, kWoodGrain};
const Material kWalnut{Ramp::Wood, Finish::Glossy, 0.2, 0.68, 0.11, kWoodGrain};
const Material kPine{Ramp::Wood, Finish::Matte, 0.4, 1.0, 0.11, kWoodGrain};
const Material kMarble{Ramp::Sand, Finish::Matte, 0.3, 0.96, 0.05, kTarnish};
const Material kGranite{Ramp::Stone, Finish::Matte, 0.28, 0.88, 0.08, kPitting};
const Material kClay{Ramp::Brick, Finish::Matte, 0.26, 0.86, 0.06, kPitting};
const Material kParchment{Ramp::Sand, Finish::Matte, 0.62, 1.02, 0.03, kTarnish};
const Material kLeaf{Ramp::Green, Finish::Glossy, 0.3, 0.88, 0.07, kTarnish};
const Material kCrust{Ramp::Wood, Finish::Glossy, 0.5, 1.0, 0.06, kPitting};
const Material kRoast{Ramp::Copper, Finish::Glossy, 0.22, 0.72, 0.09, kPitting};

const Material kFlame{Ramp::Fire, Finish::Glowing, 0.3, 0.98};
const Material kEmber{Ramp::Fire, Finish::Glowing, 0.2, 0.68, 0.14, kPitting};
const Material kRedGlow{Ramp::Red, Finish::Glowing, 0.65, 1.0};
const Material kGreenGlow{Ramp::Green, Finish::Glowing, 0.7, 1.05};
const Material kBlueGlow{Ramp::Blue, Finish::Glowing, 0.55, 1.05};
const Material kSmoke{Ramp::Stone, Finish::Vapour, 0.62, 0.84, 0.08, kTarnish};
const Material kDust{Ramp::Sand, Finish::Vapour, 0.74, 0.92, 0.08, kTarnish};

}  // namespace castellan::artgen::figures
