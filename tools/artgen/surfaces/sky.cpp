#include "tools/artgen/surfaces/designs.hpp"

// A range of mountains round the viewer, drawn from near to far as a height field.
namespace castellan::artgen::flat {
namespace {

constexpr Size kSkySize{2048, 320};
constexpr Vec2<int> kNoRepeat{4096, 4096};

struct Shade {
    Ramp ramp;
    float tone;
};

/// Entries of a ramp, in order from one tone to another.
struct Gradient {
    Ramp ramp;
    float from;
    float to;
    int entries;
};

struct Weather {
    std::vector<Gradient> air;  ///< From the glow round the sun or moon to the darkest of the sky.
    float glowTurns = 0;
    float overcast = 0;  ///< Added to the thickness of the clouds.
    float stars = 0;     ///< The share of the darkest pixels that are stars, roughly.
    Shade rock;
    Shade litSnow;
    Shade shadedSnow;
};

Weather weatherAt(Hour hour) {
    switch (hour) {
        case Hour::Night:
            return {{{Ramp::Blue, 0.47F, 0, 8}}, 0.72F, -0.07F, 0.014F, {Ramp::Blue, 0.04F}, {Ramp::Steel, 0.5F},
                    {Ramp::Blue, 0.33F}};
        case Hour::Storm:
            return {{{Ramp::Steel, 0.66F, 0.06F, 10}},
                    0.8F,
                    0.2F,
                    0,
                    {Ramp::Stone, 0.06F},
                    {Ramp::Steel, 0.36F},
                    {Ramp::Stone, 0.34F}};
        case Hour::Dawn:
            return {{{Ramp::Fire, 1, 0.91F, 2},
                     {Ramp::Copper, 1, 1, 1},
                     {Ramp::Skin, 0.9F, 0.9F, 1},
                     {Ramp::Violet, 1, 1, 1},
                     {Ramp::Steel, 0.87F, 0.87F, 1},
                     {Ramp::Blue, 0.93F, 0.6F, 6}},
                    0.75F,
                    -0.03F,
                    0,
                    {Ramp::Violet, 0.3F},
                    {Ramp::Skin, 0.74F},
                    {Ramp::Stone, 0.74F}};
        case Hour::Sunset: break;
    }
    return {{{Ramp::Skin, 1, 0.7F, 4}, {Ramp::Violet, 0.9F, 0.1F, 9}, {Ramp::Blue, 0.13F, 0.07F, 2}},
            0.56F,
            0,
            0.008F,
            {Ramp::Violet, 0.14F},
            {Ramp::Skin, 0.6F},
            {Ramp::Stone, 0.58F}};
}

std::vector<Rgb> entriesOf(const std::vector<Gradient>& gradients) {
    std::vector<Rgb> entries;
    for (const Gradient& run : gradients) {
        for (int step = 0; step < run.entries; ++step)
            entries.push_back(
                rampEntry(run.ramp, run.from + (run.to - run.from) * step / std::max(1, run.entries - 1)));
    }
    return entries;
}

/// Dithers between neighbours in a run of palette entries, with its first at a dusk of 0 and its last at 1.
Rgb airColour(const std::vector<Rgb>& run, float dusk, Pixel at) {
    constexpr std::array kBayer{0.125F, 0.625F, 0.875F, 0.375F};
    const float along = saturate(dusk) * (run.size() - 1);
    const int below = static_cast<int>(along);
    return run[below + (smoothstep(0.15F, 0.85F, along - below) > kBayer[at.y % 2 * 2 + at.x % 2])];
}

float duskAt(const Weather& weather, float turns, float elevation, Seed seed) {
    const float sunward = 0.5F + 0.5F * std::cos((turns - weather.glowTurns) * kTurn);
    const float air = (1.2F - 2 * std::max(0.0F, weather.overcast)) * elevation - 0.02F - 0.28F * sunward;
    const auto cloudAt = [&](float height) {
        return fractalNoise({turns * 18, 13 * std::sqrt(height)}, {18, 64}, 5, seed + 9) -
               0.5F * std::abs(height - 0.44F) + weather.overcast;
    };
    const float cloud = cloudAt(elevation);
    const float underside = saturate(0.3F + 8 * (cloudAt(elevation + 0.014F) - cloud));
    return air + (0.17F + std::max(0.0F, weather.overcast) - 0.48F * underside) * smoothstep(0.46F, 0.53F, cloud);
}

float groundHeight(Point at, Seed seed) {
    float height = 0;
    float weight = 1;
    Point place = at * 0.21F;
    for (int octave = 0; octave < 6; ++octave) {
        const float ridge = 1 - std::abs(2 * valueNoise(place + Point{99, 99}, kNoRepeat, seed + octave) - 1);
        height += weight * ridge;
        weight *= 0.34F + 0.1F * ridge;
        place = Point{1.66F * place.x - 1.25F * place.y, 1.25F * place.x + 1.66F * place.y};
    }
    return (0.6F + 2.5F * height) * smoothstep(3, 12, length(at));
}

Rgb groundColour(const Weather& weather, Point at, float height, Seed seed) {
    constexpr float kStep = 0.05F;
    const Point rise =
        Point{groundHeight(at + Point{kStep, 0}, seed) - height, groundHeight(at + Point{0, kStep}, seed) - height} /
        kStep;
    // The light is turned with the view, so that every peak has a bright side and a dark one.
    const Point light = Point{-at.y, at.x} / length(at);
    const float facing = -dot(rise, light) / std::sqrt(1 + dot(rise, rise));
    const float haze = 0.12F * smoothstep(8, 16, length(at));
    const bool snow = height - 1.3F * length(rise) > 0.6F;
    const auto lifted = [](Shade shade, float by) { return rampEntry(shade.ramp, shade.tone + by); };
    if (!snow) return lifted(weather.rock, 0.04F * height + 0.22F * facing + haze);
    if (facing > 0.12F) return lifted(weather.litSnow, 0.07F * height + 0.25F * facing);
    return lifted(weather.shadedSnow, 0.24F * facing);
}

void addMoon(RgbaImage& sky, Pixel centre, Seed seed) {
    constexpr int kRadius = 20;
    forEachCell(grown({centre.x, centre.y, 1, 1}, kRadius), [&](Pixel at) {
        const Point offset{static_cast<float>(at.x - centre.x), static_cast<float>(at.y - centre.y)};
        const float seas = smoothstep(0.5F, 0.62F, fractalNoise(offset / 9.0F + Point{9, 9}, kNoRepeat, 3, seed));
        if (length(offset) < kRadius) sky[at].colour = rampEntry(Ramp::Steel, 1 - 0.14F * seas);
    });
}

void addLightning(RgbaImage& sky, Pixel from, int drop, int lean, Seed seed) {
    int drift = 0;
    for (Pixel at = from; at.y < from.y + drop; ++at.y) {
        if ((at.y - from.y) % 6 == 0) drift = static_cast<int>(3 * hashNoise(at.x, at.y, seed)) - 1 + lean;
        at.x += drift;
        for (const int aside : {-1, 0, 1})
            sky[at + Pixel{aside, 0}].colour = rampEntry(Ramp::Blue, aside == 0 ? 1 : 0.8F);
        if (lean == 0 && (at.y - from.y) % 40 == 25) addLightning(sky, at, 22, at.y % 80 < 40 ? 1 : -1, seed);
    }
}

}  // namespace

RgbaImage mountains(Seed seed, Hour hour) {
    const Weather weather = weatherAt(hour);
    const std::vector<Rgb> air = entriesOf(weather.air);
    RgbaImage image(kSkySize);
    for (int x = 0; x < kSkySize.width; ++x) {
        const float turns = (x + 0.5F) / kSkySize.width;
        int y = kSkySize.height - 1;
        const auto elevation = [&y] { return 1 - (y + 0.5F) / kSkySize.height; };
        for (int step = 0; step < 600; ++step) {
            const float distance = 3 + step * 0.025F;
            const Point at = polar(turns, distance);
            const float height = groundHeight(at, seed);
            for (; y >= 0 && elevation() <= height / distance; --y)
                image[{x, y}] = {groundColour(weather, at, height, seed), kOpaque};
        }
        for (; y >= 0; --y) {
            const float dusk = duskAt(weather, turns, elevation(), seed);
            const bool star = hashNoise(x, y, seed) < weather.stars * (dusk - 0.6F);
            image[{x, y}] = {star ? rampEntry(Ramp::Stone, 0.85F) : airColour(air, dusk, {x, y}), kOpaque};
        }
    }
    const int glow = static_cast<int>(weather.glowTurns * kSkySize.width);
    if (hour == Hour::Night) addMoon(image, {glow, 118}, seed);
    if (hour == Hour::Storm) addLightning(image, {glow, 84}, 120, 0, seed);
    return image;
}

}  // namespace castellan::artgen::flat
