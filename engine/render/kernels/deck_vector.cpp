// Highway compiles this file once for each instruction set. Vectors of unknown size cannot be members, so not for SVE.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/render/kernels/deck_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <array>
#include <utility>

#include "engine/render/kernels/twins.hpp"

HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR
void useDecks(Kernels& /*kernels*/) {}
#else

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int32_t, 16> kInts;
using Ints = hn::Vec<decltype(kInts)>;
using Lanes = hn::Mask<decltype(kInts)>;
constexpr int kRows = static_cast<int>(hn::MaxLanes(kInts));

HWY_INLINE Ints all(int value) {
    return hn::Set(kInts, value);
}

template <class T>
HWY_INLINE Ints loadRows(const std::vector<T>& values, int row) {
    return hn::LoadU(kInts, reinterpret_cast<const std::int32_t*>(&values[row]));
}

/// The four bytes at each offset, however they are aligned.
HWY_INLINE Ints gatherAt(const void* base, Ints byteOffsets) {
    return hn::GatherOffset(kInts, static_cast<const std::int32_t*>(base), byteOffsets);
}

HWY_INLINE Ints lowByte(Ints values) {
    return hn::And(values, all(255));
}

/// A fraction of a cell as `kBits` bits, moved up by `kUp`.
template <int kBits, int kUp = 0>
HWY_INLINE Ints within(Ints coordinate) {
    return hn::And(hn::ShiftRight<kDeckBits - kBits - kUp>(coordinate), all(((1 << kBits) - 1) << kUp));
}

/// For each lane, the one that it takes: first every fourth, then those after them in reverse.
constexpr std::array<std::int32_t, kRows> kCeilingsThenFloors = [] {
    std::array<std::int32_t, kRows> lanes{};
    for (int block = 0; block < kRows / 4; ++block) {
        lanes[block] = 4 * block;
        lanes[kRows / 2 - 1 - block] = 4 * block + 1;
    }
    return lanes;
}();

/// Parts the pairs into a run of ceiling pixels and its mirror image, a run of floor pixels.
HWY_INLINE void storePairs(Ints pairs, ColourIndex* ceiling, ColourIndex* floor) {
    constexpr hn::Repartition<std::uint8_t, decltype(kInts)> kBytes;
    constexpr hn::Rebind<std::uint8_t, decltype(kInts)> kRun;
    alignas(16) static constexpr std::uint8_t kWithinBlock[16] = {1, 5, 9, 13, 12, 8, 4, 0};
    const auto sorted = hn::TableLookupBytes(hn::BitCast(kBytes, pairs), hn::LoadDup128(kBytes, kWithinBlock));
    const Ints joined =
        hn::TableLookupLanes(hn::BitCast(kInts, sorted), hn::SetTableIndices(kInts, kCeilingsThenFloors.data()));
    const auto runs = hn::LowerHalf(hn::BitCast(kBytes, joined));
    hn::StoreU(hn::LowerHalf(runs), kRun, ceiling);
    hn::StoreU(hn::UpperHalf(kRun, runs), kRun, floor);
}

HWY_INLINE Ints sample(const ImageView& image, Ints x, Ints y) {
    const Ints u = hn::ShiftRight<18>(hn::Mul(within<18>(x), all(image.width)));
    const Ints v = hn::ShiftRight<18>(hn::Mul(within<18>(y), all(image.height)));
    return lowByte(gatherAt(image.texels, hn::Add(hn::Mul(u, all(image.pitch)), v)));
}

/// A vector of rows that moves across a strip. What it knows of the cells under it is kept until a row leaves its cell.
struct Band {
    Ints x;
    Ints y;
    Ints shade;
    Ints decks;
    Ints light;  ///< At the north-west corner; the other three are its slopes.
    Ints lightEast;
    Ints lightSouth;
    Ints lightTwist;
    Ints bakedAt;  ///< In bytes.
    bool allBaked;
    bool allRoofed;
    bool evenlyLit;

