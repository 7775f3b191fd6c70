#include "engine/render/kernels/kernels.hpp"

#include "engine/render/kernels/twins.hpp"

namespace castellan {

Kernels chooseKernels(bool simd) {
    Kernels kernels{scalar::drawColumn, scalar::drawWallAndPlainDeck, scalar::shadeTexels, scalar::drawColumn,
                    scalar::drawDecks};
    if (simd) {
        useVectorColumns(kernels);
        useVectorDecks(kernels);
    }
    return kernels;
}

}  // namespace castellan
