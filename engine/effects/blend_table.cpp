#include "engine/effects/blend_table.hpp"

#include "engine/gfx/colour_mapper.hpp"

namespace castellan {

BlendTable::BlendTable(const Palette& palette) : entries_((kBlendSteps - 1) * kPairs + 3) {
    ColourMapper mapper(palette);
    // The second half of a fade is the first half of the fade back.
    for (int step = 1; step <= kBlendSteps / 2; ++step) {
        for (int from = 0; from < palette.count; ++from) {
            for (int to = 0; to < palette.count; ++to) {
                const Rgb mixed = mix(palette.colours[from], palette.colours[to], step * 256 / kBlendSteps);
                entries_[(step - 1) * kPairs + from * kPaletteSize + to] =
                    entries_[(kBlendSteps - step - 1) * kPairs + to * kPaletteSize + from] = mapper.nearest(mixed);
            }
        }
    }
}

}  // namespace castellan
