#include "tools/editor/session/toolbox.hpp"

#include <algorithm>
#include <utility>

namespace castellan::editor {
namespace {

Rect centredOn(Cell cell, Size size) {
    return {cell.x - size.width / 2, cell.y - size.height / 2, size.width, size.height};
}

}  // namespace

void Toolbox::choose(Tool tool) {
    tool_ = tool;
    pressed_.reset();
    pasting_.reset();
    if (tool <= Tool::Fill) lastPainter_ = tool;
    if (tool != Tool::Select) selection.reset();
}

void Toolbox::choose(Brush chosen) {
    brush = std::move(chosen);
    const bool isWallOrFloor =
        brush.layer == Brush::Layer::Surface || brush.fields.empty() || isPlainWall(brush.fields);
    choose(isWallOrFloor ? lastPainter_ : Tool::Pencil);
}

void Toolbox::pick(const Document& document, Cell cell) {
    if (!document.contains(cell)) return;
    choose(pickedFrom(document, cell));
    focus = cell;
}

void Toolbox::press(Cell cell, bool copying) {
    pressed_ = latest_ = cell;
    trail_ = {cell};
    moving_ = tool_ == Tool::Select && !pasting_ && selection && selection->contains(cell);
    copying_ = copying;
}

void Toolbox::drag(Cell cell) {
    if (!pressed_ || cell == latest_) return;
    const std::vector<Cell> line = lineOf(std::exchange(latest_, cell), cell);
    trail_.insert(trail_.end(), line.begin() + 1, line.end());
}

void Toolbox::jumpTo(Cell cell) {
    if (pressed_ && std::exchange(latest_, cell) != cell) trail_.push_back(cell);
}

std::vector<Cell> Toolbox::strokeCells() const {
    if (!pressed_) return {};
    if (tool_ == Tool::Line) return lineOf(*pressed_, latest_);
    return tool_ == Tool::Pencil || tool_ == Tool::Eraser ? trail_ : std::vector<Cell>();
}

Edit Toolbox::release(Document& document) {
    if (!pressed_) return {};
    const std::vector<Cell> stroke = strokeCells();
    const Cell first = *std::exchange(pressed_, std::nullopt);
    const Cell last = latest_;
    const Brush held = strokeBrush();
    if (document.contains(last)) focus = last;
    switch (tool_) {
        case Tool::Picker: pick(document, last); return {};
        case Tool::Select: releaseSelection(document, first); return {};
        case Tool::Room:
            return [=](Document& map) { drawRoom(map, intersection(spanning(first, last), rectOf(map.size())), held); };
        case Tool::Fill: return [=](Document& map) { paint(map, fillFrom(map, last, held), held); };
        default: return [=](Document& map) { paint(map, stroke, held); };
    }
}

void Toolbox::releaseSelection(Document& document, Cell first) {
    if (pasting_) {
        const Rect landing = centredOn(latest_, pasting_->cells.size());
        lifted_ = {.clip = *std::exchange(pasting_, std::nullopt)};
        setDown(document, {landing.x, landing.y});
    } else if (moving_ && latest_ != first) {
        const Lifted& lifted = lift(document);
        if (copying_) lifted_ = {.clip = withoutStart(lifted.clip), .at = lifted.at};
        setDown(document, Cell{lifted_->at.x, lifted_->at.y} + latest_ - first);
    } else {
        selection = spanning(first, latest_);
        lifted_.reset();
        keepWithin(document);
    }
}

Toolbox::Lifted& Toolbox::lift(const Document& document) {
    const bool stillHeld = lifted_ && lifted_->revision == document.revision() &&
                           intersection(lifted_->at, rectOf(document.size())) == selection;
    if (!stillHeld) lifted_ = {*selection, copyOf(document, *selection), *selection, document.revision()};
    return *lifted_;
}

void Toolbox::setDown(Document& document, Cell corner) {
    Lifted& lifted = *lifted_;
    if (std::exchange(lifted.madeStep, false)) document.undo();
    const std::string before = document.text();
    moveCells(document, lifted.from, lifted.clip, corner);
    lifted.madeStep = document.text() != before;
    lifted.revision = document.revision();
    selection = lifted.at = {corner.x, corner.y, lifted.clip.cells.width(), lifted.clip.cells.height()};
    keepWithin(document);
}

void Toolbox::cancel() {
    if (!pressed_ && !pasting_) selection.reset();
    pressed_.reset();
    pasting_.reset();
}

std::optional<Rect> Toolbox::outline(Cell hovered) const {
    if (pasting_) return centredOn(hovered, pasting_->cells.size());
    if (!pressed_ || (tool_ != Tool::Room && tool_ != Tool::Select)) return std::nullopt;
    if (!moving_ || !selection) return spanning(*pressed_, latest_);
    const Cell shift = latest_ - *pressed_;
    const Rect from = lifted_ ? lifted_->at : *selection;
    return Rect{from.x + shift.x, from.y + shift.y, from.width, from.height};
}

const Clip* Toolbox::carried(const Document& document) {
    if (pasting_) return &*pasting_;
    return pressed_ && moving_ && selection && latest_ != *pressed_ ? &lift(document).clip : nullptr;
}

void Toolbox::copy(const Document& document) {
    if (selection) clipboard_ = copyOf(document, *selection);
}

void Toolbox::cut(Document& document) {
    copy(document);
    if (selection) moveCells(document, *selection, {}, {});
}

void Toolbox::erase(Document& document) {
    if (selection) clear(document, *selection);
}

void Toolbox::beginPaste(const Document& document) {
    if (!clipboard_) return;
    choose(Tool::Select);
    selection.reset();
    const bool hasStart =
        document.root()["player"]["x"] ||
        std::ranges::any_of(document.entries(), [](const Fields& entry) { return isSet(entry, "start"); });
    pasting_ = hasStart ? withoutStart(*clipboard_) : *clipboard_;
}

void Toolbox::turn(Document& document, Turn turn, const HasFront& hasFront) {
    if (pasting_) {
        pasting_ = turned(std::move(*pasting_), turn, hasFront);
    } else if (selection) {
        Lifted& lifted = lift(document);
        lifted.clip = turned(std::move(lifted.clip), turn, hasFront);
        // Rounding toward zero brings two quarter turns back to where they began.
        const Cell growth{lifted.clip.cells.width() - lifted.at.width, lifted.clip.cells.height() - lifted.at.height};
        setDown(document, Cell{lifted.at.x, lifted.at.y} - growth / 2);
    } else {
        brush.fields = turned(brush.fields, turn, hasFront);
    }
}

void Toolbox::keepWithin(const Document& document) {
    if (selection) selection = intersection(*selection, rectOf(document.size()));
    if (selection && selection->empty()) selection.reset();
    if (focus && !document.contains(*focus)) focus.reset();
}

}  // namespace castellan::editor
