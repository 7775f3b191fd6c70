#include "engine/core/text.hpp"
#include "tools/editor/panels/workbench.hpp"

namespace castellan::editor {
namespace {

constexpr Shortcut control(Key key) {
    return {key, true};
}

constexpr Shortcut controlShift(Key key) {
    return {key, true, true};
}

MenuItem& addItem(std::vector<MenuItem>& items, const char* menu, const char* label, Shortcut shortcut, Task run) {
    items.push_back({menu, label, shortcut, std::move(run)});
    return items.back();
}

struct ToolInfo {
    const char* label;
    Key key;
    const char* tip;
};

/// By Tool.
constexpr std::array<ToolInfo, 10> kTools{{
    {"Pencil", Key::B, "Click or drag to paint with the brush"},
    {"Line", Key::L, "Drag a line of the brush; bare floor makes a corridor"},
    {"Room", Key::R, "Drag from corner to corner: walls outside, floor inside"},
    {"Fill", Key::F, "Click to paint all the joined cells of one kind"},
    {"Stairs", Key::U, "Drag from the foot up to the head; with Shift they climb the shorter way"},
    {"Eraser", Key::E, "Click or drag to take away things, and dig through walls"},
    {"Picker", Key::I, "Click a cell to paint with what is in it; a right click does too"},
    {"Select", Key::M, "Drag to select, then drag the selection to move it"},
    {"Link", Key::J, "Click a sender, then what waits for it; or a teleporter, then its place"},
    {"Area", Key::G, "Drag out an area, or click one; drag its edge to resize it, or its middle to move it"},
}};

}  // namespace

void Workbench::addFileItems(std::vector<MenuItem>& items) {
    const auto add = [&](const char* label, Shortcut shortcut, Task run) -> MenuItem& {
        return addItem(items, "File", label, shortcut, std::move(run)).with(MenuItem::WhileTyping);
    };
    const bool editable = session_.document().isEditable();
    add("New", control(Key::N), [this] { session_.newMap(); });
    add("Open...", control(Key::O), [this] { session_.openMap(); });
    add("Save", control(Key::S), [this] { session_.save(); }).enabledIf(editable);
    add("Save as...", controlShift(Key::S), [this] { session_.saveAs(); }).enabledIf(editable);
    add("Bundle...", {}, [this] { session_.bundle(); })
        .enabledIf(editable)
        .with(MenuItem::AfterRule)
        .explained("Check the campaign or the map, and zip it with every file that it uses");
    add("Leave the editor", control(Key::Q), actions_.leave).with(MenuItem::AfterRule);
}

void Workbench::addEditItems(std::vector<MenuItem>& items) {
    Toolbox& tools = session_.tools;
    const bool idle = !tools.isPressed();
    const bool editable = session_.document().isEditable() && idle;
    const bool selected = tools.selection && idle;
    const auto add = [&](const char* label, Shortcut shortcut, bool enabled, int flags, auto change) {
        const auto run = [this, change] { change(session_.document()); };
        addItem(items, label == nullptr ? nullptr : "Edit", label, shortcut, run).enabledIf(enabled).with(flags);
    };
    const auto undo = [this](Document&) { session_.edit(&Document::undo); };
    const auto redo = [this](Document&) { session_.edit(&Document::redo); };
    add("Undo", control(Key::Z), idle && session_.canUndo(), MenuItem::Repeats, undo);
    add("Redo", control(Key::Y), idle && session_.canRedo(), MenuItem::Repeats, redo);
    add(nullptr, controlShift(Key::Z), idle, MenuItem::Repeats, redo);
    add("Cut", control(Key::X), selected, MenuItem::AfterRule,
        [this](Document&) { session_.editSelection(&Toolbox::cut); });
    add("Copy", control(Key::C), selected, 0, [&tools](Document& document) { tools.copy(document); });
    add("Paste", control(Key::V), editable && tools.canPaste(), 0,
        [&tools](Document& document) { tools.beginPaste(document); });
    add("Clear", {Key::Delete}, selected || (tools.area && idle), 0, [this](Document&) {
        session_.editSelection(&Toolbox::erase);
        session_.tools.area.reset();
    });
    add("Select all", control(Key::A), editable, 0, [&tools](Document& document) {
        tools.choose(Tool::Select);
        tools.selection = rectOf(document.size());
        ++tools.inspections;
    });
    add(nullptr, {Key::Escape}, true, 0, [&tools](Document&) { tools.cancel(); });

    const auto addTransform = [&](const char* label, Shortcut shortcut, Transform transform) {
        add(label, shortcut, editable && session_.preview().loaded() != nullptr,
            transform == Transform::Clockwise ? MenuItem::AfterRule : 0, [this, transform](Document& document) {
                const HasFront hasFront = [level = session_.preview().loaded()->level](const std::string& name) {
                    const DefinitionId id = level->definitions.find(lowerCase(name));
                    return id != kNoDefinition && level->definitions[id].category == Category::Enemy;
                };
                if (!session_.tools.selection) return session_.tools.transform(document, transform, hasFront);
                session_.editSelection([=](Toolbox& held, Document& map) { held.transform(map, transform, hasFront); });
            });
    };
    addTransform("Turn right", {Key::Z}, Transform::Clockwise);
    addTransform("Turn left", {Key::Z, false, true}, Transform::Anticlockwise);
    addTransform("Flip east to west", {Key::X}, Transform::FlipAcross);
    addTransform("Flip north to south", {Key::Y}, Transform::FlipDown);
    add("Resize the map...", control(Key::R), editable, MenuItem::AfterRule,
        [this](Document&) { dialogs_.askForSize(); });
    add("Crop to the selection", {}, selected, 0, [this](Document&) { session_.cropToSelection(); });
}

void Workbench::addToolItems(std::vector<MenuItem>& items) {
    for (int index = 0; index < std::ssize(kTools); ++index) {
        const auto tool = static_cast<Tool>(index);
        const auto choose = [this, tool] { session_.tools.choose(tool); };
        addItem(items, "Tools", kTools[index].label, {kTools[index].key}, choose)
            .checkedIf(session_.tools.tool() == tool)
            .with(MenuItem::OnToolbar)
            .explained(kTools[index].tip);
    }
    const auto search = [this] { brushes_.beginSearch(); };
    addItem(items, "Tools", "Find a brush", control(Key::F), search).with(MenuItem::AfterRule);
    for (int shelf = 0; shelf <= static_cast<int>(Shelf::Things); ++shelf) {
        const auto open = [this, shelf] { brushes_.openShelf(static_cast<Shelf>(shelf)); };
        addItem(items, nullptr, "", {keyAfter(Key::Num1, shelf)}, open);
    }
}

void Workbench::addViewItems(std::vector<MenuItem>& items) {
    const auto add = [&](const char* label, Key key, Task run) -> MenuItem& {
        return addItem(items, "View", label, {key}, std::move(run));
    };
    const auto addOverlay = [&](const char* label, Key key, bool& shown, const char* tip) {
        add(label, key, [&shown] { shown = !shown; }).checkedIf(shown).with(MenuItem::OnToolbar).explained(tip);
    };
    const auto addDifficulty = [&](const char* label, Difficulty difficulty) -> MenuItem& {
        return add(label, Key::None, [this, difficulty] { session_.difficulty = difficulty; })
            .checkedIf(session_.difficulty == difficulty)
            .explained("Which things are shown and played");
    };
    addOverlay("Route", Key::T, session_.overlays.route, "Show the way from the start to the exit");
    addOverlay("Keys", Key::K, session_.overlays.keyZones, "Tint the areas behind each key");
    addOverlay("Earshot", Key::H, session_.overlays.earshot,
               "Show how far a shot from the pointer is heard, with the doors shut");
    addDifficulty("As on easy", Difficulty::Easy).with(MenuItem::AfterRule);
    addDifficulty("As on medium", Difficulty::Medium);
    addDifficulty("As on hard", Difficulty::Hard);
    add("Zoom in", Key::Equal, [this] { plan_.zoom(1); }).with(MenuItem::AfterRule | MenuItem::Repeats);
    add("Zoom out", Key::Minus, [this] { plan_.zoom(-1); }).with(MenuItem::Repeats);
    add("Whole map", Key::Home, [this] { plan_.fitMap(); });
    add("Camera to the pointer", Key::C, [this] { session_.camera = cameraHere(); });
    add("Camera to the floor", Key::End, [this] {
        session_.camera = {session_.camera.position, session_.camera.angle};
    }).explained("Stop flying, and look straight ahead");
    add("Large 3D view", Key::V, [this] { viewIsLarge_ = !viewIsLarge_; }).checkedIf(viewIsLarge_);
}

Camera Workbench::cameraHere() const {
    const std::optional<Point> pointer = plan_.pointer();
    if (!pointer || !session_.document().contains(cellUnder(*pointer))) return session_.camera;
    return {centreOf(cellUnder(*pointer)), session_.camera.angle};
}

void Workbench::addPlayItems(std::vector<MenuItem>& items) {
    const auto add = [&](const char* label, Key key, const char* tip, Task run) -> MenuItem& {
        return addItem(items, "Play", label, {key}, std::move(run))
            .enabledIf(session_.document().isEditable())
            .with(MenuItem::OnToolbar)
            .explained(tip);
    };
    const auto playHere = [this] { actions_.play(cameraHere(), false); };
    const auto play = [this] { actions_.play({}, false); };
    const auto watchBot = [this] { actions_.play({}, true); };
    add("Play here", Key::P, "Play from the pointer on the plan, or else from the camera; Esc comes back", playHere);
    add("Play", Key::F5, "Play from the start; Esc comes back", play).with(MenuItem::WhileTyping);
    add("Watch the bot", Key::F6, "A bot plays from the start to the exit", watchBot).with(MenuItem::WhileTyping);
    addItem(items, "Play", "Play the campaign", {Key::F7}, actions_.playCampaign)
        .enabledIf(session_.campaign && session_.document().isEditable())
        .with(MenuItem::WhileTyping)
        .explained("Save, and play every level with its story; Esc comes back");
}

std::vector<MenuItem> Workbench::menuItems() {
    std::vector<MenuItem> items;
    addFileItems(items);
    addEditItems(items);
    addToolItems(items);
    addViewItems(items);
    addPlayItems(items);
    addItem(items, "Help", "Mouse and keys", {Key::F1}, [this] { dialogs_.showHelp(); });
    return items;
}

}  // namespace castellan::editor
