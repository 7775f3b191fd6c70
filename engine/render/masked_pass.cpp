#include "engine/render/passes.hpp"

namespace castellan {
namespace {

template <class Real>
class MaskedPainter {
public:
    MaskedPainter(const FrameJob& job, const Fan<Real>& fan, PropLayer* props, Strip& strip, ShadedColumns& shaded)
        : job_(job), fan_(fan), props_(props), strip_(strip), shaded_(shaded) {}

    void drawGratesBehind(Fixed depth, ColumnSet among) {
        const std::span<WallPatch> grates = strip_.grates.all();
        for (auto grate = grates.rbegin(); grate != grates.rend(); ++grate) {
            if ((grate->columns & among) == 0) continue;
            const ColumnSet columns = grate->columns & among & ~fan_.meetingBefore(grate->boundary, depth);
            if (columns == 0) continue;
            grate->columns ^= columns;
            drawGrate(job_, fan_, strip_, *grate, columns, shaded_);
            putPropsBack(fan_.inverseDepthsOn(grate->boundary), grate->rows, columns);
        }
    }

    void drawBillboard(const Billboard& billboard) {
        const ColumnSet columns =
            columnsFrom(billboard.columns.first - strip_.left, billboard.columns.end - strip_.left);
        if (columns == 0) return;
        Outline shown;
        shown.fill({billboard.rows.first, billboard.rows.end});
        drawUnhidden(billboard, shown, columns, 0);
    }

private:
    /// Takes from `shown` what is in front of the billboard, from one of the strip's patches on, and draws the rest.
    void drawUnhidden(const Billboard& billboard, Outline& shown, ColumnSet columns, std::size_t firstPatch) {
        const std::span<const WallPatch> walls = strip_.walls.all();
        const std::span<const PlanePatch> planes = strip_.planes.all();
        std::size_t index = firstPatch;
        const auto hideBehind = [&](const Patch& patch, ColumnSet inFront, RowRange within) {
            if (inFront == 0) return;
            Outline under;
            const Hidden hidden = job_.kernels.hide(shown, inFront, patch.rows, within, under);
            if (hidden.parted != 0) drawUnhidden(billboard, under, hidden.parted, index + 1);
            columns ^= inFront ^ hidden.remaining;
        };
        const auto endingInFront = [&](const Patch& patch) {
            return fan_.meetingBefore(patch.boundary, billboard.depth);
        };
        for (; index < walls.size() && columns != 0; ++index) {
            const WallPatch& wall = walls[index];
            if ((wall.columns & columns) != 0)
                hideBehind(wall, wall.columns & columns & endingInFront(wall), {0, Outline::kLastRow});
        }
        for (; index < walls.size() + planes.size() && columns != 0; ++index) {
            const PlanePatch& plane = planes[index - walls.size()];
            if ((plane.columns & columns) == 0) continue;
            const int asDeep = job_.horizon.rowOf(plane.height, billboard.scale);
            const RowRange nearer =
                plane.kind == PlaneKind::Ceiling ? RowRange{0, asDeep} : RowRange{asDeep, Outline::kLastRow};
            if (nearer.first >= billboard.rows.end || nearer.end <= billboard.rows.first) continue;
            hideBehind(
                plane,
                plane.columns & columns & (continues(plane, *billboard.standsIn) ? endingInFront(plane) : columns),
                nearer);
        }
        if (columns == 0) return;
        drawGratesBehind(billboard.depth, columns);
        SpriteJob sprite{{job_.canvasOf(strip_), columns, &shown, billboard.image},
                         billboard.rows,
                         job_.scene.shades->row(billboard.shade)};
        forEachColumn(columns,
                      [&](int column) { sprite.us[column] = billboard.columns.texelAt(strip_.left + column); });
        job_.kernels.drawSprite(sprite);
        putPropsBack({1 / static_cast<float>(billboard.depth), 0, 0}, shown, columns);
    }

    void putPropsBack(Gradient inFrontOf, const Outline& rows, ColumnSet columns) const {
        if (props_ != nullptr) job_.kernels.showProps(props_->against(inFrontOf, rows, columns), job_.canvasOf(strip_));
    }

    const FrameJob& job_;
    const Fan<Real>& fan_;
    PropLayer* props_;
    Strip& strip_;
    ShadedColumns& shaded_;
};

}  // namespace

template <class Real>
void drawMasked(const FrameJob& job, const Fan<Real>& fan, std::span<const Billboard> billboards, PropLayer* props,
                Strip& strip, ShadedColumns& shaded) {
    MaskedPainter<Real> painter(job, fan, props, strip, shaded);
    for (const Billboard& billboard : billboards) painter.drawBillboard(billboard);
    painter.drawGratesBehind(0, strip.columns);
}

template void drawMasked(const FrameJob&, const Fan<float>&, std::span<const Billboard>, PropLayer*, Strip&,
                         ShadedColumns&);
template void drawMasked(const FrameJob&, const Fan<Fixed>&, std::span<const Billboard>, PropLayer*, Strip&,
                         ShadedColumns&);

}  // namespace castellan
