// Included once for each instruction set, which is what Highway's toggle is for.
#if defined(CASTELLAN_PLANE_SAMPLER) == defined(HWY_TARGET_TOGGLE)
#ifdef CASTELLAN_PLANE_SAMPLER
#undef CASTELLAN_PLANE_SAMPLER
#else
#define CASTELLAN_PLANE_SAMPLER
#endif

#include "engine/render/kernels/lanes.hpp"
#include "engine/render/kernels/plane_job.hpp"

#if HWY_TARGET != HWY_SCALAR
HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

template <class T>
HWY_INLINE Ints loadRows(const std::vector<T>& values, int row) {
    return hn::LoadU(kInts, reinterpret_cast<const std::int32_t*>(&values[row]));
}

/// A fraction of a cell as `kBits` bits, moved up by `kUp`.
template <int kBits, int kUp = 0>
HWY_INLINE Ints within(Ints coordinate) {
    // Shifts alone, since the loops that use this have no register to spare for a mask.
    const auto fraction =
        hn::ShiftLeft<32 - kPlaneBits>(hn::BitCast(hn::RebindToUnsigned<decltype(kInts)>(), coordinate));
    const Ints bits = hn::BitCast(kInts, hn::ShiftRight<32 - kBits>(fraction));
    return kUp == 0 ? bits : hn::ShiftLeft<kUp>(bits);
}

/// In bytes, as is `planeAt`.
HWY_INLINE Ints offsetOfShade(Ints planeAt, Ints shade) {
    return hn::Add(planeAt, hn::ShiftLeft<2 * Planes::kSideBits + 1>(shade));
}

HWY_INLINE Ints bakedPairs(const std::uint16_t* baked, Ints shadeAt, Ints x, Ints y) {
    constexpr int kBits = Planes::kSideBits;
    const Ints texelAt = hn::Or(within<kBits, kBits + 1>(x), within<kBits, 1>(y));
    return gatherAt(baked, hn::Or(shadeAt, texelAt));
}

/// One fetch for each pair, of any kind, that the first `rowCount` rows show.
inline HWY_NOINLINE Ints mixedPairs(const PlaneJob& job, int rowCount, Ints planes, Ints shade, Ints x, Ints y) {
    const auto shadedTexels = [&](int texture) HWY_ATTR {
        const ImageView& image = job.textures[texture];
        const Ints u = hn::ShiftRight<18>(hn::Mul(within<18>(x), all(image.width)));
        const Ints v = hn::ShiftRight<18>(hn::Mul(within<18>(y), all(image.height)));
        const Ints texels = lowByte(gatherAt(image.texels, hn::Add(hn::Mul(u, all(image.pitch)), v)));
        return lowByte(gatherAt(job.shades->row(0), hn::Or(hn::ShiftLeft<8>(shade), texels)));
    };
    HWY_ALIGN std::int32_t indices[kRows];
    hn::Store(planes, kInts, indices);
    Ints pairs = all(0);
    for (IntLanes waiting = hn::FirstN(kInts, rowCount); !hn::AllFalse(kInts, waiting);) {
        const int index = indices[hn::FindKnownFirstTrue(kInts, waiting)];
        const PlanePair& pair = job.planes->all[index];
        const IntLanes served = hn::Eq(planes, all(index));
        const Ints found =
            index < job.planes->bakedCount
                ? bakedPairs(job.planes->baked.data(), offsetOfShade(all(index * 2 * Planes::kBakedEntries), shade), x,
                             y)
                : hn::Or(shadedTexels(pair.floorTexture), hn::ShiftLeft<8>(shadedTexels(pair.ceilingTexture)));
        pairs = hn::IfThenElse(served, found, pairs);
        waiting = hn::AndNot(served, waiting);
    }
    return pairs;
}

/// Finds what a vector of rows shows, each at a place of its own. What it knows of the cells under them is kept until a
/// row leaves its cell.
class PlaneSampler {
public:
    /// Of the rows from `row` on, none is shown past the first `shownRows`.
    HWY_INLINE PlaneSampler(const PlaneJob& job, int row, int shownRows, Ints x, Ints y)
        : visibility_(loadRows(job.rows->visibility, row)),
          bias_(loadRows(job.rows->bias, row)),
          job_(job),
          baked_(job.planes->baked.data()),
          shownRows_(std::clamp(shownRows, 0, kRows)),
          cellsDiffer_(job.planes->all.size() > 1 || !job.evenLight) {
        if (cellsDiffer_) {
            findCells(x, y);
        } else {
            setPlanes(all(0));
            setLight(all(*job.evenLight));
        }
    }

    /// The floor's colour in the low byte of each lane, and the ceiling's in the next.
    HWY_INLINE Ints pairsAt(Ints x, Ints y) {
        if (cellsDiffer_) {
            const Ints moved = hn::Or(hn::Xor(x, knownX_), hn::Xor(y, knownY_));
            if (!hn::AllTrue(kInts, hn::Eq(hn::ShiftRight<kPlaneBits>(moved), all(0)))) findCells(x, y);
            if (!evenlyLit_) blendLight(x, y);
        }
        return HWY_LIKELY(allBaked_) ? bakedPairs(baked_, shadeAt_, x, y)
                                     : mixedPairs(job_, shownRows_, planes_, shade_, x, y);
    }

