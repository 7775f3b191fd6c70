#pragma once

#include <span>

#include "engine/platform/key.hpp"
#include "tools/editor/session/session.hpp"

namespace castellan::editor {

struct Shortcut {
    Key key = Key::None;
    bool control = false;
    bool shift = false;
};

/// Something that the editor can be told to do, from which its menu item, its key and its button all follow.
struct MenuItem {
    enum Flag : std::uint8_t { AfterRule = 1, OnToolbar = 2, Repeats = 4, WhileTyping = 8 };

    const char* menu;  ///< Null for a second key to another item.
    const char* label;
    Shortcut shortcut;
    Task run;
    bool enabled = true;
    bool checked = false;
    int flags = 0;
    const char* tip = "";

    // These chain, to finish an item that has just been added.
    MenuItem& enabledIf(bool on) {
        enabled = on;
        return *this;
    }
    MenuItem& checkedIf(bool on) {
        checked = on;
        return *this;
    }
    MenuItem& with(int moreFlags) {
        flags |= moreFlags;
        return *this;
    }
    MenuItem& explained(const char* text) {
        tip = text;
        return *this;
    }
};

// Each returns the item that was chosen, or null.
const MenuItem* showMenuBar(std::span<const MenuItem> items);
const MenuItem* showToolbar(std::span<const MenuItem> items);
const MenuItem* pressedShortcut(std::span<const MenuItem> items);

}  // namespace castellan::editor
