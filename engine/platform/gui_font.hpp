#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace castellan {

/// Text that ImGui is to show. Characters past Latin-1 appear from the next frame on.
void needGlyphs(std::string_view text);

/// ImGui's own font, with Unifont for the rest. All of Unifont would take seconds to draw, so it gives only what is
/// needed.
class GuiFont {
public:
    /// Between frames. Says whether it has refilled the current context's atlas, whose texture is then out of date.
    bool update();

private:
    std::optional<std::size_t> loadedCount_;
};

}  // namespace castellan
