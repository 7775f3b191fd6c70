// Included once for each instruction set, which is what Highway's toggle is for.
#if defined(CASTELLAN_STRETCH) == defined(HWY_TARGET_TOGGLE)
#ifdef CASTELLAN_STRETCH
#undef CASTELLAN_STRETCH
#else
#define CASTELLAN_STRETCH
#endif

#include "engine/render/kernels/column_job.hpp"
#include "engine/render/kernels/lanes.hpp"

// Stretches a column of texels over a column of pixels, a vector at a time, with byte shuffles.
#if HWY_TARGET != HWY_SCALAR
HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

/// For each pixel of a vector, how many texels it is past the first pixel's, exactly as the scalar loop finds it.
/// That is a whole number, the same for every vector of a column, and one more where two fractions carry. From one
/// vector to the next a position moves by kByteCount steps, so its lowest bits stay, and 16-bit lanes hold the rest.
class TexelOffsets {
public:
    HWY_INLINE TexelOffsets(std::uint32_t position, std::uint32_t step)
        : room_(allShorts(static_cast<int>(~position >> kLowBits ^ kSign))),
          roomPerVector_(allShorts(static_cast<int>(step * kByteCount >> kLowBits))),
          lowBits_(position % (1 << kLowBits)),
          step_(step) {
        // Four vectors each hold every fourth pixel's position, with the texel in the top byte.
        const Words steps = hn::Set(kWords, step << kToTopByte);
        const Words first =
            hn::Add(hn::Set(kWords, lowBits_ << kToTopByte), hn::Mul(hn::ShiftLeft<2>(hn::Iota(kWords, 0)), steps));
        const Words second = hn::Add(first, steps);
        const Words third = hn::Add(second, steps);
        const Words fourth = hn::Add(third, steps);
        wholes_ = evensAndOdds(hn::ShiftRight<8>(bitsFrom<16>(first, third)), bitsFrom<16>(second, fourth));
        evenFractions_ = hn::Xor(bitsFrom<8>(first, third), allShorts(INT16_MIN));
        oddFractions_ = hn::Xor(bitsFrom<8>(second, fourth), allShorts(INT16_MIN));
    }

    /// The whole number for the first pixel of a run of kWindow,
    int wholeAtRun(int run) const { return static_cast<int>((lowBits_ + step_ * kWindow * run) >> kTexelBits); }
    /// and that in each lane of each run.
    HWY_INLINE Bytes wholesAtRuns() const { return hn::TableLookupBytes(wholes_, hn::Zero(kBytes)); }

    HWY_INLINE Bytes takeVector() {
        const ShortLanes evens = hn::Gt(evenFractions_, room_);
        const ShortLanes odds = hn::Gt(oddFractions_, room_);
        room_ = hn::Sub(room_, roomPerVector_);
        if (kByteCount < 64)
            return hn::Sub(wholes_, evensAndOdds(hn::VecFromMask(kShorts, evens), hn::VecFromMask(kShorts, odds)));
        // With AVX-512 this is two instructions. An even byte is added to as a byte, lest it carry into the odd one.
        const Shorts evensCarried = hn::BitCast(kShorts, hn::Add(wholes_, hn::BitCast(kBytes, allShorts(1))));
        const Shorts pairs = hn::IfThenElse(evens, evensCarried, hn::BitCast(kShorts, wholes_));
        return hn::BitCast(kBytes, hn::IfThenElse(odds, hn::Add(pairs, allShorts(256)), pairs));
    }

private:
    static constexpr hn::RebindToUnsigned<decltype(kInts)> kWords{};
    using Words = hn::Vec<decltype(kWords)>;

    static constexpr int kToTopByte = 24 - kTexelBits;
    static constexpr int kLowBits = kTexelBits - 16;
    static_assert(1 << kLowBits <= kByteCount);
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
    std::uint32_t lowBits_;
    std::uint32_t step_;
};

/// Any more would reach past the spare bytes of an image.
constexpr int kMostWindows = IndexedImage::kSpareBytes / kWindow;
constexpr int kRunCount = kByteCount / kWindow;

/// The texels under one aligned vector of a column, if they lie within one window.
struct NearPick {
    int row;
    int firstTexel;
    Bytes offsets;

    HWY_INLINE Bytes from(const std::uint8_t* texels) const { return pickFromWindow(texels + firstTexel, offsets); }
};

/// Otherwise it takes one window after another, if they are wide,
struct WidePick {
    int row;
    int firstTexel;
    int lastOffset;
    Bytes offsets;

    HWY_INLINE Bytes from(const std::uint8_t* texels) const {
        Bytes found = pickFromWindow(texels + firstTexel, offsets);
        for (int start = kWidestWindow; start <= lastOffset; start += kWidestWindow)
            found = hn::IfThenElse(hn::Gt(offsets, allBytes(start - 1)),
                                   pickFromWindow(texels + firstTexel + start, offsets), found);
        return found;
    }
};

/// or else each run of pixels has windows of its own: one, or several.
template <bool kSeveral>
struct RunPick {
    int row;
    std::array<int, kRunCount> firstTexels;
    int lastOffset;
    Bytes offsets;

