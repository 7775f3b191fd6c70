#pragma once

#include "game/screens/context.hpp"

namespace castellan {

enum class Ink : std::uint8_t { Black, Dull, Plain, Bright, Gold, Brass, Bronze, Band, Alarm };

/// Draws in interface units: 320 × 200 of them lie in the middle of the frame, each a whole number of pixels.
class Canvas {
public:
    Canvas(Framebuffer& frame, const Context& context, const Palette& palette);

    void fill(Rect area, Ink ink);
    void outline(Rect area, Ink ink);
    /// Dark glass in a riveted brass frame. Only for the game's own palette, as are `heading` and `image`.
    void panel(Rect area);
    void text(std::string_view line, Pixel at, Ink ink, Align align = Align::Left);
    void paragraph(std::string_view words, Rect area, Ink ink, Align align = Align::Left);
    // These two are centred, and outlined so that they read over anything.
    void heading(std::string_view line, int top);
    void caption(std::string_view line, int top, Ink ink);
    void image(ImageView picture, Rect area);
    /// Eleven units square; it turns as `step` counts.
    void gear(Pixel at, int step);
    /// Words in a box whose middle is at `centre`, moved as needed to stay in view.
    void textBox(std::string_view words, int centre, Ink ink);

private:
    void outlined(const Font& font, std::string_view line, int top, std::optional<ColourIndex> tint);
    Rect onFrame(Rect area) const;
    ColourIndex colour(Ink ink) const { return inks_[static_cast<int>(ink)]; }

    Framebuffer& frame_;
    const Context& context_;
    int scale_;
    Pixel origin_;
    std::array<ColourIndex, static_cast<int>(Ink::Alarm) + 1> inks_{};
};

Pixel interfacePoint(Pixel onFrame, Size frame);

}  // namespace castellan
