#include "engine/render/kernels/kernels.hpp"

#include "engine/render/kernels/twins.hpp"

namespace castellan {

Kernels chooseKernels(bool simd) {
    Kernels kernels{scalar::drawColumn, scalar::drawPlainStrip, scalar::shadeTexels, scalar::drawColumn,
                    scalar::drawDecks,  scalar::drawTriangle,   scalar::showProps};
    if (simd) {
        useVectorColumns(kernels);
        useVectorDecks(kernels);
        useVectorTriangles(kernels);
    }
    return kernels;
}

}  // namespace castellan
