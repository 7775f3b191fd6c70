// Highway compiles this file once for each instruction set. Vectors of unknown size cannot be members, so not for SVE.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/render/kernels/column_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/gfx/framebuffer.hpp"
#include "engine/render/kernels/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR
void useColumns(Kernels& /*kernels*/) {}
#else

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::uint8_t, Framebuffer::kAlignment> kBytes;
constexpr hn::Repartition<std::uint32_t, decltype(kBytes)> kWords;
constexpr hn::Repartition<std::int16_t, decltype(kBytes)> kShorts;
using Lanes = hn::Mask<decltype(kBytes)>;
using Shorts = hn::Vec<decltype(kShorts)>;
using Bytes = hn::Vec<decltype(kBytes)>;
using Words = hn::Vec<decltype(kWords)>;
constexpr int kLanes = static_cast<int>(hn::MaxLanes(kBytes));

/// A byte shuffle chooses among this many bytes.
constexpr int kWindow = 16;
/// When a vector of pixels spans more texels than these windows hold, a scalar loop is quicker.
constexpr int kMostWindows = 9;

/// table[index] in each lane, for indices below `count`: a shuffle for each window of the table.
HWY_INLINE Bytes lookUp(const std::uint8_t* table, int count, Bytes indices) {
    const Bytes inWindow = hn::And(indices, hn::Set(kBytes, kWindow - 1));
    Bytes toWindow = hn::Xor(indices, inWindow);
    Bytes found = hn::TableLookupBytes(hn::LoadDup128(kBytes, table), inWindow);
    for (int start = kWindow; start < count; start += kWindow) {
        toWindow = hn::Sub(toWindow, hn::Set(kBytes, kWindow));
        found = hn::IfThenElse(hn::Eq(toWindow, hn::Zero(kBytes)),
                               hn::TableLookupBytes(hn::LoadDup128(kBytes, table + start), inWindow), found);
    }
    return found;
}

/// For each pixel of a vector, how many texels it is past the first pixel's, exactly as the scalar loop finds it.
/// That is a whole number, the same for every vector of a column, and one more where two fractions carry. From one
/// vector to the next a position moves by kLanes steps, so its lowest bits stay, and 16-bit lanes hold the rest.
class TexelOffsets {
public:
    HWY_INLINE TexelOffsets(std::uint32_t position, std::uint32_t step)
        : room_(hn::Set(kShorts, static_cast<std::int16_t>(~position >> kLowBits ^ kSign))),
          roomPerVector_(hn::Set(kShorts, static_cast<std::int16_t>(step * kLanes >> kLowBits))) {
        // Four vectors each hold every fourth pixel's position, with the texel in the top byte.
        const Words steps = hn::Set(kWords, step << kToTopByte);
        const Words first = hn::Add(hn::Set(kWords, position % (1 << kLowBits) << kToTopByte),
                                    hn::Mul(hn::ShiftLeft<2>(hn::Iota(kWords, 0)), steps));
        const Words second = hn::Add(first, steps);
        const Words third = hn::Add(second, steps);
        const Words fourth = hn::Add(third, steps);
        wholes_ = evensAndOdds(hn::ShiftRight<8>(bitsFrom<16>(first, third)), bitsFrom<16>(second, fourth));
        evenFractions_ = hn::Xor(bitsFrom<8>(first, third), hn::Set(kShorts, INT16_MIN));
        oddFractions_ = hn::Xor(bitsFrom<8>(second, fourth), hn::Set(kShorts, INT16_MIN));
    }

    HWY_INLINE Bytes takeVector() {
        const Bytes carries = evensAndOdds(hn::VecFromMask(kShorts, hn::Gt(evenFractions_, room_)),
                                           hn::VecFromMask(kShorts, hn::Gt(oddFractions_, room_)));
        room_ = hn::Sub(room_, roomPerVector_);
        return hn::Sub(wholes_, carries);
    }

private:
    static constexpr int kToTopByte = 24 - kTexelBits;
    static constexpr int kLowBits = kTexelBits - 16;
    static_assert(1 << kLowBits <= kLanes);
    /// Lanes are compared as signed numbers, so fractions have this bit flipped.
    static constexpr std::uint32_t kSign = 0x8000;

    /// Sixteen bits of each, in turn.
    template <int kFirstBit>
    static HWY_INLINE Shorts bitsFrom(Words even, Words odd) {
        return hn::OddEven(hn::BitCast(kShorts, hn::ShiftLeft<16 - kFirstBit>(odd)),
                           hn::BitCast(kShorts, hn::ShiftRight<kFirstBit>(even)));
    }

    static HWY_INLINE Bytes evensAndOdds(Shorts lowBytes, Shorts highBytes) {
        return hn::OddEven(hn::BitCast(kBytes, highBytes), hn::BitCast(kBytes, lowBytes));
    }