    /// At the latest places.
    bool allBaked() const { return allBaked_; }

private:
    HWY_INLINE void findCells(Ints x, Ints y) {
        knownX_ = x;
        knownY_ = y;
        const auto cell = [](Ints coordinate, int count) HWY_ATTR {
            return hn::Min(hn::Max(hn::ShiftRight<kPlaneBits>(coordinate), all(0)), all(count - 1));
        };
        const Size size = job_.planes->ofCell.size();
        const Ints cells = hn::Add(hn::Mul(cell(y, size.height), all(size.width)), cell(x, size.width));
        // Most rows lie over one cell or two, and then two loads do for a gather.
        const int nearest = hn::GetLane(cells);
        const int farthest = hn::GetLane(hn::Reverse(kInts, cells));
        const IntLanes inNearest = hn::Eq(cells, all(nearest));
        const bool twoCells = hn::AllTrue(kInts, hn::Or(inNearest, hn::Eq(cells, all(farthest))));
        const auto valuesOf = [&](const auto& grid) HWY_ATTR {
            const auto* values = grid.values().data();
            if (!twoCells) return gatherAt(values, hn::ShiftLeft<2>(cells));
            return hn::IfThenElse(inNearest, all(static_cast<int>(values[nearest])),
                                  all(static_cast<int>(values[farthest])));
        };
        setPlanes(valuesOf(job_.planes->ofCell));
        if (job_.evenLight) return setLight(all(*job_.evenLight));

        Ints corners = valuesOf(job_.lights->cells);
        if (!job_.lights->falloffs.values().empty()) corners = faded(corners, cells);
        const Ints northWest = lowByte(corners);
        const Ints southWest = lowByte(hn::ShiftRight<16>(corners));
        const Ints east = hn::Sub(lowByte(hn::ShiftRight<8>(corners)), northWest);
        light_ = hn::ShiftLeft<16>(northWest);
        lightEast_ = hn::ShiftLeft<8>(east);
        lightSouth_ = hn::ShiftLeft<8>(hn::Sub(southWest, northWest));
        lightTwist_ = hn::Sub(hn::Sub(lowByte(hn::ShiftRight<24>(corners)), southWest), east);
        evenlyLit_ = hn::AllTrue(kInts, hn::Eq(hn::Or(hn::Or(lightEast_, lightSouth_), lightTwist_), all(0)));
        setLight(northWest);
    }

    /// Lights::cornersAt.
    HWY_INLINE Ints faded(Ints corners, Ints cells) const {
        const Falloff* falloffs = job_.lights->falloffs.values().data();
        const Ints offsets = hn::Mul(cells, all(sizeof(Falloff)));
        const Ints z = all(job_.z.raw);
        const Ints beyond =
            hn::Max(hn::Sub(gatherAt(&falloffs->low, offsets), z), hn::Sub(z, gatherAt(&falloffs->high, offsets)));
        if (hn::AllFalse(kInts, hn::Gt(beyond, all(0)))) return corners;
        const Ints faded = hn::Min(hn::Max(hn::ShiftRight<8>(beyond), all(0)), all(256 * Falloff::kFadeCells));
        const Ints loss = hn::ShiftRight<16>(hn::Mul(faded, all(Fixed::kOne / Falloff::kFadeCells + 1)));
        const Ints ambient = gatherAt(&falloffs->ambient, offsets);
        const Ints alternate = all(0x00ff00ff);
        const auto mixed = [&](Ints lit, Ints unlit) HWY_ATTR {
            return hn::Add(hn::Mul(hn::And(lit, alternate), hn::Sub(all(256), loss)),
                           hn::Mul(hn::And(unlit, alternate), loss));
        };
        return hn::Or(hn::And(hn::ShiftRight<8>(mixed(corners, ambient)), alternate),
                      hn::AndNot(alternate, mixed(hn::ShiftRight<8>(corners), hn::ShiftRight<8>(ambient))));
    }

    HWY_INLINE void setPlanes(Ints planes) {
        const Planes& known = *job_.planes;
        planes_ = planes;
        bakedAt_ = hn::Mul(planes, all(2 * Planes::kBakedEntries));
        allBaked_ = hn::AllTrue(kInts, hn::Lt(planes, all(known.bakedCount)));
    }

    /// lightWithin, multiplied out.
    HWY_INLINE void blendLight(Ints x, Ints y) {
        const auto middleOfTexel = [](Ints coordinate) HWY_ATTR {
            return hn::Or(within<Planes::kSideBits, 8 - Planes::kSideBits>(coordinate), all(kHalfTexelOfLight));
        };
        const Ints east = middleOfTexel(x);
        const Ints southward = hn::Mul(hn::Add(lightSouth_, hn::Mul(lightTwist_, east)), middleOfTexel(y));
        setLight(hn::ShiftRight<16>(hn::Add(hn::Add(light_, hn::Mul(lightEast_, east)), southward)));
    }

    /// shadeOf.
    HWY_INLINE void setLight(Ints light) {
        shade_ = hn::Min(hn::ShiftRight<kFogBits>(hn::Add(hn::Mul(light, visibility_), bias_)), all(kShadeCount - 1));
        shadeAt_ = offsetOfShade(bakedAt_, shade_);
    }

    Ints visibility_;
    Ints bias_;
    Ints knownX_{};
    Ints knownY_{};
    Ints planes_;
    Ints bakedAt_;
    Ints light_{};  ///< At the north-west corner; the next three are its slopes.
    Ints lightEast_{};
    Ints lightSouth_{};
    Ints lightTwist_{};
    Ints shade_;
    Ints shadeAt_;
    const PlaneJob& job_;
    const std::uint16_t* baked_;
    int shownRows_;
    bool cellsDiffer_;
    bool allBaked_ = false;
    bool evenlyLit_ = true;
};

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