    HWY_INLINE void findCells(const Scene& scene) {
        const auto cell = [](Ints coordinate, int count) HWY_ATTR {
            return hn::Min(hn::Max(hn::ShiftRight<kDeckBits>(coordinate), all(0)), all(count - 1));
        };
        const Size size = scene.decks.ofCell.size();
        const Ints cells = hn::Add(hn::Mul(cell(y, size.height), all(size.width)), cell(x, size.width));
        // Most bands lie over one cell or two, and then two loads do for a gather.
        const int nearest = hn::GetLane(cells);
        const int farthest = hn::GetLane(hn::Reverse(kInts, cells));
        const Lanes inNearest = hn::Eq(cells, all(nearest));
        const bool twoCells = hn::AllTrue(kInts, hn::Or(inNearest, hn::Eq(cells, all(farthest))));
        const auto valuesOf = [&](const auto& grid) HWY_ATTR {
            const auto* values = grid.values().data();
            if (!twoCells) return gatherAt(values, hn::ShiftLeft<2>(cells));
            return hn::IfThenElse(inNearest, all(static_cast<int>(values[nearest])),
                                  all(static_cast<int>(values[farthest])));
        };
        decks = valuesOf(scene.decks.ofCell);
        bakedAt = hn::Mul(decks, all(2 * Decks::kBakedEntries));
        allBaked = hn::AllTrue(kInts, hn::Lt(decks, all(scene.decks.bakedCount)));
        allRoofed = hn::AllTrue(kInts, hn::Lt(decks, all(scene.decks.roofedCount)));

        const Ints corners = valuesOf(scene.lights.cells);
        const Ints northWest = lowByte(corners);
        const Ints southWest = lowByte(hn::ShiftRight<16>(corners));
        const Ints east = hn::Sub(lowByte(hn::ShiftRight<8>(corners)), northWest);
        light = hn::ShiftLeft<16>(northWest);
        lightEast = hn::ShiftLeft<8>(east);
        lightSouth = hn::ShiftLeft<8>(hn::Sub(southWest, northWest));
        lightTwist = hn::Sub(hn::Sub(lowByte(hn::ShiftRight<24>(corners)), southWest), east);
        evenlyLit = hn::AllTrue(kInts, hn::Eq(hn::Or(hn::Or(lightEast, lightSouth), lightTwist), all(0)));
    }

    /// lightWithin and shadeOf, multiplied out.
    HWY_INLINE void findShade(Ints clearness, Ints glow) {
        const Ints east = within<8>(x);
        const Ints southward = hn::Mul(hn::Add(lightSouth, hn::Mul(lightTwist, east)), within<8>(y));
        const Ints lit = hn::ShiftRight<16>(hn::Add(hn::Add(light, hn::Mul(lightEast, east)), southward));
        shade = hn::Min(hn::ShiftRight<kHazeBits>(hn::Add(hn::Mul(lit, clearness), glow)), all(kShadeCount - 1));
    }
};

/// The floor's colour in the low byte of each lane and the ceiling's in the next.
HWY_INLINE Ints fetchBaked(const std::uint16_t* baked, Ints shadeAt, Ints texelX, Ints y) {
    const Ints column = hn::Add(hn::ShiftLeft<Decks::kSideBits + 1>(texelX), hn::Add(texelX, texelX));
    return gatherAt(baked, hn::Add(hn::Add(shadeAt, column), within<Decks::kSideBits, 1>(y)));
}

HWY_INLINE Ints shadeWithin(Ints bakedAt, const Band& band) {
    return hn::Add(bakedAt, hn::Mul(band.shade, all(2 * Decks::kShadeEntries)));
}

/// Near the camera a texel is many pixels wide, so for many columns each row stays within two texels by two. Two
/// gathers fetch all four, and the columns then choose among them.
class TexelSquares {
public:
    HWY_INLINE TexelSquares(const DeckJob& job, int row) : baked_(job.scene->decks.baked.data()) {
        const auto speed = [row](const DeckAxis& axis) {
            return std::abs(static_cast<int>(axis.perColumn[row + kRows - 1]));
        };
        span_ = std::min(job.width, kTexel / std::max({speed(job.rows->x), speed(job.rows->y), 1}) + 1);
        backX_ = hn::Min(hn::Mul(loadRows(job.rows->x.perColumn, row), all(span_ - 1)), all(0));
        backY_ = hn::Min(hn::Mul(loadRows(job.rows->y.perColumn, row), all(span_ - 1)), all(0));
    }

