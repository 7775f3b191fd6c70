#pragma once

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <vector>

#include "engine/gfx/image_file.hpp"
#include "engine/platform/display.hpp"
#include "engine/platform/input.hpp"

// The window calls that SFML 2.5, 2.6 and 3 spell differently. sfmlHasScancodes() is one too.
namespace castellan {

void openWindow(sf::RenderWindow& window, Size size, const sf::String& title, const RgbaImage& icon);

std::uintptr_t nativeHandleOf(const sf::Window& window);

/// Throws std::runtime_error if the graphics card cannot hold it.
void resizeTexture(sf::Texture& texture, Size size);

/// Appends all that is waiting, with keys by their places alone. `pointer` follows the mouse, in window pixels, and
/// each event has a copy.
void pollEvents(sf::Window& window, NativeWindow& native, Pixel& pointer, std::vector<Input>& events);

/// Whether it is down now, by its label, whichever window has the focus.
bool isKeyDown(Key key);

}  // namespace castellan
