#include "game/screens/menu/menu.hpp"

#include <algorithm>

namespace castellan {
namespace {

constexpr int kRowHeight = 13;
constexpr int kPadding = 6;
constexpr int kMostBodyLines = 8;
constexpr int kLabelIndent = 17;

bool usable(const Row& row) {
    return row.choose || row.adjust;
}

Rect sliderIn(Rect row) {
    return {row.right() - 116, row.y + 4, 68, 5};
}

}  // namespace

MenuMove menuMoveOf(Key key) {
    using enum Key;
    const auto among = [key](std::initializer_list<Key> keys) { return std::count(keys.begin(), keys.end(), key) > 0; };
    if (among({Up, W, WheelUp, PadUp, LeftStickUp})) return MenuMove::Up;
    if (among({Down, S, WheelDown, PadDown, LeftStickDown})) return MenuMove::Down;
    if (among({Left, A, PadLeft, LeftStickLeft})) return MenuMove::Left;
    if (among({Right, D, PadRight, LeftStickRight})) return MenuMove::Right;
    if (among({Home, PageUp})) return MenuMove::First;
    if (among({End, PageDown})) return MenuMove::Last;
    if (among({Enter, Space, E, PadA})) return MenuMove::Choose;
    if (among({Escape, MouseRight, MouseBack, PadB, PadStart})) return MenuMove::Back;
    return MenuMove::None;
}

Menu::Menu(Context& shared, Backdrop behind, MenuStyle menuStyle)
    : context(shared), backdrop(std::move(behind)), style(std::move(menuStyle)) {}

const std::vector<Row>& Menu::rows() {
    rows_.clear();
    listRows(rows_);
    return rows_;
}

Menu::Layout Menu::layOut(int rowCount) const {
    const int inner = style.width - 2 * kPadding;
    const int bodyLines = style.body.empty() ? 0 : countLines(context.font, style.body, inner - 8);
    const int bodyHeight = std::min(bodyLines, kMostBodyLines) * context.font.lineHeight();
    const int aboveRows = kPadding + (bodyLines > 0 ? bodyHeight + 8 : 0);
    const int room = kInterfaceSize.height - style.headroom - style.footer;
    const int visible = std::clamp((room - aboveRows - kPadding) / kRowHeight, 1, rowCount);
    const int height = aboveRows + std::max(visible, style.leastRows) * kRowHeight + kPadding;

    const Rect panel{(kInterfaceSize.width - style.width) / 2, style.headroom + (room - height) / 2, style.width,
                     height};
    const int scrollBar = visible < rowCount ? 5 : 0;
    return {panel,
            {panel.x + kPadding + 4, panel.y + kPadding + 2, inner - 8, bodyHeight},
            {panel.x + kPadding, panel.y + aboveRows, inner - style.sideWidth - scrollBar, visible * kRowHeight},
            visible};
}

Rect Menu::rowArea(const Layout& layout, int index) const {
    return {layout.list.x, layout.list.y + (index - firstShown_) * kRowHeight, layout.list.width, kRowHeight};
}

void Menu::clampSelection(const std::vector<Row>& all, int direction) {
    const int count = static_cast<int>(all.size());
    selected_ = (selected_ + count) % count;
    for (int tried = 0; tried < count && !usable(all[selected_]); ++tried) {
        selected_ = (selected_ + direction + count) % count;
    }
    const int visible = layOut(count).visibleRows;
    firstShown_ = std::clamp(std::clamp(firstShown_, selected_ - visible + 1, selected_), 0, count - visible);
}

void Menu::handle(const Input& input) {
    if (input.kind == Input::Kind::Point || input.key == Key::MouseLeft) {
        pointer_ = interfacePoint(input.pointer, frameSize_);
    }
    if (input.kind == Input::Kind::Point) {
        if (dragging_) return drag();
        point(rows());
    } else if (input.isPress(Key::MouseLeft)) {
        click();
    } else if (input.kind == Input::Kind::Press) {
        heldOnPad_ = isOnGamepad(input.place) ? input.place : Key::None;
        secondsToRepeat_ = 0.4;
        move(menuMoveOf(input.place), input.repeat);
    } else if (input.kind == Input::Kind::Release || input.kind == Input::Kind::FocusLost) {
        releaseInput();
    }
}

void Menu::releaseInput() {
    dragging_ = false;
    heldOnPad_ = Key::None;
}

void Menu::update(double elapsedSeconds) {
    secondsToRepeat_ -= elapsedSeconds;
    if (heldOnPad_ == Key::None || secondsToRepeat_ > 0) return;
    secondsToRepeat_ = 0.09;
    move(menuMoveOf(heldOnPad_), true);
}

void Menu::move(MenuMove move, bool repeat) {
    const std::vector<Row>& all = rows();
    clampSelection(all, 1);
    const Row& row = all[selected_];
    const auto goTo = [&](int index, int direction) {
        selected_ = index;
        clampSelection(all, direction);
        context.audio.play("menu-move");
    };
    switch (move) {
        case MenuMove::None: return;
        case MenuMove::Up: return goTo(selected_ - 1, -1);
        case MenuMove::Down: return goTo(selected_ + 1, 1);
        case MenuMove::First: return goTo(0, 1);
        case MenuMove::Last: return goTo(-1, -1);
        case MenuMove::Left:
        case MenuMove::Right:
            if (!row.adjust) return;
            context.audio.play("menu-move");
            return row.adjust(move == MenuMove::Left ? -1 : 1);
        case MenuMove::Choose:
            if (repeat || !usable(row)) return;
            context.audio.play("menu-select");
            return row.choose ? row.choose() : row.adjust(1);
        case MenuMove::Back:
            if (repeat) return;
            context.audio.play("menu-back");
            return back();
    }
}

bool Menu::point(const std::vector<Row>& all) {
    clampSelection(all, 1);
    const Layout layout = layOut(static_cast<int>(all.size()));
    if (!layout.list.contains(pointer_)) return false;
    const int index = firstShown_ + (pointer_.y - layout.list.y) / kRowHeight;
    if (!usable(all[index])) return false;
    if (std::exchange(selected_, index) != index) context.audio.play("menu-move");
    return true;
}

void Menu::click() {
    const std::vector<Row>& all = rows();
    if (!point(all)) return;
    const Row& row = all[selected_];
    const Rect area = rowArea(layOut(static_cast<int>(all.size())), selected_);
    if (row.slide) {
        dragging_ = pointer_.x >= sliderIn(area).x - 6 && pointer_.x < sliderIn(area).right() + 6;
        if (dragging_) drag();
        return;
    }
    const int valueMiddle = area.right() - 12 - context.font.width(row.value) / 2;
    const bool onLeftArrow = !row.choose && pointer_.x < valueMiddle && pointer_.x > area.x + area.width / 2;
    move(onLeftArrow ? MenuMove::Left : MenuMove::Choose, false);
}

void Menu::drag() {
    const std::vector<Row>& all = rows();
    const Rect slider = sliderIn(rowArea(layOut(static_cast<int>(all.size())), selected_));
    if (all[selected_].slide) all[selected_].slide(std::clamp(1.0 * (pointer_.x - slider.x) / slider.width, 0.0, 1.0));
}

void Menu::draw(Framebuffer& frame, Palette& palette) {
    frameSize_ = frame.size();
    const std::vector<Row>& all = rows();
    const int count = static_cast<int>(all.size());
    clampSelection(all, 1);
    const Layout layout = layOut(count);

    backdrop(frame);
    Canvas canvas(frame, context, palette);
    canvas.heading(style.heading, layout.panel.y - 26);
    canvas.panel(layout.panel);
    canvas.paragraph(style.body, layout.body, Ink::Plain, Align::Centre);
    for (int index = firstShown_; index < firstShown_ + layout.visibleRows; ++index) {
        drawRow(canvas, all[index], index, rowArea(layout, index));
    }
    if (layout.visibleRows < count) {
        const Rect track{layout.list.right() + 2, layout.list.y, 3, layout.list.height};
        canvas.fill(track, Ink::Bronze);
        canvas.fill({track.x, track.y + track.height * firstShown_ / count, track.width,
                     track.height * layout.visibleRows / count + 1},
                    Ink::Gold);
    }
    std::string_view help = context.showsNotice() ? "" : all[selected_].help;
    const int helpLines = std::max(1, (style.footer - 8) / kRowHeight);
    for (int line = 0; line < helpLines && !help.empty(); ++line) {
        canvas.caption(line + 1 < helpLines ? takeLine(context.font, help, kInterfaceSize.width - 16) : help,
                       layout.panel.bottom() + 6 + line * context.font.lineHeight(), Ink::Plain);
    }
    drawExtras(canvas, layout);
}

void Menu::drawRow(Canvas& canvas, const Row& row, int index, Rect area) {
    const bool current = index == selected_;
    if (current) {
        canvas.fill(area, Ink::Band);
        canvas.gear({area.x + 2, area.y + 1}, static_cast<int>(context.seconds * 8) % 4);
    }
    const int room = area.width - kLabelIndent - 6 - context.font.width(row.value);
    const Ink ink = current ? Ink::Bright : usable(row) ? Ink::Plain : Ink::Dull;
    canvas.text(fitted(context.font, row.label, room), {area.x + kLabelIndent, area.y + 1}, ink);
    drawValue(canvas, row, index, area);
}

void Menu::drawValue(Canvas& canvas, const Row& row, int index, Rect area) {
    const bool current = index == selected_;
    const int right = area.right() - (row.adjust ? 12 : 3);
    canvas.text(row.value, {right, area.y + 1}, current ? Ink::Gold : Ink::Brass, Align::Right);
    if (row.fill) {
        const Rect slider = sliderIn(area);
        const int filled = static_cast<int>(*row.fill * slider.width);
        canvas.fill(grown(slider, -1), Ink::Bronze);
        canvas.fill({slider.x, slider.y + 1, filled, 3}, Ink::Brass);
        canvas.fill({slider.x + filled - 1, slider.y - 1, 3, 7}, current ? Ink::Bright : Ink::Gold);
    } else if (row.adjust && current) {
        for (int step = 0; step < 3; ++step) {
            const Rect bar{0, area.y + 4 + step, 1, 5 - 2 * step};
            canvas.fill({right + 4 + step, bar.y, 1, bar.height}, Ink::Gold);
            canvas.fill({right - context.font.width(row.value) - 5 - step, bar.y, 1, bar.height}, Ink::Gold);
        }
    }
}

}  // namespace castellan
