#pragma once

#include "tools/editor/session/session.hpp"

namespace castellan::editor {

/// What the checker says. A click on a problem goes to its cell.
void showProblems(Session& session);

/// The cell under the pointer, and the latest news or else what the tool does.
void showStatus(Session& session, std::string_view toolTip);

/// At the pointer: the size of what is being dragged out and, of stairs, how high they go.
void showOutlineTip(Session& session, Rect outline);

/// In place of the plan, for a file that has no grid to show: the lines around its first problem.
void showBrokenText(Session& session);

}  // namespace castellan::editor
