#pragma once

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <vector>

#include "engine/gfx/image_file.hpp"
#include "engine/platform/gamepad.hpp"

// The window calls that SFML 2.5, 2.6 and 3 spell differently. desktopSize() is one too.
namespace castellan {

void openWindow(sf::RenderWindow& window, Size size, bool fullScreen, const sf::String& title, const RgbaImage& icon);

/// Throws std::runtime_error if the graphics card cannot hold it.
void resizeTexture(sf::Texture& texture, Size size);

/// Appends all that is waiting. `pointer` follows the mouse, in window pixels, and each event has a copy.
void pollEvents(sf::Window& window, Gamepad& gamepad, Pixel& pointer, std::vector<Input>& events);

}  // namespace castellan
