#include "engine/render/passes.hpp"

#include "engine/render/wall_light.hpp"

namespace castellan {
namespace {

/// Works out which texels the columns of a wall show, and shades them.
class WallPainter {
public:
    template <class Real>
    WallPainter(const FrameJob& job, const Fan<Real>& fan, const Strip& strip, const WallPatch& wall, ColumnSet columns,
                bool masked)
        : job_(job),
          wall_(wall),
          picture_(job.scene.textures[wall.band.texture]),
          top_(wall.band.high + fraction(wall.band.anchor - wall.band.high)) {
        if (!masked) picture_.opacity = nullptr;
        const bool flat = job.scene.lights.flat;
        if (!flat) useBakedPicture();
        columns_.job.canvas = job.canvasOf(strip);
        columns_.job.columns = columns;
        columns_.job.rows = &wall.rows;
        const auto pixelSizeAt = fan.pixelSizesOn(wall.boundary);
        for (int first = firstOf(columns) & -WallColumns::kBatch; first < endOf(columns);
             first += WallColumns::kBatch) {
            for (int index = 0; index < WallColumns::kBatch; ++index)
                columns_.pixelSizes[first + index] = pixelSizeAt(first + index);
        }
        const WallGeometry geometry = geometryWith(fan.focal(), fan.along(wall.boundary.face));
        if (flat) {
            job.kernels.measureWall(geometry, nullptr, columns_);
        } else {
            WallLight light = lightOn(wall, job.scene.lights, job.camera.position);
            light.depth = fan.depthOf(wall.boundary, firstOf(columns));
            falloff_ = light.falloff;
            job.kernels.measureWall(geometry, &light, columns_);
        }
    }

    /// Points each column at one run of shaded texels: in its picture, or else laid out in `shaded`. Null if they
    /// would be too many for that, or too tall to show how the light fades.
    const WallJob* prepareStretch(ShadedColumns& shaded) {
        WallJob& drawn = columns_.job;
        const int repeatTop = (columns_.topmost >> kDownBits) * picture_.height;
        const int first = (texelAt(columns_.topmost & -(1 << (kDownBits - kTexelBits))) - repeatTop) & ~1;
        const int end = texelAt(columns_.bottommost) + 1 - repeatTop;
        drawn.origin = static_cast<std::uint32_t>(repeatTop) << kTexelBits;
        drawn.texels = picture_.texels;
        drawn.opacity = picture_.opacity;
        if (end <= picture_.height && job_.scene.lights.flat) return &drawn;
        if (end <= picture_.height && perShade_ != 0 && falloff_ == nullptr && picture_.opacity == nullptr) {
            forEachColumn(drawn.columns, [&](int column) {
                drawn.offsets[column] += litColumn(column).shadeAfter(0) * BakedPictures::kTableBytes;
            });
            return &drawn;
        }
        constexpr int kFewestFadingTexels = 16;
        if (end - first > ShadedColumns::kTallest || (falloff_ != nullptr && picture_.height < kFewestFadingTexels))
            return nullptr;
        layOut(repeatTop, first, end, shaded);
        return &drawn;
    }

    void drawPixelByPixel() const {
        constexpr int kFadeBits = 8;
        const Fade fade = fadeFrom(falloff_, top_, 1 << kFadeBits);
        forEachColumn(columns_.job.columns, [&](int column) {
            const LitColumn lit = litColumn(column);
            const auto [first, end] = wall_.rows[column];
            ColourIndex* out = columns_.job.canvas.column(column);
            for (int y = first; y < end; ++y) {
                const std::int64_t further = std::int64_t{columns_.pixelSizes[column]} * (y - first);
                const int down = columns_.downs[column] + static_cast<int>(further >> (kPixelSizeBits - kDownBits));
                const int texel = lit.offset + texelAt(down % (1 << kDownBits));
                if (picture_.opacity != nullptr && picture_.opacity[texel] == kClear) continue;
                const int shade = lit.shadeAfter(fade.lossAt(down >> (kDownBits - kFadeBits)));
                out[y] = job_.scene.shades->row(shade)[picture_.texels[texel + kFullShade * perShade_]];
            }
        });
    }

private:
    /// Its opacity is not baked, so that must have the same layout already.
    void useBakedPicture() {
        constexpr int kSide = BakedPictures::kSide;
        const BakedPictures& baked = job_.scene.bakedWalls;
        const int table = baked.firstTableOf(wall_.band.texture);
        const bool isAlike = picture_.size() == Size{kSide, kSide} && picture_.pitch == kSide;
        if (table == BakedPictures::kNotBaked || (picture_.opacity != nullptr && !isAlike)) return;
        picture_ = {baked.table(table), picture_.opacity, kSide, kSide, kSide};
        perShade_ = BakedPictures::kTableBytes;
    }

    WallGeometry geometryWith(std::int64_t focal, Ramp<std::int64_t> along) const {
        const auto onFrame = [](std::int64_t pixels) {
            return static_cast<int>(pixels >> (Fixed::kFractionBits - kFrameBits));
        };
        const auto downTo = [&](Fixed z) {
            return std::int64_t{(top_ - z).raw} * (1 << (kDownBits - Fixed::kFractionBits));
        };
        const Position eye = job_.camera.position;
        return {.focal = onFrame(focal),
                .horizon = onFrame(job_.horizon.row),
                .alongAtLeft = onFrame(along.atLeft),
                .alongPerColumn = static_cast<int>(along.perColumn),
                .eyeAlong = (looksEastOrWest(wall_.boundary.face) ? eye.y : eye.x) - wall_.facade.start,
                .growsLeftward = wall_.facade.growsLeftward,
                .downToEye = downTo(job_.horizon.eye),
                .leastDown = static_cast<int>(downTo(wall_.band.high)),
                .mostDown = static_cast<int>(downTo(wall_.band.low) - 1),
                .picture = picture_.size(),
                .pitch = picture_.pitch};
    }

