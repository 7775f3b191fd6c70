// Times the processor's path from indices to colours, beside the obvious ways to do it.
#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "engine/core/rng.hpp"
#include "engine/platform/expand.hpp"

namespace castellan {
namespace {

constexpr Size kSize{1920, 1080};
constexpr int kTimings = 201;

void expandOneByOne(const Framebuffer& frame, const Palette& palette, std::span<Rgba> colours) {
    const auto table = opaqueColours(palette);
    for (int x = 0; x < kSize.width; ++x) {
        const ColourIndex* column = frame.column(x);
        for (int y = 0; y < kSize.height; ++y) colours[x * kSize.height + y] = table[column[y]];
    }
}

/// A block's rows are one cache line of colours each.
void expandAndTranspose(const Framebuffer& frame, const Palette& palette, std::span<Rgba> colours) {
    constexpr Size kBlock{16, 8};
    static_assert(kSize.width % kBlock.width == 0 && kSize.height % kBlock.height == 0);
    const auto table = opaqueColours(palette);
    const int pitch = frame.pitch();
    for (int top = 0; top < kSize.height; top += kBlock.height) {
        for (int left = 0; left < kSize.width; left += kBlock.width) {
            const ColourIndex* first = frame.column(left);
            for (int y = top; y < top + kBlock.height; ++y) {
#pragma GCC unroll 16
                for (int x = 0; x < kBlock.width; ++x)
                    colours[y * kSize.width + left + x] = table[first[x * pitch + y]];
            }
        }
    }
}

struct Way {
    const char* name;
    void (*expand)(const Framebuffer&, const Palette&, std::span<Rgba>);
    std::vector<double> milliseconds;
};

void compareWays() {
    Rng rng{1};
    Framebuffer frame(kSize);
    forEachCell(rectOf(kSize), [&](Pixel at) { frame[at] = rng.below(kPaletteSize); });
    const Palette palette;
    std::vector<Rgba> colours(std::size_t{kSize.width} * kSize.height);

    std::array<Way, 3> ways{{{"columns, eight indices a load (in use)", expandColumns},
                             {"columns, one index a load", expandOneByOne},
                             {"transposed in blocks", expandAndTranspose}}};
    for (int round = 0; round < kTimings; ++round) {
        for (Way& way : ways) {
            const auto start = std::chrono::steady_clock::now();
            way.expand(frame, palette, colours);
            const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
            way.milliseconds.push_back(taken.count());
        }
    }
    fmt::print("Median ms a frame at {}x{}\n", kSize.width, kSize.height);
    for (Way& way : ways) {
        std::sort(way.milliseconds.begin(), way.milliseconds.end());
        fmt::print("{:6.2f}  {}\n", way.milliseconds[kTimings / 2], way.name);
    }
}

}  // namespace
}  // namespace castellan

int main() {
    castellan::compareWays();
}
