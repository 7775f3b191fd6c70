#include "engine/effects/effect_kernel.hpp"

#include <array>

#include "engine/gfx/shade_table.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/effects/effect_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR

void paintEffect(Framebuffer& frame, const EffectTable& table, EffectFrame effect) {
    paintEffectScalar(frame, table, effect);
}

#else

using Words = hn::CappedTag<std::int32_t, EffectTable::kSpareRuns>;

HWY_INLINE hn::Vec<Words> lookUp(const ColourIndex* bytes, hn::Vec<Words> offsets) {
    const Words words;
    return hn::And(hn::GatherOffset(words, reinterpret_cast<const std::int32_t*>(bytes), offsets), hn::Set(words, 255));
}

HWY_INLINE hn::Vec<Words> fetch(const EffectLayer& layer, hn::Vec<Words> entries) {
    const Words words;
    const hn::Repartition<std::uint8_t, Words> bytes;
    const auto displacement = hn::Set(words, layer.displacement.x << 8 | layer.displacement.y);
    const auto moved = hn::Add(hn::BitCast(bytes, entries), hn::BitCast(bytes, displacement));
    return lookUp(layer.texels, hn::And(hn::BitCast(words, moved), hn::Set(words, 0xFFFF)));
}

HWY_INLINE void colourRuns(ColourIndex* colours, const TableEntry* runs, int count, EffectFrame effect) {
    const Words words;
    const hn::Rebind<std::uint8_t, Words> narrow;
    for (int run = 0; run < count; run += static_cast<int>(hn::Lanes(words))) {
        const auto entries = hn::LoadU(words, reinterpret_cast<const std::int32_t*>(runs + run));
        auto colour = fetch(effect.first, entries);
        if (effect.mixes != nullptr) {
            colour = lookUp(effect.mixes, hn::Or(hn::ShiftLeft<8>(colour), fetch(effect.second, entries)));
        }
        const auto shade = hn::ShiftRight<16>(entries);
        if (!hn::AllTrue(words, hn::Eq(shade, hn::Set(words, kFullShade)))) {
            colour = lookUp(effect.shades, hn::Or(hn::ShiftLeft<8>(shade), colour));
        }
        hn::StoreU(hn::DemoteTo(narrow, colour), narrow, colours + run);
    }
}

void paintEffect(Framebuffer& frame, const EffectTable& table, EffectFrame effect) {
    const hn::FixedTag<std::uint8_t, kBlockPixels> block;
    std::array<ColourIndex, kLargestFrame.height + EffectTable::kSpareRuns> colours{};
    const std::uint16_t* blockStart = table.blockStarts.data();
    const std::uint8_t* picks = table.picks.data();
    for (int x = 0; x < table.size.width; ++x) {
        const int first = table.columnStarts[x];
        colourRuns(colours.data(), &table.runs[first], table.columnStarts[x + 1] - first, effect);
        ColourIndex* pixels = frame.column(x);
        for (int left = table.blocksPerColumn; left > 0; --left, picks += kBlockPixels, pixels += kBlockPixels) {
            const auto window = hn::LoadU(block, &colours[*blockStart++]);
            hn::Store(hn::TableLookupBytes(window, hn::LoadU(block, picks)), block, pixels);
        }
    }
}

#endif

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace castellan {
namespace {

ColourIndex fetch(const EffectLayer& layer, TableEntry entry) {
    const auto u = static_cast<std::uint8_t>((entry >> 8) + layer.displacement.x);
    const auto v = static_cast<std::uint8_t>(entry + layer.displacement.y);
    return layer.texels[u * kEffectTextureSide + v];
}

ColourIndex colourOf(TableEntry entry, const EffectFrame& effect) {
    ColourIndex colour = fetch(effect.first, entry);
    if (effect.mixes != nullptr) colour = effect.mixes[colour * kPaletteSize + fetch(effect.second, entry)];
    return effect.shades[(entry >> 16) * kPaletteSize + colour];
}

}  // namespace

HWY_EXPORT(paintEffect);

void paintEffectVector(Framebuffer& frame, const EffectTable& table, EffectFrame effect) {
    HWY_DYNAMIC_DISPATCH(paintEffect)(frame, table, effect);
}

[[gnu::flatten]] void paintEffectScalar(Framebuffer& frame, const EffectTable& table, EffectFrame effect) {
    const std::uint16_t* blockStart = table.blockStarts.data();
    const std::uint8_t* picks = table.picks.data();
    for (int x = 0; x < table.size.width; ++x) {
        ColourIndex* pixels = frame.column(x);
        for (int left = table.blocksPerColumn; left > 0; --left, picks += kBlockPixels, pixels += kBlockPixels) {
            const TableEntry* runs = &table.runs[table.columnStarts[x] + *blockStart++];
            for (int pixel = 0; pixel < kBlockPixels; ++pixel) pixels[pixel] = colourOf(runs[picks[pixel]], effect);
        }
    }
}

}  // namespace castellan
#endif
