#include "tools/editor/session/toolbox.hpp"

#include <algorithm>
#include <utility>

#include "tools/editor/document/geometry.hpp"

namespace castellan::editor {
namespace {

Rect centredOn(Cell cell, Size size) {
    return {cell.x - size.width / 2, cell.y - size.height / 2, size.width, size.height};
}

}  // namespace

void Toolbox::choose(Tool tool) {
    tool_ = tool;
    linkStart_.reset();
    pressed_.reset();
    pasting_.reset();
    if (paints()) lastPainter_ = tool;
    if (tool != Tool::Select) selection.reset();
    if (tool != Tool::Area) area.reset();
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
    ++inspections;
}

void Toolbox::chooseArea(const Document& document, int position) {
    choose(Tool::Area);
    area = position;
    ++inspections;
    keepWithin(document);
}

void Toolbox::press(Cell cell, bool withControl) {
    pressed_ = latest_ = cell;
    trail_ = {cell};
    moving_ = tool_ == Tool::Select && !pasting_ && selection && selection->contains(cell);
    withControl_ = withControl;
    paintsSides_ = false;
}

void Toolbox::pressOnSide(Cell cell) {
    press(cell);
    paintsSides_ = true;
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

Brush Toolbox::strokeBrush() const {
    if (tool_ == Tool::Eraser) return {Brush::Layer::Eraser};
    if (!paintsSides() || !brush.fields.contains("wall")) return brush;
    Brush side{Brush::Layer::Surface, {{"side", brush.fields.at("wall")}}};
    if (brush.fields.contains("dim")) side.fields["dim"] = brush.fields.at("dim");
    return side;
}

std::optional<Flight> Toolbox::flight() const {
    if (!pressed_ || tool_ != Tool::Stairs) return std::nullopt;
    return flightBetween(*pressed_, latest_, wideStairs);
}

Edit Toolbox::raise(Surfaces target, Fixed by) {
    return [run = wheelRun_, target, by](Document& document) {
        if (run->target != target || run->revision != document.revision()) *run = {target};
        if (std::exchange(run->madeStep, false)) document.undo();
        const std::string before = document.text();
        run->total = editor::raise(document, target, run->total + by);
        run->madeStep = document.text() != before;
        run->revision = document.revision();
    };
}

void Toolbox::leaveMap() {
    choose(tool_);
    selection.reset();
    focus.reset();
    area.reset();
    floating_.reset();
    wheelRun_ = std::make_shared<WheelRun>();
}

Edit Toolbox::release(Document& document) {
    if (!pressed_) return {};
    const Brush held = strokeBrush();
    const std::optional<Flight> stairs = flight();
    const std::vector<Cell> stroke = strokeCells();
    const Cell first = *std::exchange(pressed_, std::nullopt);
    const Cell last = latest_;
    if (document.contains(last)) focus = last;
    switch (tool_) {
        case Tool::Picker: pick(document, last); return {};
        case Tool::Select: releaseSelection(document, first); return {};
        case Tool::Link: return releaseLink(document, first);
        case Tool::Area: return releaseArea(document, first);
        case Tool::Room:
            return [=](Document& map) { drawRoom(map, intersection(spanning(first, last), rectOf(map.size())), held); };
        case Tool::Stairs: return [=](Document& map) { buildStairs(map, *stairs); };
        case Tool::Fill: return [=](Document& map) { paint(map, fillFrom(map, last, held), held); };
        default: return [=](Document& map) { paint(map, stroke, held); };
    }
}

/// Two clicks make a link, and so does one drag.
Edit Toolbox::releaseLink(const Document& document, Cell first) {
    if (!linkStart_ && first == latest_) {
        if (document.contains(first)) linkStart_ = first;
        return {};
    }
    return [from = std::exchange(linkStart_, std::nullopt).value_or(first), to = latest_,
            kind = withControl_ ? LinkKind::Other : LinkKind::Wakes](Document& map) { link(map, from, to, kind); };
}

/// Held by its edge, the chosen area is resized, and by its middle moved. Anywhere else, or with Ctrl, is a new one.
Rect Toolbox::draggedArea(Cell first) const {
    if (!area || withControl_ || !areaCells_.contains(first)) return spanning(first, latest_);
    Cell least{areaCells_.x, areaCells_.y};
    Cell most{areaCells_.right() - 1, areaCells_.bottom() - 1};
    const bool isInside = grown(areaCells_, -1).contains(first);
    for (const auto axis : {&Cell::x, &Cell::y}) {
        const int shift = latest_.*axis - first.*axis;
        const bool holdsMost = first.*axis == most.*axis;
        if (isInside || (first.*axis == least.*axis && !holdsMost)) least.*axis += shift;
        if (isInside || holdsMost) most.*axis += shift;
    }
    return spanning(least, most);
}

/// A click takes the area that wins there, and each further click the one under that.
Edit Toolbox::releaseArea(const Document& document, Cell first) {
    ++inspections;
    if (first == latest_ && !withControl_) {
        const std::vector<int> here = areasAt(document, first);
        const auto chosen = std::ranges::find(here, area);
        area.reset();
        if (!here.empty()) area = chosen == here.end() || chosen + 1 == here.end() ? here.front() : chosen[1];
        keepWithin(document);
        return {};
    }
    const Rect cells = intersection(draggedArea(first), rectOf(document.size()));
    if (cells.empty()) return {};
    if (area && !withControl_ && areaCells_.contains(first)) {
        return [position = *area, cells](Document& map) { moveArea(map, position, cells); };
    }
    area = document.root()["areas"].size();
    return [made = AreaText{cells, brush.layer == Brush::Layer::Surface ? brush.fields : Fields()}](Document& map) {
        addArea(map, made);
    };
}

void Toolbox::takeSelectionOf(Toolbox copy) {
    clipboard_ = std::move(copy.clipboard_);
    floating_ = std::move(copy.floating_);
    focus = copy.focus;
    if (tool_ != Tool::Select) return;
    selection = copy.selection;
    pasting_ = std::move(copy.pasting_);
}

void Toolbox::releaseSelection(Document& document, Cell first) {
    if (pasting_) {
        const Rect landing = centredOn(latest_, pasting_->cells.size());
        floating_ = {.clip = *std::exchange(pasting_, std::nullopt)};
        anchor(document, {landing.x, landing.y});
    } else if (moving_ && latest_ != first) {
        const Floating& floating = lift(document);
        if (withControl_) floating_ = {.clip = withoutStart(floating.clip), .at = floating.at};
        anchor(document, Cell{floating_->at.x, floating_->at.y} + latest_ - first);
    } else {
        selection = spanning(first, latest_);
        ++inspections;
        floating_.reset();
        keepWithin(document);
    }
}

Toolbox::Floating& Toolbox::lift(const Document& document) {
    const bool stillHeld = floating_ && floating_->revision == document.revision() &&
                           intersection(floating_->at, rectOf(document.size())) == selection;
    if (!stillHeld) floating_ = {*selection, copyOf(document, *selection), *selection, document.revision()};
    return *floating_;
}

void Toolbox::anchor(Document& document, Cell corner) {
    Floating& floating = *floating_;
    if (std::exchange(floating.madeStep, false)) document.undo();
    const std::string before = document.text();
    moveCells(document, floating.from, floating.clip, corner);
    floating.madeStep = document.text() != before;
    floating.revision = document.revision();
    selection = floating.at = {corner.x, corner.y, floating.clip.cells.width(), floating.clip.cells.height()};
    keepWithin(document);
}

void Toolbox::cancel() {
    if (!pressed_ && !pasting_) selection.reset();
    if (!pressed_) area.reset();
    linkStart_.reset();
    pressed_.reset();
    pasting_.reset();
}

std::optional<Rect> Toolbox::outline(Cell hovered) const {
    if (pasting_) return centredOn(hovered, pasting_->cells.size());
    if (pressed_ && tool_ == Tool::Area) return draggedArea(*pressed_);
    if (!pressed_ || (tool_ != Tool::Room && tool_ != Tool::Stairs && tool_ != Tool::Select)) return std::nullopt;
    if (!moving_ || !selection) return spanning(*pressed_, latest_);
    const Cell shift = latest_ - *pressed_;
    const Rect from = floating_ ? floating_->at : *selection;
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
    if (area) removeArea(document, *area);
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

void Toolbox::transform(Document& document, Transform transform, const HasFront& hasFront) {
    if (pasting_) {
        pasting_ = transformed(std::move(*pasting_), transform, hasFront);
    } else if (selection) {
        Floating& floating = lift(document);
        floating.clip = transformed(std::move(floating.clip), transform, hasFront);
        // Rounding toward zero brings two quarter turns back to where they began.
        const Cell growth{floating.clip.cells.width() - floating.at.width,
                          floating.clip.cells.height() - floating.at.height};
        anchor(document, Cell{floating.at.x, floating.at.y} - growth / 2);
    } else {
        brush.fields = transformed(brush.fields, transform, hasFront);
    }
}

void Toolbox::keepWithin(const Document& document) {
    if (selection) selection = intersection(*selection, rectOf(document.size()));
    if (selection && selection->empty()) selection.reset();
    if (area && *area >= document.root()["areas"].size()) area.reset();
    if (area) areaCells_ = cellsOfArea(document.root()["areas"].at(*area));
    if (focus && !document.contains(*focus)) focus.reset();
}

}  // namespace castellan::editor
