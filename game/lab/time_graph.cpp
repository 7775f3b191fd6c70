#include <numeric>

#include "game/lab/panels.hpp"

namespace castellan {
namespace {

constexpr int kBarRows = 3;

double total(const StageMilliseconds& times) {
    return std::accumulate(times.begin(), times.end(), 0.0);
}

/// The median, so that one slow frame does not flatten the graph.
double usualMilliseconds(const TimeHistory& history, int renderer) {
    std::array<double, TimeHistory::kLength> totals{};
    auto* end = totals.begin();
    for (const auto& frame : history.frames) {
        if (total(frame[renderer]) > 0) *end++ = total(frame[renderer]);
    }
    auto* middle = totals.begin() + (end - totals.begin()) / 2;
    std::nth_element(totals.begin(), middle, end);
    return *middle;
}

void drawBars(const Pen& pen, int firstRow, const TimeHistory& history, int renderer, double fullMilliseconds) {
    const Rect area =
        pen.onFrame({Pen::kMargin, pen.rowTop(firstRow), TimeHistory::kLength, kBarRows * pen.font.lineHeight() - 1});
    fillRect(pen.frame, {area.x, area.bottom(), area.width, pen.scale}, pen.inks.line);
    for (int age = 0; age < TimeHistory::kLength; ++age) {
        const StageMilliseconds& times = history.frames[(history.next + age) % TimeHistory::kLength][renderer];
        double sum = 0;
        int top = area.bottom();
        for (std::size_t stage = 0; stage < times.size(); ++stage) {
            sum += times[stage];
            const int bottom = top;
            top = area.bottom() - static_cast<int>(std::min(1.0, sum / fullMilliseconds) * area.height);
            fillRect(pen.frame, {area.x + age * pen.scale, top, pen.scale, bottom - top}, pen.inks.stages[stage]);
        }
    }
}

}  // namespace

void drawTimeGraph(const Pen& pen, const TimeHistory& history) {
    for (int renderer = 0; renderer < 2; ++renderer) {
        const double usual = usualMilliseconds(history, renderer);
        double fullMilliseconds = 0.05;
        while (fullMilliseconds < 1.4 * usual) fullMilliseconds *= 2;
        const int row = renderer * (kBarRows + 1);
        pen.write(Pen::kMargin + 1, row, Align::Left, pen.inks.text, "{}  {:.3f} ms", renderer == 0 ? "fast" : "plain",
                  usual);
        pen.write(kPanelWidth - Pen::kMargin - 1, row, Align::Right, pen.inks.faint, "top {:g} ms", fullMilliseconds);
        drawBars(pen, row + 1, history, renderer, fullMilliseconds);
    }
    for (int stage = 0; stage < static_cast<int>(kStageNames.size()); ++stage) {
        const int x = Pen::kMargin + 1 + stage % 3 * 64;
        const int row = 2 * (kBarRows + 1) + stage / 3;
        fillRect(pen.frame, pen.onFrame({x, pen.rowTop(row) + 3, 6, 6}), pen.inks.stages[stage]);
        pen.write(x + 9, row, Align::Left, pen.inks.faint, "{}", kStageNames[stage]);
    }
}

}  // namespace castellan
