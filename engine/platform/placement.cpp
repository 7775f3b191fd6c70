#include "engine/platform/placement.hpp"

#include <cmath>

#include "engine/gfx/framebuffer.hpp"

namespace castellan {
namespace {

int dividedUp(int length, int by) {
    return (length + by - 1) / by;
}

Size covering(Size window, int pixel) {
    return {dividedUp(window.width, pixel), dividedUp(window.height, pixel)};
}

}  // namespace

int coarsestPixel(Size window) {
    return interfaceScale(window);
}

Size frameSizeFor(Size window, int lines) {
    const int wanted = lines > 0 ? std::min((window.height + lines / 2) / lines, coarsestPixel(window)) : 1;
    const Size frame = covering(window, std::max({1, wanted, dividedUp(window.width, kLargestFrame.width),
                                                  dividedUp(window.height, kLargestFrame.height)}));
    return {std::max(frame.width, kSmallestFrame.width), std::max(frame.height, kSmallestFrame.height)};
}

Rect placeFrame(Size frame, Size window) {
    const int pixel = std::max(1, dividedUp(window.height, frame.height));
    if (covering(window, pixel) == frame) return {0, 0, frame.width * pixel, frame.height * pixel};

    const double scale = std::min(1.0 * window.width / frame.width, 1.0 * window.height / frame.height);
    const int width = std::max(1, static_cast<int>(std::lround(frame.width * scale)));
    const int height = std::max(1, static_cast<int>(std::lround(frame.height * scale)));
    return {(window.width - width) / 2, (window.height - height) / 2, width, height};
}

Pixel framePixelAt(Pixel inWindow, Size frame, Size window) {
    const Rect place = placeFrame(frame, window);
    return {static_cast<int>(std::floor((inWindow.x - place.x + 0.5) * frame.width / place.width)),
            static_cast<int>(std::floor((inWindow.y - place.y + 0.5) * frame.height / place.height))};
}

}  // namespace castellan
