#include "tools/artgen/toolkit/noise.hpp"

#include "tools/artgen/toolkit/colour.hpp"

namespace castellan::artgen {

float hashNoise(int x, int y, Seed seed) {
    std::uint32_t mixed = x * 0x8da6b343U + y * 0xd8163841U + seed * 0xcb1ab31fU;
    mixed = (mixed ^ (mixed >> 16)) * 0x7feb352dU;
    mixed = (mixed ^ (mixed >> 15)) * 0x846ca68bU;
    return static_cast<float>(mixed >> 8) / (1 << 24);
}

float valueNoise(Point at, Vec2<int> period, Seed seed) {
    const int x = static_cast<int>(std::floor(at.x));
    const int y = static_cast<int>(std::floor(at.y));
    const int left = (x % period.x + period.x) % period.x;
    const int top = (y % period.y + period.y) % period.y;
    const int right = left + 1 == period.x ? 0 : left + 1;
    const int bottom = top + 1 == period.y ? 0 : top + 1;
    const float across = smoothstep(0, 1, at.x - x);
    const auto row = [&](int line) {
        return hashNoise(left, line, seed) * (1 - across) + hashNoise(right, line, seed) * across;
    };
    const float down = smoothstep(0, 1, at.y - y);
    return row(top) * (1 - down) + row(bottom) * down;
}

float fractalNoise(Point at, Vec2<int> period, int octaves, Seed seed) {
    float sum = 0;
    float total = 0;
    for (int octave = 0; octave < octaves; ++octave) {
        const int scale = 1 << octave;
        sum += valueNoise(at * static_cast<float>(scale), period * scale, seed + 101 * octave) / scale;
        total += 1.0F / scale;
    }
    return sum / total;
}

float solidNoise(float x, float y, float z, Seed seed) {
    const int layer = static_cast<int>(std::floor(z));
    const auto slice = [&](int depth) { return valueNoise({x, y}, {4096, 4096}, seed + 7919U * depth); };
    return std::lerp(slice(layer), slice(layer + 1), smoothstep(0, 1, z - layer));
}

}  // namespace castellan::artgen
