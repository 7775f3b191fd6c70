#include "engine/render/kernels/targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/render/kernels/measure_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/render/kernels/kernels.hpp"
#include "engine/render/kernels/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

// A lane for each column. This needs no scalar twin, since it also works on a vector of one lane.
static_assert(WallColumns::kBatch % kIntCount == 0);

constexpr int kToStep = kPixelSizeBits - kTexelBits;

template <class T>
HWY_INLINE void storeColumns(Ints values, std::array<T, kStripWidth>& each, int column) {
    hn::StoreU(values, kInts, reinterpret_cast<std::int32_t*>(&each[column]));
}

HWY_INLINE Ints clamped(Ints values, int least, int most) {
    return hn::Min(hn::Max(values, all(least)), all(most));
}

/// A number in two parts, so that it can be multiplied in 32 bits.
template <int kLowBits>
struct Parted {
    Ints high;
    Ints low;

    HWY_INLINE explicit Parted(Ints whole)
        : high(hn::ShiftRight<kLowBits>(whole)), low(hn::And(whole, all((1 << kLowBits) - 1))) {}

    /// Without the product's kLowBits bottommost bits.
    HWY_INLINE Ints times(Ints factor) const {
        return hn::Add(hn::Mul(high, factor), hn::ShiftRight<kLowBits>(hn::Mul(low, factor)));
    }
};

/// From lengths on the frame to lengths in cells with kBits fraction bits, which wrap round. Of its two parts, one is
/// rounded down and the other up.
template <int kBits>
HWY_INLINE Ints toCells(Ints pixels, Ints pixelSizes) {
    constexpr int kDropped = kPixelSizeBits - kBits;
    const Parted<kFrameBits> length(pixels);
    const Ints ofFraction = hn::Mul(hn::ShiftRight<kFrameBits>(pixelSizes), length.low);
    return hn::Add(Parted<kDropped>(pixelSizes).times(length.high),
                   hn::ShiftRight<kDropped>(hn::Add(ofFraction, all(1 << kDropped))));
}

/// The two numbers of each LitColumn. The fog is that of Lights::fogAt.
HWY_INLINE Ints lightsAt(const WallLight& light, Ints along, Ints depths) {
    Ints steps = clamped(hn::ShiftRight<8>(hn::Add(all(light.eyeAlong.raw), along)), 0, 255);
    // At the middle of a baked texel, so that the columns that show one can share their shading.
    if (light.falloff != nullptr) steps = hn::Or(hn::AndNot(all(3), steps), all(2));
    const auto lightOf = [&](LightAlong ramp) HWY_ATTR {
        return hn::ShiftRight<16>(hn::Add(all(ramp.atStart), hn::Mul(all(ramp.perStep), steps)));
    };
    const Ints inFog = hn::Min(depths, all(light.endOfFog.raw));
    const Ints lost = hn::Min(hn::ShiftRight<20>(Parted<4>(inFog).times(all(light.fogPerCell.raw))), all(256));
    const Ints visibility = hn::Sub(all(256), lost);
    static_assert(Lights::kFlashReach == 1 << 3);
    const Ints nearness = hn::Max(hn::Sub(all(256), hn::ShiftRight<8 + 3>(depths)), all(0));
    const Ints bias = hn::Add(hn::Mul(all(light.flash), nearness), all((1 << kFogBits) / 2));

    constexpr int kToLitColumn = kFogBits - LitColumn::kFractionBits;
    const Ints lit = lightOf(light.lit);
    const Ints lights = hn::ShiftRight<kToLitColumn>(hn::Add(hn::Mul(lit, visibility), bias));
    if (light.falloff == nullptr) return lights;
    const Ints ofLamps = hn::Mul(hn::Max(hn::Sub(lit, lightOf(light.unlit)), all(0)), visibility);
    return hn::Or(lights, hn::ShiftLeft<16>(hn::ShiftRight<kToLitColumn - 1>(ofLamps)));
}

/// How far down a column goes in some steps, rounded up. What would overflow is held to far more than any band.
HWY_INLINE Ints travelIn(Ints steps, Ints pixelSizes) {
    const Ints travel = hn::Add(Parted<kPixelSizeBits - kDownBits>(pixelSizes).times(steps), all(1));
    const IntLanes tooFar = hn::Gt(hn::Mul(hn::ShiftRight<16>(pixelSizes), steps), all(100 << (kPixelSizeBits - 16)));
    return hn::IfThenElse(tooFar, all(INT32_MAX), travel);
}

/// The part of a wall's height that the pixels of each column show.
struct Reach {
    Ints down;    ///< To the first,
    Ints travel;  ///< and a little more than from there to the last.
    Ints pixelSizes;
};

