#include "engine/platform/presenter.hpp"

#include <SFML/Graphics/Vertex.hpp>

#include "engine/platform/expand.hpp"
#include "engine/platform/placement.hpp"
#include "engine/platform/sfml_versions.hpp"

namespace castellan {
namespace {

constexpr int kIndicesPerTexel = 4;

constexpr const char* kVertexShader = R"(
varying vec2 rowAndColumn;
void main() {
    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
    rowAndColumn = gl_MultiTexCoord0.xy;
})";

constexpr const char* kFragmentShader = R"(
uniform sampler2D indices;
uniform sampler2D palette;
uniform vec2 texelSize;
varying vec2 rowAndColumn;
void main() {
    vec2 pixel = floor(rowAndColumn);
    float texel = floor(pixel.x * 0.25);
    vec4 fourRows = texture2D(indices, (vec2(texel, pixel.y) + 0.5) * texelSize);
    float index = dot(fourRows, vec4(equal(vec4(pixel.x - 4.0 * texel), vec4(0.0, 1.0, 2.0, 3.0))));
    gl_FragColor = texture2D(palette, vec2((index * 255.0 + 0.5) / 256.0, 0.5));
})";

std::array<sf::Vertex, 4> quadFor(Size frame, Rect place) {
    // At scales such as 1.5 a window pixel's centre lies exactly between two frame pixels; this decides it.
    constexpr float kTieBreak = 1.F / 64;
    std::array<sf::Vertex, 4> quad;
    for (int corner = 0; corner < 4; ++corner) {
        const int right = corner & 1;
        const int down = corner >> 1;
        quad[corner].position =
            sf::Vector2f(sf::Vector2i(place.x + right * place.width, place.y + down * place.height));
        quad[corner].texCoords = {down * frame.height + kTieBreak, right * frame.width + kTieBreak};
    }
    return quad;
}

}  // namespace

Presenter::Presenter() {
    resizeTexture(palette_, {kPaletteSize, 1});
    hasShader_ = sf::Shader::isAvailable() && shader_.loadFromMemory(kVertexShader, kFragmentShader);
    if (!hasShader_) return;
    shader_.setUniform("indices", sf::Shader::CurrentTexture);
    shader_.setUniform("palette", palette_);
}

void Presenter::draw(sf::RenderTarget& target, const Framebuffer& frame, const Palette& palette, bool preferShader) {
    target.resetGLStates();
    sf::RenderStates states(sf::BlendNone);
    states.texture = &picture_;
    if (preferShader && hasShader_) {
        uploadIndices(frame, palette);
        states.shader = &shader_;
    } else {
        uploadColours(frame, palette);
    }

    const sf::Vector2i window(target.getSize());
    const Rect place = placeFrame(frame.size(), {window.x, window.y});
    target.setView(sf::View(sf::FloatRect(sf::Vector2f(), sf::Vector2f(window))));
    if (place.width < window.x || place.height < window.y) target.clear();
    const std::array<sf::Vertex, 4> quad = quadFor(frame.size(), place);
    target.draw(quad.data(), quad.size(), sf::PrimitiveType::TriangleStrip, states);
}

void Presenter::uploadIndices(const Framebuffer& frame, const Palette& palette) {
    const Size size{frame.pitch() / kIndicesPerTexel, frame.width()};
    upload(size, frame.column(0));
    palette_.update(reinterpret_cast<const std::uint8_t*>(opaqueColours(palette).data()));
    shader_.setUniform("texelSize", sf::Vector2f(1.F / size.width, 1.F / size.height));
}

void Presenter::uploadColours(const Framebuffer& frame, const Palette& palette) {
    colours_.resize(static_cast<std::size_t>(frame.width()) * frame.height());
    expandColumns(frame, palette, colours_);
    upload({frame.height(), frame.width()}, colours_.data());
}

void Presenter::upload(Size size, const void* texels) {
    if (sf::Vector2i(picture_.getSize()) != sf::Vector2i(size.width, size.height)) resizeTexture(picture_, size);
    picture_.update(static_cast<const std::uint8_t*>(texels));
}

}  // namespace castellan
