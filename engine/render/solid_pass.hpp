#pragma once

#include "engine/render/frame_job.hpp"

// Floor, ceiling and walls: between them, every pixel of a strip.
namespace castellan {

/// Whether floor and ceiling are one colour each, and so need no rows worked out.
bool hasUntexturedPlanes(const Scene& scene);

template <class Real>
void preparePlaneRows(const FrameJob& job, const Projection<Real>& projection, PlaneRows& rows);

template <class Real>
void drawTexturedPlanes(const FrameJob& job, const Projection<Real>& projection, const PlaneRows& rows,
                        const Strip& strip);

void drawWalls(const FrameJob& job, const Strip& strip);

/// In place of both of those, if the scene has untextured planes.
void drawUntexturedStrip(const FrameJob& job, const Strip& strip);

}  // namespace castellan
