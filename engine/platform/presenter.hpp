#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <vector>

#include "engine/gfx/framebuffer.hpp"
#include "engine/gfx/image_file.hpp"

namespace castellan {

/// Puts 8bpp frames in a window. Either way a frame goes up with its columns as the texture's rows, and the quad's
/// texture coordinates turn it upright, so the processor never transposes it.
class Presenter {
public:
    Presenter();

    void draw(sf::RenderTarget& target, const Framebuffer& frame, const Palette& palette, bool preferShader);

private:
    void uploadIndices(const Framebuffer& frame, const Palette& palette);
    void uploadColours(const Framebuffer& frame, const Palette& palette);
    void upload(Size size, const void* texels);

    sf::Texture picture_;
    sf::Texture palette_;
    sf::Shader shader_;
    bool hasShader_ = false;
    std::vector<Rgba> colours_;
};

}  // namespace castellan
