#include "engine/render/kernels/kernels.hpp"

namespace castellan::scalar {
namespace {

/// The job is a copy, since a byte store could alias the caller's.
void shadeColumn(const ShadingJob job, LitColumn column, ColourIndex* out) {
    job.forEachRepeat([&](int repeatTop, int first, int end) {
        for (int pair = first; pair < end; pair += 2) {
            const std::ptrdiff_t shade = column.shadeAfter(job.fade.lossAt(pair));
            for (int texel = pair; texel < std::min(pair + 2, end); ++texel) {
                const ColourIndex colour = job.texels[column.offset + shade * job.perShade + texel - repeatTop];
                out[texel - job.first] = job.shades != nullptr ? job.shades[shade * kPaletteSize + colour] : colour;
            }
        }
    });
}

}  // namespace

void shadeColumns(const ShadingJob& job) {
    for (int index = 0; index < std::ssize(job.columns); ++index)
        shadeColumn(job, job.columns[index], job.out + index * job.pitch);
}

}  // namespace castellan::scalar
