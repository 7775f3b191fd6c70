#include "engine/render/kernels/kernels.hpp"

namespace castellan {

Kernels chooseKernels(bool simd) {
    Kernels kernels{scalar::drawColumn, scalar::drawUntexturedStrip, scalar::shadeTexels,  scalar::pickTexels,
                    scalar::drawColumn, scalar::drawPlanes,          scalar::drawTriangle, scalar::showProps};
    if (simd) {
        useVectorColumns(kernels);
        useVectorPlanes(kernels);
        useVectorTriangles(kernels);
    }
    return kernels;
}

}  // namespace castellan
