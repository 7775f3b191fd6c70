#include "engine/render/kernels/kernels.hpp"

namespace castellan {

Kernels chooseKernels(bool simd) {
    Kernels kernels;
    if (simd) {
        useVectorOutlines(kernels);
        useVectorShading(kernels);
        useVectorMeasures(kernels);
        useVectorColumns(kernels);
        useVectorPictures(kernels);
        useVectorPlanes(kernels);
        useVectorTriangles(kernels);
    }
    return kernels;
}

}  // namespace castellan