    HWY_INLINE Bytes from(const std::uint8_t* texels) const {
        if (!kSeveral) return hn::TableLookupBytes(windows(kBytes, texels, 0), offsets);
        const Bytes inWindow = hn::And(offsets, allBytes(kWindow - 1));
        const Bytes toWindow = hn::Xor(offsets, inWindow);
        Bytes found = hn::TableLookupBytes(windows(kBytes, texels, 0), inWindow);
        for (int start = kWindow; start <= lastOffset; start += kWindow) {
            found = hn::IfThenElse(hn::Eq(toWindow, allBytes(start)),
                                   hn::TableLookupBytes(windows(kBytes, texels + start, 0), inWindow), found);
        }
        return found;
    }

    template <class Tag>
    HWY_INLINE hn::Vec<Tag> windows(Tag tag, const std::uint8_t* texels, int run) const {
        constexpr int kRuns = static_cast<int>(hn::MaxLanes(Tag())) / kWindow;
        if constexpr (kRuns == 1) {
            return hn::LoadU(tag, texels + firstTexels[run]);
        } else {
            const hn::Half<Tag> half;
            return hn::Combine(tag, windows(half, texels, run + kRuns / 2), windows(half, texels, run));
        }
    }
};

/// From none to all of them. A comparison is quicker than Highway's FirstN, which has branches.
HWY_INLINE ByteLanes firstLanes(int count) {
    constexpr hn::RebindToSigned<decltype(kBytes)> kSigned;
    return hn::RebindMask(kBytes, hn::Gt(hn::Set(kSigned, static_cast<std::int8_t>(count)), hn::Iota(kSigned, 0)));
}

HWY_INLINE ByteLanes everyLane() {
    return hn::Eq(allBytes(0), allBytes(0));
}

/// Of the vector that begins at `row`.
HWY_INLINE ByteLanes lanesHolding(RowRange rows, int row) {
    return hn::AndNot(firstLanes(std::clamp(rows.first - row, 0, kByteCount)),
                      firstLanes(std::clamp(rows.end - row, 0, kByteCount)));
}

HWY_INLINE void storeIn(ByteLanes shown, Bytes colours, ColourIndex* out) {
    hn::Store(hn::IfThenElse(shown, colours, hn::Load(kBytes, out)), kBytes, out);
}

/// The most texels by which the last of so many pixels may be past the first.
constexpr int texelsAcross(int pixels, std::uint32_t step) {
    return static_cast<int>(std::uint64_t{step} * (pixels - 1) >> kTexelBits) + 1;
}

/// Calls edge(pick, lanes) for the first and last vectors, which the rows may only partly cover, and whole(pick) for
/// those between. No window starts outside the texels that the rows show.
template <class Pick, class Edge, class Whole>
HWY_INLINE void forEachVector(const Span rows, Edge edge, Whole whole) {
    int row = rows.first & -kByteCount;
    std::uint32_t position = rows.start - (rows.first - row) * rows.step;
    TexelOffsets offsets(position, rows.step);
    // `unshown` texels of the vector come before `texel`, the first that shows.
    const auto pickFrom = [&](int texel, int unshown, int lastTexel) HWY_ATTR {
        if constexpr (std::is_same_v<Pick, NearPick>) {
            return Pick{row, texel, hn::Sub(offsets.takeVector(), allBytes(unshown))};
        } else if constexpr (std::is_same_v<Pick, WidePick>) {
            return Pick{row, texel, std::min(texelsAcross(kByteCount, rows.step), lastTexel - texel),
                        hn::Sub(offsets.takeVector(), allBytes(unshown))};
        } else {
            Pick pick{row,
                      {},
                      texelsAcross(kWindow, rows.step) + 1,
                      hn::Sub(offsets.takeVector(), hn::Max(offsets.wholesAtRuns(), allBytes(unshown)))};
#pragma GCC unroll 4
            for (int run = 0; run < kRunCount; ++run)
                pick.firstTexels[run] = std::min(texel + std::max(offsets.wholeAtRun(run) - unshown, 0), lastTexel);
            return pick;
        }
    };
    const auto texelAt = [](std::uint32_t place) { return static_cast<int>(place >> kTexelBits); };
    const int lastTexel = rows.texelAt(rows.end - 1);
    edge(pickFrom(texelAt(rows.start), (texelAt(rows.start) - texelAt(position)) & 255, lastTexel),
         hn::AndNot(firstLanes(rows.first - row), firstLanes(std::min(rows.end - row, kByteCount))));
    for (row += kByteCount, position += rows.step * kByteCount; row + kByteCount <= rows.end; row += kByteCount) {
        whole(pickFrom(texelAt(position), 0, std::is_same_v<Pick, WidePick> ? lastTexel : INT32_MAX));
        position += rows.step * kByteCount;
    }
    if (row < rows.end) edge(pickFrom(texelAt(position), 0, lastTexel), firstLanes(rows.end - row));
}

/// False if the pixels are so many texels apart that a scalar loop must draw them.
template <class Edge, class Whole>
HWY_INLINE bool stretch(const Span rows, Edge edge, Whole whole) {
    constexpr std::uint32_t kTexelsBeyondAByte = 4 << kTexelBits;
    if (texelsAcross(std::min(rows.end - rows.first, kByteCount), rows.step) < kWidestWindow) {
        forEachVector<NearPick>(rows, edge, whole);
    } else if (rows.step >= kTexelsBeyondAByte) {
        return false;
    } else if constexpr (kWidestWindow > kWindow) {
        forEachVector<WidePick>(rows, edge, whole);
    } else if (texelsAcross(kWindow, rows.step) + 1 < kWindow) {
        forEachVector<RunPick<false>>(rows, edge, whole);
    } else {
        forEachVector<RunPick<true>>(rows, edge, whole);
    }
    return true;
}

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
