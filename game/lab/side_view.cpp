#include "game/lab/panels.hpp"

namespace castellan {
namespace {

constexpr int kBarWidth = 5;

/// Depth to the right, and height upward.
struct Section {
    Framebuffer& frame;
    Rect area;
    float farthest;
    float lowest;
    float highest;

    Pixel pixelAt(float depth, float z) const {
        const auto along = [](float share, int pixels) {
            return floorToInt(std::clamp(share, -64.0F, 64.0F) * static_cast<float>(pixels));
        };
        return {area.x + along(depth / farthest, area.width),
                area.y + along((highest - z) / (highest - lowest), area.height)};
    }
    void fill(float near, float far, Fixed low, Fixed high, ColourIndex colour) const {
        const Pixel from = pixelAt(near, static_cast<float>(high));
        const Pixel size = pixelAt(far, static_cast<float>(low)) - from;
        fillRect(frame, intersection({from.x, from.y, std::max(1, size.x - 1), std::max(1, size.y)}, area), colour);
    }
    /// Level or upright, and thick.
    void mark(Pixel from, Pixel to, int thickness, ColourIndex colour) const {
        const Rect box{std::min(from.x, to.x) - thickness / 2, std::min(from.y, to.y) - thickness / 2,
                       std::abs(to.x - from.x) + thickness, std::abs(to.y - from.y) + thickness};
        fillRect(frame, intersection(box, area), colour);
    }
};

template <class Visit>
void forEachCellSeen(const TileMap& map, const Inspection<float>& seen, Visit visit) {
    plain::Dda<float> dda(seen.ray);
    for (int step = 0; step <= seen.stepCount(); ++step, dda.step()) visit(step, dda, plain::tileOrRing(map, dda.cell));
}

/// It holds all the cells that the ray crosses, and the eye.
Section sectionIn(Framebuffer& frame, Rect area, const TileMap& map, const Inspection<float>& seen) {
    Section section{frame, area, 4, seen.view.eyeHeight, seen.view.eyeHeight};
    forEachCellSeen(map, seen, [&](int /*step*/, const plain::Dda<float>& dda, const Tile& tile) {
        section.farthest = std::max(section.farthest, dda.exitDepth());
        section.lowest = std::min(section.lowest, static_cast<float>(tile.floor));
        section.highest = std::max(section.highest, static_cast<float>(tile.top));
    });
    const float margin = std::max(0.5F, (section.highest - section.lowest) / 10);
    section.lowest -= margin;
    section.highest += margin;
    return section;
}

/// Marks each span where it is in the section, and in a bar that stands for the frame's column.
struct SpanMarker {
    const Pen& pen;
    const Section& section;
    const plain::View<float>& view;
    Rect bar;

    void mark(Pixel from, Pixel to, plain::Rows rows, Stage stage) const {
        const ColourIndex ink = pen.inks.stages[static_cast<int>(stage)];
        section.mark(from, to, 2 * pen.scale, ink);
        const int top = rows.first * bar.height / view.size.height;
        fillRect(pen.frame, {bar.x, bar.y + top, bar.width, rows.end * bar.height / view.size.height - top}, ink);
    }

    void operator()(const plain::Upright<float>& upright, Cell /*cell*/, plain::Rows rows) const {
        const auto at = [&](int y) { return section.pixelAt(upright.hit.depth, upright.heightAt(view, y)); };
        for (const int y : {rows.first, rows.end - 1})
            drawLine(pen.frame, section.pixelAt(0, view.eyeHeight), at(y), pen.inks.faint, section.area);
        mark(at(rows.first), at(rows.end - 1), rows, upright.masked ? Stage::Sprites : Stage::Walls);
    }

    void operator()(const plain::Plane<float>& plane, Cell /*cell*/, plain::Rows rows) const {
        const auto at = [&](int y) { return section.pixelAt(plane.depthAt(view, y), static_cast<float>(plane.z)); };
        mark(at(rows.first), at(rows.end - 1), rows, Stage::Floors);
    }
};

}  // namespace

void drawSideView(const Pen& pen, Size size, const Scene& scene, const Probe& probe) {
    const Inks& inks = pen.inks;
    const Inspection<float>& seen = probe.inFloat;
    const int left = Pen::kMargin + 1;
    const int right = size.width - left;
    const int height = size.height - pen.rowTop(2) - Pen::kMargin;
    const Rect area = pen.onFrame({left, pen.rowTop(2), right - left - 2 * kBarWidth, height});
    const Rect bar = pen.onFrame({right - kBarWidth, pen.rowTop(2), kBarWidth, height});
    const Section section = sectionIn(pen.frame, area, scene.map, seen);

    pen.write(left, 0, Align::Left, inks.marked, "From the side");
    pen.write(right, 0, Align::Right, inks.text, "eye {:.2f}  horizon {:.0f}", seen.view.eyeHeight, seen.view.horizon);
    forEachCellSeen(scene.map, seen, [&](int step, const plain::Dda<float>& dda, const Tile& tile) {
        const bool isWall = tile.shape == Shape::Wall;
        const ColourIndex ink = step == probe.step ? inks.faint : inks.line;
        section.fill(dda.depth, dda.exitDepth(), -kSkyHeight, isWall ? tile.top : tile.floor, ink);
        if (!isWall && !tile.openToSky) section.fill(dda.depth, dda.exitDepth(), tile.ceiling, tile.top, ink);
        if (step != probe.step) return;
        const auto floor = static_cast<float>(tile.floor);
        const auto top = static_cast<float>(tile.top);
        if (isWall) return pen.write(left, 1, Align::Left, inks.faint, "wall, top {:.3g}", top);
        if (tile.openToSky) return pen.write(left, 1, Align::Left, inks.faint, "floor {:.3g}, sky", floor);
        pen.write(left, 1, Align::Left, inks.faint, "floor {:.3g}, ceiling {:.3g}, top {:.3g}", floor,
                  static_cast<float>(tile.ceiling), top);
    });
    fillRect(pen.frame, bar, inks.dark);
    seen.forEachSpan(scene, SpanMarker{pen, section, seen.view, bar});
    const Pixel eye = section.pixelAt(0, seen.view.eyeHeight);
    fillRect(pen.frame, grown({eye.x, eye.y, 1, 1}, pen.scale + 1), inks.text);
}

}  // namespace castellan
