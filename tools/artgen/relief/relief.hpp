#pragma once

#include "engine/gfx/image_file.hpp"
#include "tools/artgen/relief/shape.hpp"
#include "tools/artgen/toolkit/ramps.hpp"

namespace castellan::artgen::flat {

struct Material {
    Ramp ramp = Ramp::Grey;
    float tone = 0;       ///< Of a level, unshadowed patch.
    float shine = 0;      ///< How strongly slopes glint.
    float mottle = 0.1F;  ///< Unevenness of tone.
    bool glows = false;   ///< Takes no light or shadow.

    constexpr Material toned(float newTone) const { return {ramp, newTone, shine, mottle, glows}; }
};

constexpr Material glowing(Ramp ramp, float tone) {
    return {ramp, tone, 0, 0, true};
}

inline constexpr Material kBrass{Ramp::Brass, 0.54F, 0.3F, 0.24F};
inline constexpr Material kCopper{Ramp::Copper, 0.46F, 0.34F, 0.2F};
inline constexpr Material kIron{Ramp::Steel, 0.3F, 0.28F, 0.2F};
inline constexpr Material kSilver{Ramp::Steel, 0.72F, 0.28F, 0.08F};
inline constexpr Material kGranite{Ramp::Stone, 0.6F, 0, 0.16F};
inline constexpr Material kSandstone{Ramp::Sand, 0.68F, 0, 0.1F};
inline constexpr Material kDressedStone{Ramp::Sand, 0.8F, 0.06F, 0.07F};
inline constexpr Material kOak{Ramp::Wood, 0.54F};
inline constexpr Material kWalnut{Ramp::Wood, 0.42F, 0.12F};
inline constexpr Material kParchment{Ramp::Sand, 0.86F, 0, 0.08F};
inline constexpr Material kRedCloth{Ramp::Red, 0.49F, 0, 0.06F};
inline constexpr Material kBlueCloth{Ramp::Blue, 0.44F, 0, 0.06F};
inline constexpr Material kDarkness = glowing(Ramp::Stone, 0.03F);

/// A top at `height` whose edge rounds off over `bevel`. Both are in pixels.
struct Form {
    float height = 0;
    float bevel = 0;
};

struct Sample {
    Material material;
    float height = 0;
    float firelight = 0;  ///< How much warm light falls here.
    bool solid = false;
};

/// A height field with a material at each point, sampled finer than the picture that it becomes.
class Relief {
public:
    Relief(Size pixels, Seed seed);

    Seed seed() const { return seed_; }
    /// Centred on 0, about `cells` features across and down, and repeating with the picture.
    float noise(Point at, Vec2<int> cells, int octaves, Seed salt) const;
    /// From 0 to 1, the same for the same arguments.
    float random(int index, int salt) const { return hashNoise(index, salt, seed_); }

    /// The visitor gets each point inside the shape, how far inside it is, and its sample.
    void within(const Shape& shape, const std::function<void(Point, float, Sample&)>& visit);

    /// Replaces whatever was there.
    void add(const Shape& shape, Material material, Form form);
    /// Changes the material and keeps the surface.
    void paint(const Shape& shape, Material material);
    /// Raises the surface, or with a negative height cuts into it.
    void emboss(const Shape& shape, Form form);
    /// Multiplies the tone, fading in over `feather` pixels.
    void tint(const Shape& shape, float factor, float feather = 0);
    /// Warm light, fading to nothing at the radius.
    void castFirelight(Point source, float radius, float strength);

    /// Lit from the upper left, with shadows that wrap round the edges, and reduced to palette colours.
    RgbaImage picture() const;

private:
    Size pixels_;
    Seed seed_;
    Grid<Sample> samples_;
};

}  // namespace castellan::artgen::flat
