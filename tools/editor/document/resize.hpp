#pragma once

#include "tools/editor/document/document.hpp"

namespace castellan::editor {

/// Makes the grid cover `bounds`, which is in its present cells and must overlap it. New cells are wall. Things, areas
/// and the start keep their places among the cells, or go with the cells that are cut off. Throws InputError.
void resize(Document& document, Rect bounds);

}  // namespace castellan::editor
