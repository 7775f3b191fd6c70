#include "engine/core/grid.hpp"
#include "engine/effects/effect_painter.hpp"
#include "engine/gfx/draw.hpp"
#include "game/assets/built_in_art.hpp"
#include "game/screens/menu/menu.hpp"

namespace castellan {
namespace {

constexpr int kBackdropShade = 18;
/// Past this, an effect is painted smaller and enlarged: its table would take long enough to make that it showed.
constexpr int kMostLines = 1080;
constexpr double kSpeed = 0.35;

struct ScaledPainter {
    EffectPainter painter;
    std::optional<Framebuffer> small;

    void paint(Framebuffer& frame, Microseconds time, bool vectorised) {
        const int scale = (frame.height() + kMostLines - 1) / kMostLines;
        if (scale == 1) return painter.paint(frame, time, vectorised);
        const Size size{(frame.width() + scale - 1) / scale, (frame.height() + scale - 1) / scale};
        if (!small || small->size() != size) small.emplace(size);
        painter.paint(*small, time, vectorised);
        drawImage(frame, small->view(), {0, 0, size.width * scale, size.height * scale});
    }
};

/// A wall's texels are too coarse when one copy spans the screen.
IndexedImage twoByTwo(ImageView texture) {
    IndexedImage tiled({texture.width * 2, texture.height * 2});
    forEachCell(rectOf(tiled.size()), [&](Pixel at) {
        tiled[at] = texture[{at.x % texture.width, at.y % texture.height}];
    });
    return tiled;
}

Backdrop effectBackdrop(Context& context, Effect effect, std::string_view texture) {
    if (!context.effectColours) context.effectColours = std::make_shared<EffectColours>(context.palette);
    const auto scaled = std::make_shared<ScaledPainter>(ScaledPainter{{effect, context.effectColours, kBackdropShade}});
    scaled->painter.setTexture(twoByTwo(loadBuiltInAtlas(texture, context.palette).frame(0)).view());
    return [scaled, &context](Framebuffer& frame) {
        const double seconds = context.settings.reducedFlashing ? 0 : context.seconds * kSpeed;
        scaled->paint(frame, static_cast<Microseconds>(seconds * kSecond), context.overrides.simd);
    };
}

}  // namespace

Backdrop titleBackdrop(Context& context) {
    return effectBackdrop(context, Effect::Tunnel, "granite");
}

Backdrop tallyBackdrop(Context& context) {
    return effectBackdrop(context, Effect::Flower, "carpet");
}

Backdrop storyBackdrop(Context& context) {
    return effectBackdrop(context, Effect::Tunnel, "vault");
}

Backdrop victoryBackdrop(Context& context) {
    return effectBackdrop(context, Effect::Kaleidoscope, "sandstone-window");
}

}  // namespace castellan