    Shorts room_;  ///< What the first pixel's fraction lacks of carrying.
    Shorts roomPerVector_;
    Bytes wholes_;
    Shorts evenFractions_;
    Shorts oddFractions_;
};

HWY_INLINE auto firstLanes(int count) {
    return hn::FirstN(kBytes, static_cast<std::size_t>(std::min(count, kLanes)));
}

/// As lookUp, for a table of kCount entries. Each higher bit of an index chooses between two halves.
template <int kCount>
HWY_INLINE Bytes lookUpByHalves(const std::uint8_t* table, Bytes indices) {
    if constexpr (kCount == kWindow) {
        return hn::TableLookupBytes(hn::LoadDup128(kBytes, table), hn::And(indices, hn::Set(kBytes, kWindow - 1)));
    } else {
        constexpr int kMiddle = kCount / 2;
        return hn::IfThenElse(hn::TestBit(indices, hn::Set(kBytes, kMiddle)),
                              lookUpByHalves<kMiddle>(table + kMiddle, indices),
                              lookUpByHalves<kMiddle>(table, indices));
    }
}

void shadeTexels(const ColourIndex* texels, int count, const ColourIndex* shades, ColourIndex* out) {
    for (int i = 0; i < count; i += kLanes) {
        hn::StoreU(lookUpByHalves<kPaletteSize>(shades, hn::LoadU(kBytes, texels + i)), kBytes, out + i);
    }
}

void pickTexels(const ColourIndex* texels, const std::int16_t* indices, int count, ColourIndex* out) {
    constexpr hn::Full128<std::uint8_t> kRun;
    constexpr hn::Full128<std::int16_t> kHalfRun;
    int i = 0;
    for (; i + kWindow <= count; i += kWindow) {
        const std::int16_t least = std::min(indices[i], indices[i + kWindow - 1]);
        const auto upper = hn::Sub(hn::LoadU(kHalfRun, indices + i), hn::Set(kHalfRun, least));
        const auto lower = hn::Sub(hn::LoadU(kHalfRun, indices + i + kWindow / 2), hn::Set(kHalfRun, least));
        if (!hn::AllTrue(kHalfRun, hn::Eq(hn::ShiftRight<4>(hn::Or(upper, lower)), hn::Zero(kHalfRun)))) {
            scalar::pickTexels(texels, indices + i, kWindow, out + i);
            continue;
        }
        const auto offsets = hn::ConcatEven(kRun, hn::BitCast(kRun, lower), hn::BitCast(kRun, upper));
        hn::StoreU(hn::TableLookupBytes(hn::LoadU(kRun, texels + least), offsets), kRun, out + i);
    }
    scalar::pickTexels(texels, indices + i, count - i, out + i);
}

/// The texels under one aligned vector of a column. `kMagnified`: they lie within one window.
template <bool kMagnified>
struct Pick {
    int row;
    int firstTexel;
    int texelCount;
    Bytes offsets;

    HWY_INLINE Bytes from(const std::uint8_t* texels) const {
        if (kMagnified) return hn::TableLookupBytes(hn::LoadDup128(kBytes, texels + firstTexel), offsets);
        return lookUp(texels + firstTexel, texelCount, offsets);
    }
};

/// Calls edge(pick, lanes) for the first and last vectors, which the rows may only partly cover, and whole(pick) for
/// those between.
template <bool kMagnified, class Edge, class Whole>
HWY_INLINE void forEachVector(const Span rows, Edge edge, Whole whole) {
    int row = rows.first & -kLanes;
    std::uint32_t position = rows.start - (rows.first - row) * rows.step;
    TexelOffsets offsets(position, rows.step);
    const auto pickFrom = [&](std::uint32_t start) HWY_ATTR {
        const auto texel = static_cast<int>(start >> kTexelBits);
        const int lastTexel = rows.texelAt(std::min(row + kLanes, rows.end) - 1);
        return Pick<kMagnified>{row, texel, lastTexel - texel + 1, offsets.takeVector()};
    };
    Pick<kMagnified> top = pickFrom(rows.start);
    top.offsets = hn::Sub(top.offsets, hn::Set(kBytes, top.firstTexel - (position >> kTexelBits)));
    edge(top, hn::AndNot(firstLanes(rows.first - row), firstLanes(rows.end - row)));
    for (row += kLanes, position += rows.step * kLanes; row + kLanes <= rows.end; row += kLanes) {
        whole(pickFrom(position));
        position += rows.step * kLanes;
    }
    if (row < rows.end) edge(pickFrom(position), firstLanes(rows.end - row));
}

