#include "tools/editor/document/height_writer.hpp"

#include <algorithm>
#include <utility>

#include "tools/editor/document/cell_edits.hpp"
#include "tools/editor/document/geometry.hpp"

namespace castellan::editor {
namespace {

/// Cells and areas looked at, after which tidying stops. Only a generated map needs more.
constexpr std::int64_t kMostTidyingWork = 10'000'000;

/// One area with the keys of both, unless they disagree. Floors may line up as stairs.
std::optional<HeightArea> merged(const HeightArea& kept, const HeightArea& other) {
    HeightArea both = kept;
    both.cells = enclosing(kept.cells, other.cells);
    for (const Surface surface : {Surface::Ceiling, Surface::Top}) {
        if (!both.heights[surface]) both.heights[surface] = other.heights[surface];
        if (other.heights[surface] && other.heights[surface] != both.heights[surface]) return std::nullopt;
    }
    const HeightArea& floored = kept.heights.floor ? kept : other;
    if (!floored.heights.floor) return both;
    const auto agreesWith = [&](const HeightArea& part) {
        return !part.heights.floor || std::ranges::all_of(part.corners(), [&](Cell corner) {
            return part.heightAt(corner, Surface::Floor) == both.heightAt(corner, Surface::Floor);
        });
    };
    for (const auto stairs :
         std::array<std::optional<Face>, 5>{{{}, Face::North, Face::East, Face::South, Face::West}}) {
        const Cell anchor = floored.corners().front();
        both.stairs = stairs;
        both.heights.floor = 0;
        both.heights.floor = floored.heightAt(anchor, Surface::Floor) - both.heightAt(anchor, Surface::Floor);
        if (agreesWith(kept) && agreesWith(other) && both.isInRange()) return both;
    }
    return std::nullopt;
}

class HeightWriter : HeightLayout {
public:
    HeightWriter(Document& map, const HeightChange& change)
        : HeightLayout(map), map_(map), change_(change), bounds_(change.bounds), disturbed_(bounds_) {}

    void write() {
        if (change_.stairs) addFlight();
        for (const Surface surface : kSurfaces) {
            if (surface == Surface::Top && !change_.isOfTops) continue;
            changeEntries(surface);
            if (surface == Surface::Ceiling) addCeilingsToFloors();
            shiftAreas(surface);
            coverTheRest(surface);
        }
        if (!isChanged_) return;
        work = 0;
        for (bool again = true; again && work < kMostTidyingWork;) {
            again = false;
            for (int index = static_cast<int>(areas.size()) - 1; index >= 0 && work < kMostTidyingWork; --index) {
                if (intersection(areas[index].cells, disturbed_).empty()) continue;
                const bool isInBounds = !intersection(areas[index].cells, bounds_).empty();
                again = dropIdleKey(index) || (isInBounds && (cutOffHiddenPart(index) || mergeWithNeighbour(index))) ||
                        again;
            }
        }
        setAreas(map_, lines());
    }

private:
    HeightRange wantedAt(Cell cell, Surface surface) const {
        return change_.wanted[cell - Cell{bounds_.x, bounds_.y}][surface];
    }
    /// Whether an area may give the cell that height.
    bool accepts(Cell cell, Surface surface, Fixed height) const {
        return ignoresAreas(entryAt(cell), surface) || wantedAt(cell, surface).contains(height);
    }
    bool isRight(Cell cell, Surface surface, const Sources& sources) const {
        return accepts(cell, surface, heightOf(cell, entryAt(cell), sources, surface));
    }
    void insert(int index, HeightArea area) {
        areas.insert(areas.begin() + index, area);
        isChanged_ = true;
    }
    static HeightArea flatArea(Rect cells, Surface surface, Fixed height) {
        HeightArea area{{}, cells};
        area.heights[surface] = height;
        return area;
    }

    void addFlight() {
        HeightArea flight = flatArea(bounds_, Surface::Floor, kSkyHeight);
        flight.stairs = change_.stairs;
        for (const Cell corner : flight.corners())
            flight.heights.floor = std::min(*flight.heights.floor, wantedAt(corner, Surface::Floor).most);
        insert(static_cast<int>(areas.size()), flight.over(bounds_));
    }