    /// When a row's deck or shade changes. It may well change again, so the next column is fetched by itself.
    HWY_INLINE void moveTo(Ints shadeAt, bool settled) {
        shadeAt_ = shadeAt;
        end_ = 0;
        settled_ = settled;
    }
    HWY_INLINE bool isAt(Ints shadeAt) const { return hn::AllTrue(kInts, hn::Eq(shadeAt, shadeAt_)); }

    HWY_INLINE Ints pairsAt(Ints x, Ints y, int column) {
        if (column >= end_) {
            if (!std::exchange(settled_, true) || span_ < kShortestSpan)
                return fetchBaked(baked_, shadeAt_, within<Decks::kSideBits>(x), y);
            const Ints west = within<Decks::kSideBits>(hn::Add(x, backX_));
            const Ints north = hn::Add(y, backY_);
            evenX_ = fetchEvenFirst(hn::And(hn::Add(west, all(1)), all(Decks::kSide - 2)), north);
            oddX_ = fetchEvenFirst(hn::Or(west, all(1)), north);
            end_ = column + span_;
        }
        const Ints both = hn::IfThenElse(isOdd(x), oddX_, evenX_);
        return hn::IfThenElse(isOdd(y), hn::ShiftRight<16>(both), both);
    }

private:
    static constexpr int kTexel = 1 << (kDeckBits - Decks::kSideBits);
    static constexpr int kShortestSpan = 3;

    static HWY_INLINE Lanes isOdd(Ints coordinate) { return hn::TestBit(coordinate, all(kTexel)); }

    HWY_INLINE Ints fetchEvenFirst(Ints texelX, Ints north) const {
        const Ints both = fetchBaked(baked_, shadeAt_, texelX, north);
        const auto swapped = hn::RotateRight<16>(hn::BitCast(hn::RebindToUnsigned<decltype(kInts)>(), both));
        return hn::IfThenElse(isOdd(north), hn::BitCast(kInts, swapped), both);
    }

    Ints backX_;  ///< From where a span starts to the least coordinate in it.
    Ints backY_;
    Ints shadeAt_ = all(0);
    Ints evenX_ = all(0);
    Ints oddX_ = all(0);
    const std::uint16_t* baked_;
    int span_;
    int end_ = 0;
    bool settled_ = true;
};

/// The sky over a band. Several columns in a row show the same texels, which are fetched once.
class SkyBand {
public:
    HWY_INLINE Ints over(Ints pairs, const DeckJob& job, int row, int column) {
        if (sky_ == nullptr) sky_ = &(*job.textures)[job.scene->skyTexture];
        if (const int u = job.skyBearings[column] * sky_->width >> 16; u != u_) {
            const Ints v = hn::ShiftRight<16>(hn::Mul(loadRows(job.rows->skyHeight, row), all(sky_->height)));
            ceilings_ = hn::ShiftLeft<8>(gatherAt(sky_->column(u_ = u), v));
        }
        return hn::OrAnd(ceilings_, pairs, all(255));
    }

private:
    const ImageView* sky_ = nullptr;
    int u_ = -1;
    Ints ceilings_;
};

/// As if every row were over one deck, of any kind.
HWY_INLINE Ints fetchPairs(const DeckJob& job, int index, const Band& band, SkyBand& sky, int row, int column) {
    const Decks& decks = job.scene->decks;
    const Deck& deck = decks.all[index];
    Ints pairs;
    if (index < decks.bakedCount) {
        pairs = fetchBaked(decks.baked.data(), shadeWithin(all(index * 2 * Decks::kBakedEntries), band),
                           within<Decks::kSideBits>(band.x), band.y);
    } else {
        const auto shaded = [&](int texture) HWY_ATTR {
            const Ints texels = sample((*job.textures)[texture], band.x, band.y);
            return lowByte(gatherAt(job.scene->shades->row(0), hn::Or(hn::ShiftLeft<8>(band.shade), texels)));
        };
        pairs = hn::Or(shaded(deck.floorTexture), hn::ShiftLeft<8>(shaded(deck.ceilingTexture)));
    }
    return deck.openToSky ? sky.over(pairs, job, row, column) : pairs;
}