/// Calls draw(std::bool_constant<kMagnified>), unless the scalar loop is the better.
template <class Draw>
HWY_INLINE bool drawnInVectors(const ColumnJob& job, Draw draw) {
    const int height = job.rows.end - job.rows.first;
    if (height <= 0 || job.shades != nullptr) return false;
    const std::uint64_t texels = (std::uint64_t{job.rows.step} * (std::min(height, kLanes) - 1) >> kTexelBits) + 2;
    if (texels > kMostWindows * kWindow) return false;
    texels <= kWindow ? draw(std::true_type()) : draw(std::false_type());
    return true;
}

constexpr int wholeVectors(int rows) {
    return (rows + kLanes - 1) & -kLanes;
}

/// Two at a time, and the last perhaps twice.
HWY_INLINE void fillVectors(Bytes colour, ColourIndex* first, ColourIndex* end) {
    if (first == end) return;
    ColourIndex* last = end - kLanes;
    for (; first < last; first += std::ptrdiff_t{2} * kLanes) {
        hn::Store(colour, kBytes, first);
        hn::Store(colour, kBytes, first + kLanes);
    }
    hn::Store(colour, kBytes, last);
}

// These copy what they need from the job, since a byte store could alias it.

HWY_FLATTEN void drawWall(const ColumnJob& job) {
    const auto draw = [out = job.out, texels = job.texels, rows = job.rows](auto magnified) HWY_ATTR {
        forEachVector<magnified>(
            rows,
            [=](const auto& pick, Lanes shown) HWY_ATTR {
                const Bytes behind = hn::Load(kBytes, out + pick.row);
                hn::Store(hn::IfThenElse(shown, pick.from(texels), behind), kBytes, out + pick.row);
            },
            [=](const auto& pick) HWY_ATTR { hn::Store(pick.from(texels), kBytes, out + pick.row); });
    };
    if (!drawnInVectors(job, draw)) scalar::drawColumn(job);
}

HWY_FLATTEN void drawUntexturedStrip(UntexturedStripJob strip) {
    const Bytes ceiling = hn::Set(kBytes, strip.ceiling);
    const Bytes floor = hn::Set(kBytes, strip.floor);
    for (const WallColumn& wall : strip.walls) {
        const ColumnJob job{strip.out, wall.rows, wall.texture->column(wall.u)};
        const auto draw = [&, out = job.out, texels = job.texels, rows = job.rows](auto magnified) HWY_ATTR {
            fillVectors(ceiling, out, out + (rows.first & -kLanes));
            forEachVector<magnified>(
                rows,
                [&](const auto& pick, Lanes shown) HWY_ATTR {
                    const Bytes behind = hn::IfThenElse(firstLanes(std::max(rows.first - pick.row, 0)), ceiling, floor);
                    hn::Store(hn::IfThenElse(shown, pick.from(texels), behind), kBytes, out + pick.row);
                },
                [&](const auto& pick) HWY_ATTR { hn::Store(pick.from(texels), kBytes, out + pick.row); });
            fillVectors(floor, out + wholeVectors(rows.end), out + wholeVectors(strip.height));
        };
        if (!drawnInVectors(job, draw)) {
            scalar::drawUntexturedStrip({strip.out, strip.pitch, strip.height, {&wall, 1}, strip.ceiling, strip.floor});
        }
        strip.out += strip.pitch;
    }
}

HWY_FLATTEN void drawColumn(const ColumnJob& given) {
    const auto draw = [job = given](auto magnified) HWY_ATTR {
        const auto edge = [&](const auto& pick, Lanes shown) HWY_ATTR {
            if (job.opacity != nullptr) shown = hn::And(shown, hn::MaskFromVec(pick.from(job.opacity)));
            const Bytes colours = pick.from(job.texels);
            ColourIndex* out = job.out + pick.row;
            for (int x = 0; x < job.width; ++x, out += job.pitch)
                hn::Store(hn::IfThenElse(shown, colours, hn::Load(kBytes, out)), kBytes, out);
        };
        forEachVector<magnified>(job.rows, edge, [&](const auto& pick) HWY_ATTR { edge(pick, firstLanes(kLanes)); });
    };
    if (!drawnInVectors(given, draw)) scalar::drawColumn(given);
}

void useColumns(Kernels& kernels) {
    kernels.drawWall = drawWall;
    kernels.drawUntexturedStrip = drawUntexturedStrip;
    kernels.pickTexels = pickTexels;
    kernels.drawColumn = drawColumn;
    // Sixteen shuffles for sixteen bytes are no quicker than sixteen loads.
    if (kLanes > kWindow) kernels.shadeTexels = shadeTexels;
}

#endif

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace castellan {

HWY_EXPORT(useColumns);

void useVectorColumns(Kernels& kernels) {
    HWY_DYNAMIC_DISPATCH(useColumns)(kernels);
}

}  // namespace castellan
#endif
