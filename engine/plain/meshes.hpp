#pragma once

#include "engine/gfx/framebuffer.hpp"
#include "engine/plain/depth_buffer.hpp"
#include "engine/plain/switches.hpp"
#include "engine/render/props/vertices.hpp"

namespace castellan::plain {

/// In floating point, whichever kind of number draws the rest. `home` is the cell that it stands in.
void drawMesh(const Prop& prop, const PropView& view, const Switches& switches, Framebuffer& frame, DepthBuffer& depths,
              const Tile& home = kFloorTile);

}  // namespace castellan::plain
