#include "tools/editor/panels/reports.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "game/content/map_reader.hpp"
#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {
namespace {

constexpr int kMostListed = 200;

/// The camera stands back from the cell, on its most open side, and looks at it.
void goTo(Session& session, Cell cell) {
    if (!session.document().contains(cell) || session.preview().loaded() == nullptr) return;
    session.sought = session.tools.focus = cell;
    ++session.tools.inspections;
    const Level& level = *session.preview().loaded()->level;
    const auto room = [&](Face face) {
        int cells = 0;
        while (cells < 2 && level.map[cell + stepOf(face) * (cells + 1)].isClear()) ++cells;
        return cells;
    };
    const Face side = std::ranges::max(kFaces, {}, room);
    if (room(side) > 0) session.camera = {centreOf(cell + stepOf(side) * room(side)), angleOf(opposite(side))};
}

std::string describeIn(const Problem& problem, const Path& map) {
    const Place& place = problem.place;
    if (place.file.empty()) return problem.message;
    const std::string file = place.file == map.string() ? "" : Path(place.file).filename().string() + ", ";
    return fmt::format("{}line {}, column {}: {}", file, place.line, place.column, problem.message);
}

}  // namespace

void showProblems(Session& session) {
    const CheckResults& results = session.preview().results();
    if (results.problems.empty()) {
        if (!session.preview().hasChecked(session.document())) return showText("Checking...", kMuted);
        return showWrapped(fmt::format("No problems. The way out is {} cells long.", std::ssize(results.route) - 1),
                           kGoodInk);
    }
    for (int row = 0; row < std::min<int>(kMostListed, std::ssize(results.problems)); ++row) {
        const Problem& problem = results.problems[row];
        const bool isFault = isError(problem.code);
        const std::string text = (isFault ? "error: " : "warning: ") + describeIn(problem, session.document().file());
        if (clickableRow(row, text, isFault ? kErrorInk : kAccent) && problem.cell) goTo(session, *problem.cell);
    }
    if (results.problems.size() > kMostListed)
        showText(fmt::format("and {} more", results.problems.size() - kMostListed), kMuted);
}

void showStatus(Session& session, std::string_view toolTip) {
    const Document& document = session.document();
    const std::optional<Cell> cell = session.hovered;
    showText(cell && document.contains(*cell)
                 ? fmt::format("({}, {}) {}", cell->x, cell->y, nameOf(document[*cell]).substr(0, 18))
                 : fmt::format("{} x {}", document.size().width, document.size().height));
    const PreviewLevel* preview = session.preview().loaded();
    if (cell && preview != nullptr && !preview->level->map.isLevel && preview->level->cells.contains(*cell)) {
        const Tile& tile = preview->level->map[*cell];
        ImGui::SameLine(0, 0);
        showText(tile.shape == Shape::Wall ? ", top " + heightText(tile.top)
                                           : fmt::format(", {} to {}", heightText(tile.floor),
                                                         tile.openToSky ? "sky" : heightText(tile.ceiling)));
    }
    ImGui::SameLine(std::max(scaled(218), ImGui::GetItemRectMax().x + scaled(12)));
    showText(session.status().empty() ? toolTip : session.status(), session.status().empty() ? kMuted : kAccent);
}

void showOutlineTip(Session& session, Rect outline) {
    std::string tip = fmt::format("{} x {}", outline.width, outline.height);
    if (const std::optional<Flight> flight = session.tools.flight()) {
        const Fixed foot = session.preview().loaded()->level->map[flight->foot].floor;
        tip += fmt::format(", up to the {} from {} to {}", castellan::nameOf(flight->up), heightText(foot),
                           heightText(foot + kHighestStep * std::min(flight->steps(), kGridLimit)));
    }
    ImGui::SetTooltip("%s", tip.c_str());
}

void showBrokenText(Session& session) {
    constexpr int kLinesAround = 6;
    constexpr int kColumnsBefore = 50;
    constexpr int kColumnsShown = 120;
    const Problems& problems = session.preview().results().problems;
    if (problems.empty() || !session.preview().hasChecked(session.document())) return;
    ImGui::SetCursorPos({scaled(12), scaled(12)});
    ImGui::BeginGroup();
    showWrapped(
        "This file cannot be edited as it stands, and will not be overwritten. Mend it in a text editor and "
        "save: it opens here at once.");
    ImGui::Spacing();
    const Place& place = problems.front().place;
    const int firstColumn = std::max(1, place.column - kColumnsBefore);
    std::string_view rest = session.document().text();
    for (int line = 1; !rest.empty() && line <= place.line + kLinesAround; ++line) {
        std::string_view text = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(rest.size(), text.size() + 1));
        if (line < place.line - kLinesAround) continue;
        std::string shown;
        for (int column = 1; !text.empty() && column < firstColumn + kColumnsShown;) {
            const char32_t character = takeCodePoint(text);
            if (character != 0xFEFF && column++ >= firstColumn) shown += character < ' ' ? " " : toUtf8(character);
        }
        showText(fmt::format("{:>5}  {}", line, shown), line == place.line ? kPlain : kMuted);
        if (line == place.line) showText(fmt::format("{:>{}}", '^', 8 + place.column - firstColumn), kErrorInk);
    }
    ImGui::EndGroup();
}

}  // namespace castellan::editor