    void changeEntries(Surface surface) {
        if (std::ranges::none_of(entries, [&](const Entry& entry) { return ignoresAreas(entry, surface); })) return;
        Patch<Sources> sources = sourcesIn(bounds_);
        CellChanges changes;
        std::map<std::pair<int, std::optional<Fixed>>, int> known;
        forEachCell(bounds_, [&](Cell cell) {
            Entry entry = entryAt(cell);
            const HeightRange wanted = wantedAt(cell, surface);
            const auto willDo = [&] { return wanted.contains(heightOf(cell, entry, sources[cell], surface)); };
            if (!ignoresAreas(entry, surface) || willDo()) return;
            entry.heights[surface].reset();
            const std::optional<Fixed> height = willDo() ? std::nullopt : std::optional(wanted.most);
            const auto [found, isNew] = known.try_emplace({map_.kindAt(cell), height}, std::ssize(changes.entries));
            if (isNew) changes.entries.push_back(withHeight(map_[cell], surface, height));
            changes.cells.emplace_back(cell, found->second);
        });
        if (changes.cells.empty()) return;
        setCells(map_, changes);
        readEntries();
        isChanged_ = true;
    }

    /// A default ceiling that has to be written goes on the line that gives its floor, if it suits all of that area.
    void addCeilingsToFloors() {
        Patch<Sources> sources = sourcesIn(bounds_);
        std::map<int, Fixed> ceilings;
        forEachCell(bounds_, [&](Cell cell) {
            const BySurface<int>& from = sources[cell].heights;
            if (from.floor == kNoArea || from.ceiling != kNoArea || isRight(cell, Surface::Ceiling, sources[cell]))
                return;
            ceilings.try_emplace(from.floor, wantedAt(cell, Surface::Ceiling).most);
        });
        forEachCell(bounds_, [&](Cell cell) {
            const auto found = ceilings.find(sources[cell].heights.floor);
            if (found != ceilings.end() && !accepts(cell, Surface::Ceiling, found->second)) ceilings.erase(found);
        });
        for (const auto& [source, ceiling] : ceilings) {
            if (intersection(areas[source].cells, bounds_) != areas[source].cells) continue;
            areas[source].heights.ceiling = ceiling;
            isChanged_ = true;
        }
    }

    /// Where all the cells of an area move alike, it moves, or a copy of its part within the bounds does. Cells of no
    /// area get one under the others.
    void shiftAreas(Surface surface) {
        struct Shift {
            Rect cells;
            Fixed by;
        };
        Patch<Sources> sources = sourcesIn(bounds_);
        const auto sourceOf = [&](Cell cell) { return sources[cell].heights[surface]; };
        const auto baseOf = [&](Cell cell) {
            return sourceOf(cell) == kNoArea ? 0 : areas[sourceOf(cell)].heightAt(cell, surface);
        };
        std::map<int, Shift, std::greater<>> shifts;
        forEachCell(bounds_, [&](Cell cell) {
            if (isRight(cell, surface, sources[cell])) return;
            Shift& shift = shifts[sourceOf(cell)];
            shift = {enclosing(shift.cells, spanning(cell, cell)), wantedAt(cell, surface).most - baseOf(cell)};
        });
        forEachCell(bounds_, [&](Cell cell) {
            const auto shift = shifts.find(sourceOf(cell));
            if (shift != shifts.end() && !accepts(cell, surface, baseOf(cell) + shift->second.by)) shifts.erase(shift);
        });
        for (const auto& [source, shift] : shifts) {
            if (source == kNoArea) {
                insert(firstAreaOver(shift.cells, surface), flatArea(shift.cells, surface, shift.by));
                continue;
            }
            HeightArea area = areas[source];
            *area.heights[surface] += shift.by;
            if (intersection(area.cells, bounds_) == area.cells && area.isInRange()) {
                areas[source] = area;
                isChanged_ = true;
                continue;
            }
            area = area.over(shift.cells);
            HeightArea part = flatArea(area.cells, surface, *area.heights[surface]);
            if (surface == Surface::Floor) part.stairs = area.stairs;
            if (part.isInRange()) insert(source + 1, part);
        }
    }

    int firstAreaOver(Rect cells, Surface surface) const {
        const auto isOver = [&](const HeightArea& area) {
            return area.heights[surface] && !intersection(area.cells, cells).empty();
        };
        return static_cast<int>(std::ranges::find_if(areas, isOver) - areas.begin());
    }

    /// With rectangles that grow east and then south, as far as they can.
    void coverTheRest(Surface surface) {
        Patch<Sources> sources = sourcesIn(bounds_);
        forEachCell(bounds_, [&](Cell first) {
            if (isRight(first, surface, sources[first])) return;
            const Fixed height = wantedAt(first, surface).most;
            const auto takesAll = [&](Rect cells) {
                bool all = intersection(cells, bounds_) == cells;
                forEachCell(cells, [&](Cell cell) { all = all && accepts(cell, surface, height); });
                return all;
            };
            Rect cells = spanning(first, first);
            while (takesAll({cells.right(), cells.y, 1, 1})) ++cells.width;
            while (takesAll({cells.x, cells.bottom(), cells.width, 1})) ++cells.height;
            forEachCell(cells, [&](Cell cell) { sources[cell].heights[surface] = static_cast<int>(areas.size()); });
            insert(static_cast<int>(areas.size()), flatArea(cells, surface, height));
        });
    }

