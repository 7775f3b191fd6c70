#pragma once

#include "engine/core/files.hpp"
#include "game/screens/screen.hpp"

namespace castellan::editor {

/// A file that does not exist starts a new map, and so does none. Throws InputError if it exists but cannot be read.
ScreenPtr makeEditor(Context& context, const Path& map = {});

}  // namespace castellan::editor