/// One fetch for each deck under the rows that no wall hides.
HWY_INLINE Ints fetchMixedPairs(const DeckJob& job, const Band& band, SkyBand& sky, int row, int column) {
    HWY_ALIGN std::int32_t decks[kRows];
    hn::Store(band.decks, kInts, decks);
    Ints pairs = all(0);
    Lanes waiting = hn::FirstN(kInts, std::min(kRows, job.wallTops[column] - row));
    do {
        const int deck = decks[hn::FindKnownFirstTrue(kInts, waiting)];
        const Lanes served = hn::Eq(band.decks, all(deck));
        pairs = hn::IfThenElse(served, fetchPairs(job, deck, band, sky, row, column), pairs);
        waiting = hn::AndNot(served, waiting);
    } while (!hn::AllFalse(kInts, waiting));
    return pairs;
}

HWY_INLINE Ints startOf(const DeckAxis& axis, int row, int column) {
    const Ints fine = hn::ShiftRight<16>(hn::Mul(loadRows(axis.perColumnFine, row), all(column)));
    return hn::Add(hn::Add(loadRows(axis.atLeft, row), hn::Mul(loadRows(axis.perColumn, row), all(column))), fine);
}

/// `kCellsDiffer`: some have their own deck or light.
template <bool kCellsDiffer>
void drawBand(const DeckJob& job, int row) {
    const DeckRows& rows = *job.rows;
    const Ints stepX = loadRows(rows.x.perColumn, row);
    const Ints stepY = loadRows(rows.y.perColumn, row);
    const Ints clearness = loadRows(rows.clearness, row);
    const Ints glow = loadRows(rows.glow, row);
    Band band{startOf(rows.x, row, job.left), startOf(rows.y, row, job.left)};
    band.findCells(*job.scene);
    band.findShade(clearness, glow);

    TexelSquares squares(job, row);
    squares.moveTo(shadeWithin(band.bakedAt, band), true);
    const int* wallTops = job.wallTops;
    const int pitch = job.frame->pitch();
    const int floorRow = job.height - row - kRows;
    ColourIndex* out = job.frame->column(job.left);
    SkyBand sky{};
    Ints knownX = band.x;
    Ints knownY = band.y;
    for (int column = 0, width = job.width; column < width; ++column, out += pitch) {
        if (row < wallTops[column]) {
            if constexpr (kCellsDiffer) {
                const Ints moved = hn::Or(hn::Xor(band.x, knownX), hn::Xor(band.y, knownY));
                const bool sameCells = hn::AllTrue(kInts, hn::Eq(hn::ShiftRight<kDeckBits>(moved), all(0)));
                if (!sameCells) {
                    band.findCells(*job.scene);
                    knownX = band.x;
                    knownY = band.y;
                }
                if (!sameCells || !band.evenlyLit) {
                    band.findShade(clearness, glow);
                    const Ints shadeAt = shadeWithin(band.bakedAt, band);
                    if (!squares.isAt(shadeAt)) squares.moveTo(shadeAt, false);
                }
            }
            Ints pairs = HWY_LIKELY(band.allBaked) ? squares.pairsAt(band.x, band.y, column)
                                                   : fetchMixedPairs(job, band, sky, row, column);
            if (band.allBaked && !band.allRoofed) {
                const Lanes roofed = hn::Lt(band.decks, all(job.scene->decks.roofedCount));
                pairs = hn::IfThenElse(roofed, pairs, sky.over(pairs, job, row, column));
            }
            storePairs(pairs, out + row, out + floorRow);
        }
        band.x = hn::Add(band.x, stepX);
        band.y = hn::Add(band.y, stepY);
    }
}

void drawDecks(const DeckJob& job) {
    const int lastBand = job.height / 2 - kRows;
    if (lastBand < 0) return scalar::drawDecks(job);
    const bool cellsDiffer = job.scene->decks.all.size() > 1 || !job.scene->lights.even;
    const int rowCount = *std::max_element(job.wallTops, job.wallTops + job.width);
    for (int row = 0; row < rowCount; row += kRows) {
        // The last band overlaps the one before it rather than cross the horizon.
        cellsDiffer ? drawBand<true>(job, std::min(row, lastBand)) : drawBand<false>(job, std::min(row, lastBand));
    }
}

void useDecks(Kernels& kernels) {
    kernels.drawDecks = drawDecks;
}

#endif

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace castellan {

HWY_EXPORT(useDecks);

void useVectorDecks(Kernels& kernels) {
    HWY_DYNAMIC_DISPATCH(useDecks)(kernels);
}

}  // namespace castellan
#endif
