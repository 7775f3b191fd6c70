#pragma once

#include "engine/render/kernels/column_job.hpp"
#include "engine/render/kernels/shade_job.hpp"
#include "engine/render/light.hpp"

// Which texels each column of a wall shows, and in what light.
namespace castellan {

/// The fraction bits of a pixel's size in cells, where it meets a wall.
inline constexpr int kPixelSizeBits = 28;
/// A wall that is farther off is drawn as if a pixel were this many cells.
inline constexpr int kLargestPixel = 4;
/// Those of a height on a wall. It is counted down from the top of the texture's highest repeat.
inline constexpr int kDownBits = 24;
/// And those of a length on the frame.
inline constexpr int kFrameBits = 12;

/// Light along the foot of a wall, in 256 steps across the cell that lights it.
struct LightAlong {
    int atStart = 0;  ///< With 16 fraction bits.
    int perStep = 0;
};

/// Its lengths on the frame have kFrameBits, and its heights kDownBits.
struct WallGeometry {
    int focal = 0;
    int horizon = 0;
    int alongAtLeft = 0;     ///< As Fan::along has it,
    int alongPerColumn = 0;  ///< though this keeps its 16 fraction bits.
    Fixed eyeAlong;          ///< From its north or west end.
    bool growsLeftward = false;
    std::int64_t downToEye = 0;
    int leastDown = 0;
    int mostDown = 0;
    Size picture;
    int pitch = 0;
};

struct WallLight {
    Fixed eyeAlong;  ///< From where the light's steps begin.
    LightAlong lit;
    const Falloff* falloff = nullptr;  ///< Null if the light is the same at every height.
    LightAlong unlit;                  ///< Otherwise, what is left without lamps.
    Fixed fogPerCell;                  ///< At most 256.
    Fixed endOfFog;                    ///< A depth at which all is lost, and little further.
    int flash = 0;
    Fixed depth;  ///< For the fog of columns whose pixels are too large to tell it.
};

struct WallColumns {
    /// The most that a kernel takes at once.
    static constexpr int kBatch = 16;

    template <class T>
    using Each = std::array<T, kStripWidth>;

    WallJob job;
    Each<int> pixelSizes;  ///< These are given, for each batch that holds any of the job's columns.
    Each<int> downs;       ///< To the first row.
    Each<int> lights;      ///< The two numbers of a LitColumn.
    int topmost;           ///< How far down the pixels reach.
    int bottommost;
};

}  // namespace castellan