    int texelAt(int down) const { return static_cast<int>(std::int64_t{down} * picture_.height >> kDownBits); }

    LitColumn litColumn(int column) const {
        const int lights = job_.scene.lights.flat ? kFullShade << LitColumn::kFractionBits : columns_.lights[column];
        return {columns_.job.offsets[column], static_cast<std::int16_t>(lights),
                static_cast<std::int16_t>(lights >> 16)};
    }

    /// Neighbouring columns that show the same texels in the same light share them.
    void layOut(int repeatTop, int first, int end, ShadedColumns& shaded) {
        WallJob& drawn = columns_.job;
        constexpr int kSpare = IndexedImage::kSpareBytes;
        const int pitch = (end - first + 2 * kSpare - 1) / kSpare * kSpare;
        std::array<LitColumn, kStripWidth> distinct;
        int count = 0;
        LitColumn latest{-1, 0, 0};
        forEachColumn(drawn.columns, [&](int column) {
            const LitColumn lit = litColumn(column);
            distinct[count] = lit;
            count += static_cast<int>(std::bit_cast<std::uint64_t>(lit) !=
                                      std::bit_cast<std::uint64_t>(std::exchange(latest, lit)));
            drawn.offsets[column] = (count - 1) * pitch;
        });
        const ShadingJob repeats{.texels = picture_.texels,
                                 .height = picture_.height,
                                 .columns = std::span(distinct).first(count),
                                 .first = first,
                                 .end = end,
                                 .out = shaded.texels.data(),
                                 .pitch = pitch};
        ShadingJob colours = repeats;
        colours.perShade = perShade_;
        colours.shades = perShade_ != 0 || job_.scene.lights.flat ? nullptr : job_.scene.shades->row(0);
        colours.fade = fadeFrom(falloff_, top_ - repeatTop / picture_.height, picture_.height);
        job_.kernels.shadeColumns(colours);
        drawn.origin += static_cast<std::uint32_t>(first) << kTexelBits;
        drawn.texels = shaded.texels.data();
        if (picture_.opacity == nullptr) return;

        ShadingJob opacity = repeats;
        opacity.texels = picture_.opacity;
        opacity.out = shaded.opacity.data();
        job_.kernels.shadeColumns(opacity);
        drawn.opacity = shaded.opacity.data();
    }

    const FrameJob& job_;
    const WallPatch& wall_;
    ImageView picture_;
    int perShade_ = 0;                  ///< If it is baked.
    Fixed top_;                         ///< Of the highest repeat of the texture.
    const Falloff* falloff_ = nullptr;  ///< Null if the band has the same light at every height.
    WallColumns columns_;
};

Backdrop backdropOf(const FrameJob& job) {
    const PlanePair& pair = job.scene.planes.all.front();
    const auto colourOf = [&](int texture) { return *job.scene.textures[texture].texels; };
    return {job.horizon.rowOf(job.horizon.eye, 0), job.view.height, colourOf(pair.ceilingTexture),
            colourOf(pair.floorTexture)};
}

}  // namespace

/// In an untextured scene, a column's backdrop is drawn with its first wall.
template <class Real>
[[gnu::flatten]] void drawWalls(const FrameJob& job, const Fan<Real>& fan, const Strip& strip, ShadedColumns& shaded) {
    ColumnSet bare = isUntextured(job.scene) ? strip.columns : 0;
    for (const WallPatch& wall : strip.walls.all()) {
        WallPainter painter(job, fan, strip, wall, wall.columns, false);
        const WallJob* stretch = painter.prepareStretch(shaded);
        const ColumnSet first = std::exchange(bare, bare & ~wall.columns) & wall.columns;
        if (first == wall.columns && stretch != nullptr) {
            job.kernels.drawWallOnBackdrop(*stretch, backdropOf(job));
            continue;
        }
        if (first != 0) scalar::drawBackdrop(job.canvasOf(strip), first, backdropOf(job));
        stretch != nullptr ? job.kernels.drawWall(*stretch) : painter.drawPixelByPixel();
    }
    if (bare != 0) scalar::drawBackdrop(job.canvasOf(strip), bare, backdropOf(job));
}

template <class Real>
[[gnu::flatten]] void drawGrate(const FrameJob& job, const Fan<Real>& fan, const Strip& strip, const WallPatch& grate,
                                ColumnSet columns, ShadedColumns& shaded) {
    WallPainter painter(job, fan, strip, grate, columns, true);
    const WallJob* stretch = painter.prepareStretch(shaded);
    stretch != nullptr ? job.kernels.drawWall(*stretch) : painter.drawPixelByPixel();
}

template void drawWalls(const FrameJob&, const Fan<float>&, const Strip&, ShadedColumns&);
template void drawWalls(const FrameJob&, const Fan<Fixed>&, const Strip&, ShadedColumns&);
template void drawGrate(const FrameJob&, const Fan<float>&, const Strip&, const WallPatch&, ColumnSet, ShadedColumns&);
template void drawGrate(const FrameJob&, const Fan<Fixed>&, const Strip&, const WallPatch&, ColumnSet, ShadedColumns&);

}  // namespace castellan
