#pragma once

#include <memory>

#include "engine/gfx/shade_table.hpp"
#include "engine/mesh/mesh_colours.hpp"

namespace castellan {

/// Each entry is the grey of its own index, and 0 is the background.
struct Greys {
    Palette palette = [] {
        Palette greys;
        for (int index = 0; index < kPaletteSize; ++index) greys.colours[index] = rgb(index * 0x010101);
        return greys;
    }();
    ShadeTable shades{palette};
    ColourMapper mapper{palette};
    std::shared_ptr<const MeshColours> colours = std::make_shared<MeshColours>(mapper);
};

inline const Greys& greys() {
    static const Greys kGreys;
    return kGreys;
}

}  // namespace castellan
