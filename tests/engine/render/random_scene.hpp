#pragma once

#include <memory>
#include <string>

#include "engine/core/face.hpp"
#include "engine/core/rng.hpp"
#include "engine/plain/plain_renderer.hpp"

namespace castellan {

/// A scene that owns what it shows. Textures 0 to 19 are the materials' faces; then come the jamb, the sky, and the
/// planes.
struct OwnedScene {
    Scene scene;
    std::vector<IndexedImage> images;
};

/// With holes, about half of it is clear.
IndexedImage noise(Size size, bool holes, Rng& rng);

/// Drawn from rows as tileMapFrom reads them, with textures of noise, flat light and one floor and ceiling.
std::unique_ptr<OwnedScene> sceneFrom(const std::vector<std::string>& rows, Rng& rng);

/// A room with a bit of everything: doors ajar, grates, a sliding block, sprites, a sky, planes of odd sizes.
std::unique_ptr<OwnedScene> randomScene(Rng& rng, bool lit);

/// The same with random heights, a few meshes and tall sprites. Half of them are wholly roofed or wholly open.
std::unique_ptr<OwnedScene> randomSceneWithHeights(Rng& rng, bool lit);

/// After changing them or their images.
void bakePlanes(OwnedScene& owned);

Camera randomCamera(const Scene& scene, Rng& rng);

/// With a pitch, and sometimes in flight.
Camera randomFreeCamera(const Scene& scene, Rng& rng);

Framebuffer drawn(const Scene& scene, const Camera& camera, Size size, const RenderOptions& options);

Framebuffer drawnPlainly(const Scene& scene, const Camera& camera, Size size, Arithmetic arithmetic,
                         const plain::Switches& switches = {});

int countDifferences(const Framebuffer& a, const Framebuffer& b);

}  // namespace castellan
