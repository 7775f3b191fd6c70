#pragma once

#include "engine/render/props/layer.hpp"
#include "engine/render/scene.hpp"
#include "engine/render/strip.hpp"

// The passes of the fast path, in the order that a strip takes them once it is cast.
namespace castellan {

/// What all the passes of one frame share.
struct FrameJob {
    const Scene& scene;
    const Camera& camera;
    Kernels kernels;
    Framebuffer& frame;
    Size view;
    Horizon horizon;

    Canvas canvasOf(const Strip& strip) const { return {frame.column(strip.left), frame.pitch()}; }
};

// The solid pass: planes, walls and sky. Between them, they fill every pixel of a strip. Planes must come first, since
// they spill over their edges.

/// Each plane height's PlaneRows, worked out as a frame comes to need them. Each thread needs its own.
class PlaneRowCache {
public:
    void beginFrame(int viewHeight);

    /// The blocks from the top of the frame down, right in at least these rows.
    template <class Real>
    const PlaneRows* rowsAt(const FrameJob& job, const Projection<Real>& projection, Fixed z, RowRange needed);

private:
    struct Slot {
        Fixed z;
        RowRange known{};
        std::vector<PlaneRows> blocks;
    };

    std::array<Slot, 24> slots_;
    std::size_t taken_ = 0;  ///< Past the last slot, the oldest are used again.
};

template <class Real>
void drawPlanes(const FrameJob& job, const Projection<Real>& projection, PlaneRowCache& cache, const Strip& strip);

/// Working memory, for the columns of one wall once they are shaded. Each thread needs its own.
struct ShadedColumns {
    static constexpr int kTallest = 1024;
    using Bytes = std::array<std::uint8_t, std::size_t{kStripWidth} * (kTallest + 2 * IndexedImage::kSpareBytes)>;

    alignas(Framebuffer::kAlignment) Bytes texels;
    Bytes opacity;
};

template <class Real>
void drawWalls(const FrameJob& job, const Fan<Real>& fan, const Strip& strip, ShadedColumns& shaded);

/// Each thread needs its own.
class SkyPainter {
public:
    void beginFrame(Size view);
    void draw(const FrameJob& job, const Strip& strip);

private:
    void measureBearings(std::int64_t focal, int width);
    void measureRows(const SkyProjection& sky, int height);

    std::int64_t focal_ = 0;
    std::vector<Angle> bearings_;              ///< Of each column from the view axis, at that focal length.
    std::optional<SkyProjection> projection_;  ///< None until some sky is seen.
    SkyRows rows_;
};

// The masked pass: props, and then sprites and grates, painted over the solid world from far to near.

/// Takes out of the layer whatever something solid hides, and copies the rest to the frame.
template <class Real>
void showProps(const FrameJob& job, const Fan<Real>& fan, const Strip& strip, PropLayer& layer);

/// A sprite's place on the frame.
struct Billboard {
    ImageView image;
    Span columns;
    Span rows;
    Fixed depth;
    PixelsPerCell scale = 0;
    const Tile* standsIn = nullptr;
    int shade = kFullShade;
    int order = 0;  ///< Settles ties in depth.
};

/// Replaces `billboards` with those that are on the frame, farthest first.
template <class Real>
void projectSprites(const FrameJob& job, const Projection<Real>& projection, std::span<const Sprite> sprites,
                    std::vector<Billboard>& billboards);

/// A floor or ceiling that continues a tile's own hides nothing of what stands there, up to where it ends.
inline bool continues(const PlanePatch& plane, const Tile& tile) {
    return plane.kind == PlaneKind::Floor ? plane.height == tile.floor
                                          : plane.kind == PlaneKind::Ceiling && plane.height == tile.ceilingOrSky();
}

/// In some of its columns.
template <class Real>
void drawGrate(const FrameJob& job, const Fan<Real>& fan, const Strip& strip, const WallPatch& grate, ColumnSet columns,
               ShadedColumns& shaded);

/// `props` is null if none were drawn. It uses up the strip's grates.
template <class Real>
void drawMasked(const FrameJob& job, const Fan<Real>& fan, std::span<const Billboard> billboards, PropLayer* props,
                Strip& strip, ShadedColumns& shaded);

}  // namespace castellan
