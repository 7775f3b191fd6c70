#pragma once

#include "engine/platform/key.hpp"

namespace castellan::editor {

/// One frame of a dialog in the middle of the window. It is opened if it is not open yet.
class Modal {
public:
    Modal(const char* title, float width);
    Modal(const Modal&) = delete;
    Modal& operator=(const Modal&) = delete;
    ~Modal();

    bool isShown() const { return shown_; }
    /// It opened in this frame.
    bool isFresh() const { return fresh_; }
    /// The key was pressed, and is not the one that opened the dialog.
    bool hears(Key key) const;

private:
    bool fresh_;
    bool shown_ = false;
};

bool answerButton(const char* label, bool isDefault);

}  // namespace castellan::editor