/// A pixel whose centre is just on a texel's edge shows the texel below, so all is rounded up. But rounding must not
/// take a pixel off the band, where the texture would wrap round.
HWY_INLINE Reach reachOf(const WallGeometry& wall, Ints top, Ints end, Ints pixelSizes) {
    constexpr int kPositionRounding = 2 << (kDownBits - kTexelBits);
    const Ints belowHorizon = hn::Add(hn::ShiftLeft<kFrameBits>(top), all((1 << (kFrameBits - 1)) - wall.horizon));
    const Ints down = hn::Add(all(static_cast<int>(wall.downToEye + kPositionRounding)),
                              toCells<kDownBits>(belowHorizon, pixelSizes));
    const Ints steps = hn::Max(hn::Sub(hn::Sub(end, top), all(1)), all(0));
    const Ints room = all(wall.mostDown - wall.leastDown + 1);
    Ints sizes = hn::Add(pixelSizes, all((1 << kToStep) / wall.picture.height + 1));
    Ints travel = travelIn(steps, sizes);
    if (HWY_UNLIKELY(!hn::AllFalse(kInts, hn::Gt(travel, room)))) {
        sizes = hn::Sub(sizes, hn::IfThenElseZero(hn::Gt(travel, room), hn::ShiftRight<8>(sizes)));
        sizes = hn::IfThenZeroElse(hn::Gt(travelIn(steps, sizes), room), sizes);
        travel = travelIn(steps, sizes);
    }
    return {hn::Max(hn::Min(down, hn::Sub(all(wall.mostDown + 1), travel)), all(wall.leastDown)), travel, sizes};
}

/// Of the picture's column at each place along the wall.
HWY_INLINE Ints offsetsAt(const WallGeometry& wall, Ints along) {
    const Ints share = clamped(hn::Add(all(wall.eyeAlong.raw), along), 0, Fixed::kOne - 1);
    const Ints fromLeft = hn::Xor(share, all(wall.growsLeftward ? Fixed::kOne - 1 : 0));
    return hn::Mul(hn::ShiftRight<Fixed::kFractionBits>(hn::Mul(fromLeft, all(wall.picture.width))), all(wall.pitch));
}

HWY_FLATTEN void measureWall(const WallGeometry& given, const WallLight* light, WallColumns& columns) {
    constexpr hn::Rebind<std::int16_t, decltype(kInts)> kRows;
    const WallGeometry wall = given;
    WallJob& job = columns.job;
    Ints topmost = all(wall.mostDown);
    Ints bottommost = all(wall.leastDown);
    for (int column = firstOf(job.columns) & -kIntCount, end = endOf(job.columns); column < end; column += kIntCount) {
        const Ints sizes = hn::LoadU(kInts, &columns.pixelSizes[column]);
        const Ints further = hn::Mul(all(wall.alongPerColumn), hn::Add(hn::Iota(kInts, 0), all(column)));
        const Ints along = toCells<Fixed::kFractionBits>(
            hn::Add(all(wall.alongAtLeft), hn::ShiftRight<Fixed::kFractionBits - kFrameBits>(further)), sizes);
        storeColumns(offsetsAt(wall, along), job.offsets, column);
        if (light != nullptr) {
            const Ints depths = hn::IfThenElse(
                hn::Lt(sizes, all((kLargestPixel - 1) << kPixelSizeBits)),
                hn::And(toCells<Fixed::kFractionBits>(all(wall.focal), sizes), all(INT32_MAX)), all(light->depth.raw));
            storeColumns(lightsAt(*light, along, depths), columns.lights, column);
        }

        const Reach reach = reachOf(wall, hn::PromoteTo(kInts, hn::LoadU(kRows, &job.rows->first[column])),
                                    hn::PromoteTo(kInts, hn::LoadU(kRows, &job.rows->end[column])), sizes);
        const Ints texels = all(wall.picture.height);
        storeColumns(hn::Mul(hn::ShiftRight<kDownBits - kTexelBits>(reach.down), texels), job.positions, column);
        storeColumns(Parted<kToStep>(reach.pixelSizes).times(texels), job.steps, column);
        storeColumns(reach.down, columns.downs, column);
        storeColumns(reach.pixelSizes, columns.pixelSizes, column);
        const IntLanes drawn = lanesOf(kInts, job.columns >> column);
        topmost = hn::IfThenElse(drawn, hn::Min(topmost, reach.down), topmost);
        bottommost =
            hn::IfThenElse(drawn, hn::Max(bottommost, hn::Sub(hn::Add(reach.down, reach.travel), all(1))), bottommost);
    }
    columns.topmost = hn::GetLane(hn::MinOfLanes(kInts, topmost));
    columns.bottommost = hn::GetLane(hn::MaxOfLanes(kInts, bottommost));
}

void useMeasures(Kernels& kernels) {
    kernels.measureWall = measureWall;
}

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace castellan {

HWY_EXPORT(useMeasures);

void useVectorMeasures(Kernels& kernels) {
    HWY_DYNAMIC_DISPATCH(useMeasures)(kernels);
}

void scalar::measureWall(const WallGeometry& wall, const WallLight* light, WallColumns& columns) {
    HWY_STATIC_DISPATCH(measureWall)(wall, light, columns);
}

}  // namespace castellan
#endif
