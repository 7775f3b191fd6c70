#pragma once

#include "engine/gfx/atlas.hpp"
#include "engine/gfx/font.hpp"
#include "engine/gfx/shade_table.hpp"
#include "engine/platform/audio.hpp"
#include "engine/platform/keyboard_layout.hpp"
#include "game/screens/screen.hpp"
#include "game/screens/settings/settings.hpp"

namespace castellan {

struct EffectColours;

/// What every screen shares. It outlives them all.
struct Context {
    /// Throws InputError if the built-in art is missing.
    explicit Context(Path userData);

    Path dataFolder;     ///< Holds saves, screenshots and campaigns. It may not exist yet.
    Path namedCampaign;  ///< On the command line, if one was.
    Settings settings;
    Overrides overrides;
    ScreenMaker makeEditor;  ///< If empty, the title does not offer one.
    Audio audio;

    Palette palette;
    ShadeTable shades;
    Font font;                                           ///< White, to be tinted.
    Font largeFont;                                      ///< In colours of `palette`.
    std::shared_ptr<const EffectColours> effectColours;  ///< Made by the first backdrop that needs them.

    Size windowSize = kInterfaceSize;
    double seconds = 0;  ///< Since the game started.
    bool usingGamepad = false;
    KeyboardLayout keyboard;

    std::string notice;
    double noticeEnds = 0;

    /// Shows a few words over whichever screen is on top, for as long as they take to read. None clears them.
    void notify(std::string text);
    bool showsNotice() const { return seconds < noticeEnds; }

    Path recordsFile() const { return dataFolder / "records.json"; }
    RendererMode renderer() const;
    std::optional<Angle> fov() const;
    /// The most that may draw; the renderer uses fewer for a small frame.
    int threads() const;
    Size frameSize() const;
};

/// The action's key on the device in use, or failing that on the other.
std::string_view keyNameFor(const Context& context, InputAction action);

/// Replaces `shown` with the text, its every "{key:NAME}" spelt out. All else stays as it was typed.
void expandKeyNames(const Context& context, std::string_view text, std::string& shown);

}  // namespace castellan
