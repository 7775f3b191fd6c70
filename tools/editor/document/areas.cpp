#include "tools/editor/document/areas.hpp"

#include <algorithm>

#include "tools/editor/document/cell_edits.hpp"
#include "tools/editor/document/object_edits.hpp"

namespace castellan::editor {
namespace {

using Rects = std::vector<Rect>;

constexpr std::array kRectKeys{std::pair{"x", &Rect::x}, std::pair{"y", &Rect::y}, std::pair{"width", &Rect::width},
                               std::pair{"height", &Rect::height}};

/// Empty for an area that is too far wrong to say. Such a one is left as it was written.
Rect rectOfArea(Json area) {
    Rect rect;
    for (const auto& [key, member] : kRectKeys) {
        if (!area[key].isNumber()) return {};
        rect.*member = wholePart(area[key]);
    }
    return rect;
}

std::string areaText(Fields area, Rect cells) {
    for (const auto& [key, member] : kRectKeys) area[key] = numberText(cells.*member);
    return textOf(area);
}

Rect movedBy(Rect rect, Cell by) {
    return {rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

Rect enclosing(Rect a, Rect b) {
    return spanning({std::min(a.x, b.x), std::min(a.y, b.y)},
                    {std::max(a.right(), b.right()) - 1, std::max(a.bottom(), b.bottom()) - 1});
}

Rects without(const Rects& parts, Rect hole) {
    Rects left;
    for (const Rect part : parts) {
        const Rect cut = intersection(part, hole);
        const Rects around{{part.x, part.y, part.width, cut.y - part.y},
                           {part.x, cut.y, cut.x - part.x, cut.height},
                           {cut.right(), cut.y, part.right() - cut.right(), cut.height},
                           {part.x, cut.bottom(), part.width, part.bottom() - cut.bottom()}};
        std::ranges::remove_copy_if(cut.empty() ? Rects{part} : around, std::back_inserter(left), &Rect::empty);
    }
    return left;
}

/// Joins those that together make a rectangle. They must not overlap.
Rects joined(Rects parts) {
    const auto cellsIn = [](Rect rect) { return std::int64_t{rect.width} * rect.height; };
    for (auto a = parts.begin(); a != parts.end(); ++a) {
        for (auto b = a + 1; b != parts.end(); ++b) {
            if (cellsIn(enclosing(*a, *b)) != cellsIn(*a) + cellsIn(*b)) continue;
            *a = enclosing(*a, *b);
            parts.erase(b);
            return joined(std::move(parts));
        }
    }
    return parts;
}

/// Each area becomes the rectangles that `reshape` gives. They keep its place in the list, where a later one wins.
void reshapeAreas(Document& document, const std::function<Rects(Json area)>& reshape) {
    if (!document.root()["areas"].isArray()) return;
    Splices splices;
    std::vector<bool> isGone;  // By position in the list, once it has the new parts.
    int position = 0;
    for (const Json area : document.root()["areas"]) {
        ++position;
        const Rect old = rectOfArea(area);
        const Rects parts = old.empty() ? Rects{old} : reshape(area);
        isGone.insert(isGone.end(), std::max<std::size_t>(1, parts.size()), parts.empty());
        if (parts.empty() || parts == Rects{old}) continue;
        for (const auto& [key, member] : kRectKeys) setNumber(splices, area[key], parts.front().*member);
        std::vector<std::string> others;
        for (const Rect part : std::span(parts).subspan(1)) others.push_back(areaText(fieldsOf(area), part));
        insertItems(splices, document.root()["areas"], position, others, true);
    }
    document.splice(std::move(splices));
    removeFromSection(document, "areas", [&](int index, Json) { return isGone[index]; });
}

}  // namespace

std::vector<AreaPiece> areasIn(const Document& document, Rect bounds) {
    std::vector<AreaPiece> pieces;
    for (const Json area : document.root()["areas"]) {
        const Rect inside = intersection(rectOfArea(area), bounds);
        if (!inside.empty())
            pieces.push_back({movedBy(inside, {-bounds.x, -bounds.y}), fieldsOf(area), fieldsOf(area)});
    }
    return pieces;
}

void replaceAreas(Document& document, Rect vacated, Rect target, std::span<const AreaPiece> pieces) {
    const Rect grid = rectOf(document.size());
    const Rect reach = intersection(target.empty() ? grown(vacated, 1) : enclosing(vacated, target), grid);
    const auto landing = [&](const AreaPiece& piece) {
        return intersection(movedBy(piece.cells, {target.x, target.y}), grid);
    };
    // On the target only the order of the pieces matters, so each can rejoin the area that it was cut from.
    auto next = pieces.begin();
    reshapeAreas(document, [&](Json area) {
        const Rect cells = intersection(rectOfArea(area), grid);
        Rects parts = without(without({cells}, intersection(cells, reach) == reach ? Rect() : vacated), target);
        if (next != pieces.end() && next->wholeArea == fieldsOf(area) && next->fields == next->wholeArea) {
            parts.push_back(landing(*next++));
        }
        std::erase_if(parts, std::mem_fn(&Rect::empty));
        parts = joined(std::move(parts));
        return cells.empty() || parts == Rects{cells} ? Rects{rectOfArea(area)} : parts;
    });
    std::vector<std::string> added;
    for (; next != pieces.end(); ++next) {
        if (!landing(*next).empty()) added.push_back(areaText(next->fields, landing(*next)));
    }
    addToSection(document, "areas", added);
}

void reframeAreas(Document& document, Rect bounds) {
    reshapeAreas(document, [&](Json area) {
        const Rect kept = intersection(rectOfArea(area), bounds);
        return kept.empty() ? Rects() : Rects{movedBy(kept, {-bounds.x, -bounds.y})};
    });
}

}  // namespace castellan::editor
