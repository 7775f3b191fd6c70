#pragma once

#include "tools/editor/panels/form.hpp"

namespace castellan::editor {

/// The cell that was last clicked, and each thing that stands in it.
void showCellInspector(Session& session, Form& form);

/// The map's own settings.
void showMapInspector(Session& session, Form& form);

}  // namespace castellan::editor