    /// Replaces the area, and takes the other away, if every cell then has the heights that it had or is to have.
    bool tryReplacing(int index, const HeightArea& area, int other = kNoArea) {
        const Rect reach = enclosing(areas[index].cells, area.cells);
        HeightArea spare = area;
        Rect otherCells;
        const auto swapVersions = [&] {
            std::swap(areas[index], spare);
            if (other != kNoArea) std::swap(areas[other].cells, otherCells);
        };
        // In bands that grow, since most attempts fail in the first row.
        bool isSound = true;
        for (Rect band{reach.x, reach.y, reach.width, 1}; isSound && !band.empty();
             band = intersection({band.x, band.bottom(), band.width, 2 * band.height}, reach)) {
            Patch<CellHeights> before = resolve(without(band, bounds_).empty() ? Rect() : band);
            swapVersions();
            Patch<CellHeights> after = resolve(band);
            swapVersions();
            forEachCell(band, [&](Cell cell) {
                const BySurface<Fixed>& heights = after[cell].heights;
                const auto isWanted = [&](Surface surface) {
                    return wantedAt(cell, surface).contains(heights[surface]);
                };
                isSound = isSound && (bounds_.contains(cell) ? std::ranges::all_of(kSurfaces, isWanted)
                                                             : heights == before[cell].heights);
            });
        }
        if (!isSound) return false;
        swapVersions();
        disturbed_ = enclosing(disturbed_, reach);
        return true;
    }

    bool dropIdleKey(int index) {
        return std::ranges::any_of(kSurfaces, [&](Surface surface) {
            HeightArea area = areas[index];
            if (!area.heights[surface] || (surface == Surface::Top) != change_.isOfTops) return false;
            area.heights[surface].reset();
            if (surface == Surface::Floor) area.stairs.reset();
            if (area.isOnlyHeights && area.heights == Written().heights) area.cells = {};
            return tryReplacing(index, area);
        });
    }

    bool cutOffHiddenPart(int index) {
        const std::vector<Rect> rest = without(areas[index].cells, bounds_);
        return areas[index].isOnlyHeights && rest.size() == 1 && tryReplacing(index, areas[index].over(rest.front()));
    }

    bool mergeWithNeighbour(int index) {
        const auto tryMerging = [&](int kept, int gone) {
            const std::optional<HeightArea> both = merged(areas[kept], areas[gone]);
            return both && areas[gone].isOnlyHeights && (both->isOnlyHeights || both->cells == areas[kept].cells) &&
                   tryReplacing(kept, *both, gone);
        };
        work += std::ssize(areas);
        for (int other = 0; other < std::ssize(areas) && work < kMostTidyingWork; ++other) {
            if (other == index || intersection(grown(areas[index].cells, 1), areas[other].cells).empty()) continue;
            // A line that is already in the file may have a comment.
            const auto [kept, gone] =
                areas[other].position != kNewLine ? std::pair(other, index) : std::pair(index, other);
            if (tryMerging(kept, gone) || tryMerging(gone, kept)) return true;
        }
        return false;
    }

    static Fields withHeight(Fields fields, Surface surface, std::optional<Fixed> height) {
        fields.erase(kHeightKeys[surface]);
        if (height) fields[kHeightKeys[surface]] = heightText(*height);
        return fields;
    }

    std::vector<AreaLine> lines() const {
        const Rect grid = rectOf(map_.size());
        std::vector<AreaLine> all;
        for (const HeightArea& area : areas) {
            AreaText text = area.position == kNewLine ? AreaText() : texts[area.position];
            const HeightArea old = heightAreaOf(text, area.position, grid);
            if (area != old || area.position == kNewLine) {
                if (area.cells.empty()) continue;
                if (area.cells != old.cells || area.stairs || old.stairs)
                    text = {area.cells, cropped(text, grid).fields};
                for (const Surface surface : kSurfaces) {
                    if (area.heights[surface] != old.heights[surface] || (old.stairs && !area.stairs))
                        text.fields = withHeight(std::move(text.fields), surface, area.heights[surface]);
                }
                if (area.stairs != old.stairs) text.fields.erase("stairs");
                if (area.stairs) text.fields.try_emplace("stairs", jsonString(castellan::nameOf(*area.stairs)));
            }
            all.push_back({std::move(text), area.position});
        }
        return all;
    }

    Document& map_;
    const HeightChange& change_;
    Rect bounds_;
    Rect disturbed_;  ///< An area that goes may leave idle those that lay over it.
    bool isChanged_ = false;
};

}  // namespace

void writeHeights(Document& document, const HeightChange& change) {
    document.edit([&] { HeightWriter(document, change).write(); });
}

}  // namespace castellan::editor
