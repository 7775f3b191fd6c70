#pragma once

#include "engine/render/kernels/column_job.hpp"
#include "engine/render/kernels/picture_job.hpp"
#include "engine/render/kernels/plane_job.hpp"
#include "engine/render/kernels/shade_job.hpp"
#include "engine/render/kernels/triangle_job.hpp"
#include "engine/render/kernels/wall_columns.hpp"

namespace castellan {

namespace scalar {

/// Each takes from some columns the rows on one side of a line. `remaining` may be `whole` itself.
Cut cutTop(const Outline& whole, ColumnSet columns, RowLine line, Outline& taken, Outline& remaining);
Cut cutBottom(const Outline& whole, ColumnSet columns, RowLine line, Outline& taken, Outline& remaining);
/// Takes from `shown` the rows of `solid` that are `within`. Where that parts a column in two, it puts the lower part
/// in `under`.
Hidden hide(Outline& shown, ColumnSet columns, const Outline& solid, RowRange within, Outline& under);

void shadeColumns(const ShadingJob& job);

/// `light` is null if it is flat.
void measureWall(const WallGeometry& wall, const WallLight* light, WallColumns& columns);
void drawWall(const WallJob& job);
void drawWallColumn(const WallJob& job, int column);
void drawBackdrop(Canvas canvas, ColumnSet columns, Backdrop backdrop);
/// Fills all of the wall's columns.
void drawWallOnBackdrop(const WallJob& job, Backdrop backdrop);
void drawSprite(const SpriteJob& job);
void drawSky(const SkyJob& job);

void drawPlane(const PlaneJob& job);

void drawTriangle(const TriangleJob& job);
/// Empties those that are behind the surface.
void hideProps(const PropsJob& job);
/// Copies those that are in front of the surface, which is upright.
void showProps(const PropsJob& job, Canvas canvas);

}  // namespace scalar

/// The inner loops. The vector set and the scalar set write the same bytes to the pixels they are given.
struct Kernels {
    decltype(&scalar::cutTop) cutTop = scalar::cutTop;
    decltype(&scalar::cutBottom) cutBottom = scalar::cutBottom;
    decltype(&scalar::hide) hide = scalar::hide;
    decltype(&scalar::shadeColumns) shadeColumns = scalar::shadeColumns;
    decltype(&scalar::measureWall) measureWall = scalar::measureWall;
    decltype(&scalar::drawWall) drawWall = scalar::drawWall;
    decltype(&scalar::drawWallOnBackdrop) drawWallOnBackdrop = scalar::drawWallOnBackdrop;
    decltype(&scalar::drawSprite) drawSprite = scalar::drawSprite;
    decltype(&scalar::drawSky) drawSky = scalar::drawSky;
    decltype(&scalar::drawPlane) drawPlane = scalar::drawPlane;
    decltype(&scalar::drawTriangle) drawTriangle = scalar::drawTriangle;
    decltype(&scalar::hideProps) hideProps = scalar::hideProps;
    decltype(&scalar::showProps) showProps = scalar::showProps;
};

/// With `simd`, for the best instruction set that this processor has.
Kernels chooseKernels(bool simd);

void useVectorOutlines(Kernels& kernels);
void useVectorShading(Kernels& kernels);
void useVectorMeasures(Kernels& kernels);
void useVectorColumns(Kernels& kernels);
void useVectorPictures(Kernels& kernels);
void useVectorPlanes(Kernels& kernels);
void useVectorTriangles(Kernels& kernels);

}  // namespace castellan
