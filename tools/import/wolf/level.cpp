#include "tools/import/importers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "game/content/map_keys.hpp"
#include "tools/import/map_draft.hpp"
#include "tools/import/wolf/codes.hpp"
#include "tools/import/wolf/rooms.hpp"

namespace castellan {
namespace {

constexpr int kExitSwitch = 21;
constexpr int kFirstDoor = 90;
constexpr int kLastDoor = 101;
constexpr int kAmbushFloor = 106;
constexpr int kSecretExitFloor = 107;

constexpr int kFirstStart = 19;
constexpr int kFirstArrow = 90;
constexpr int kPushwall = 98;
constexpr int kVictory = 99;

constexpr auto kMusic = keyList("march", "depths", "foundry");

/// Gives each distinct legend entry a character: the built-in one if there is one, else a free one that suits it.
class Symbols {
public:
    explicit Symbols(MapDraft& draft) : draft_(draft) {}

    std::string forEntry(const std::string& entry, const std::string& liked) {
        std::string& symbol = byEntry_[entry];
        if (!symbol.empty()) return symbol;
        for (const char c : liked + "abcdfhijklmnoqrtuwyzABCEFHIJKLMNOQRTUVWYZ!%&*+-:;?_|~") {
            if (kReserved.find(c) == std::string_view::npos && draft_.legend.try_emplace({c}, entry).second)
                return symbol = c;
        }
        symbol = toUtf8(nextAccented_++);
        draft_.legend[symbol] = entry;
        return symbol;
    }

private:
    static constexpr std::string_view kReserved = "@DGSPXgs$ev";

    MapDraft& draft_;
    char32_t nextAccented_ = U'À';
    std::map<std::string, std::string> byEntry_{{"", "."},
                                                {R"("thing": "gold-key")", "g"},
                                                {R"("thing": "silver-key")", "s"},
                                                {R"("thing": "coins")", "$"},
                                                {R"("turn": "east")", ">"},
                                                {R"("turn": "west")", "<"},
                                                {R"("turn": "north")", "^"},
                                                {R"("turn": "south")", "v"}};
};

class Conversion {
public:
    explicit Conversion(const WolfLevel& level) : level_(level), symbols_(draft_) {}

    ImportedMap run(int index) {
        const Rect all = rectOf(level_.structure.size());
        draft_.name = level_.name.empty() ? fmt::format("Level {}", index + 1) : level_.name;
        draft_.members = {fmt::format(R"("music": "{}")", kMusic[index % kMusic.size()]),
                          R"("lighting": {"ambient": 0.8, "fog": 40})"};
        draft_.cells = Grid<std::string>(all.size());
        nameWalls();
        Grid<std::uint8_t> open(all.size());
        Grid<RoomCell> rooms(all.size());
        forEachCell(all, [&](Cell cell) {
            open[cell] = isFloor(cell);
            rooms[cell] = {isFloor(cell) || level_.objects[cell] == kPushwall,
                           isWall(cell) ? wolfWall(codeAt(cell)).name : ""};
            draft_.cells[cell] = isFloor(cell) ? floorSymbol(cell) : isDoor(cell) ? doorSymbol(cell) : wallSymbol(cell);
            addLooseObject(cell);
        });
        draft_.members.push_back(furnishRooms(rooms));
        if (!hasStart_) addStart(draft_, std::nullopt, open);
        const std::string summary = fmt::format("\"{}\", {} x {}", draft_.name, all.width, all.height);
        return finish(std::move(draft_), summary);
    }

private:
    int codeAt(Cell cell) const { return level_.structure.contains(cell) ? level_.structure[cell] : 1; }
    bool isFloor(Cell cell) const { return codeAt(cell) == 0 || codeAt(cell) >= kAmbushFloor; }
    bool isDoor(Cell cell) const { return codeAt(cell) >= kFirstDoor && codeAt(cell) <= kLastDoor; }
    bool isWall(Cell cell) const { return !isFloor(cell) && !isDoor(cell); }
    static std::string wallEntry(std::string_view texture) { return fmt::format(R"("wall": "{}")", texture); }

    /// The commonest wall is #, and the next are digits.
    void nameWalls() {
        std::map<std::string_view, int> uses;
        forEachCell(rectOf(level_.structure.size()), [&](Cell cell) {
            if (isWall(cell) && exitAt(cell) == Exit::None) ++uses[wolfWall(codeAt(cell)).name];
        });
        std::vector<std::pair<std::string_view, int>> ranked(uses.begin(), uses.end());
        std::stable_sort(ranked.begin(), ranked.end(),
                         [](const auto& a, const auto& b) { return a.second > b.second; });
        for (const auto& wall : ranked) symbols_.forEntry(wallEntry(wall.first), "#123456789ABCEFHIJKLMNOQRTUVWYZ");
    }

    /// The original lines its lifts with the switch's wall, which works only from the east or west.
    Exit exitAt(Cell cell) const {
        if (codeAt(cell) != kExitSwitch) return Exit::None;
        Exit exit = Exit::None;
        for (const Cell from : {cell + stepOf(Face::East), cell + stepOf(Face::West)}) {
            if (isFloor(from) && exit != Exit::Normal)
                exit = codeAt(from) == kSecretExitFloor ? Exit::Secret : Exit::Normal;
        }
        return exit;
    }

    std::string_view reported(const StandIn& standIn) {
        if (!standIn.original.empty()) ++draft_.tallies[fmt::format("{} became {}", standIn.original, standIn.name)];
        return standIn.name;
    }

    std::string thingEntry(const StandIn& standIn) {
        return fmt::format(R"("thing": "{}"{})", reported(standIn), standIn.madeSolid ? R"(, "solid": true)" : "");
    }

    std::string wallSymbol(Cell cell) {
        const std::string entry = wallEntry(reported(wolfWall(codeAt(cell))));
        if (level_.objects[cell] == kPushwall) {
            return matchesNeighbour(cell) ? "P" : symbols_.forEntry(entry + R"(, "push": true)", "pq");
        }
        if (exitAt(cell) == Exit::Secret) return symbols_.forEntry(R"("wall": "exit-switch", "exit": "secret")", "x");
        return exitAt(cell) == Exit::Normal ? "X" : symbols_.forEntry(entry, "");
    }

    /// Whether the built-in P would copy the very texture that this pushwall has.
    bool matchesNeighbour(Cell cell) const {
        for (const Face face : kFaces) {
            const Cell next = cell + stepOf(face);
            if (!level_.objects.contains(next) || !isWall(next) || level_.objects[next] == kPushwall) continue;
            if (exitAt(next) == Exit::None) return wolfWall(codeAt(next)).name == wolfWall(codeAt(cell)).name;
        }
        return false;
    }

    std::string doorSymbol(Cell cell) {
        const int lock = (codeAt(cell) - kFirstDoor) / 2;
        if (lock == 3 || lock == 4) ++draft_.tallies["door with a spare lock became unlocked"];
        return lock == 1 ? "G" : lock == 2 ? "S" : "D";
    }

    std::string floorSymbol(Cell cell) {
        const int code = level_.objects[cell];
        if (code >= kFirstStart && code < kFirstStart + 4 && !hasStart_) {
            hasStart_ = true;
            const Face facing = kFaces[code - kFirstStart];
            if (facing != Face::East)
                draft_.legend["@"] = fmt::format(R"("start": true, "angle": "{}")", nameOf(facing));
            return "@";
        }
        if (code >= kFirstArrow && code < kFirstArrow + 8) {
            return symbols_.forEntry(angleMember("turn", -45 * (code - kFirstArrow)), "/`',");
        }
        if (code == kVictory) return symbols_.forEntry(R"("exit": true)", "!");
        if (const std::optional<StandIn> object = wolfObject(code)) {
            return symbols_.forEntry(thingEntry(*object), std::string(object->name.substr(0, object->name.find('-'))));
        }
        if (code != 0 && !wolfEnemy(code)) ++draft_.tallies[fmt::format("left out object {}", code)];
        return ".";
    }

    /// What the grid has no room for: enemies, with all their variety, and things in doorways.
    void addLooseObject(Cell cell) {
        const int code = level_.objects[cell];
        const std::string position = ", " + positionMembers({cell.x + 0.5, cell.y + 0.5});
        if (const std::optional<WolfEnemy> enemy = wolfEnemy(code)) {
            std::string entry =
                thingEntry(enemy->kind) + position + fmt::format(R"(, "angle": "{}")", nameOf(enemy->facing));
            if (enemy->patrols) entry += R"(, "patrol": true)";
            if (!enemy->patrols && codeAt(cell) == kAmbushFloor) entry += R"(, "ambush": true)";
            if (enemy->lowestDifficulty != Difficulty::Easy) {
                entry +=
                    fmt::format(R"(, "difficulty": "{}")", kDifficultyNames[static_cast<int>(enemy->lowestDifficulty)]);
            }
            draft_.things.push_back(entry);
        } else if (const std::optional<StandIn> object = wolfObject(code); object && !isFloor(cell)) {
            draft_.things.push_back(thingEntry(*object) + position);
        } else if (code != 0 && !isFloor(cell) && (code != kPushwall || isDoor(cell))) {
            ++draft_.tallies[fmt::format("left out object {}, in a wall or door", code)];
        }
    }

    const WolfLevel& level_;
    MapDraft draft_;
    Symbols symbols_;
    bool hasStart_ = false;
};

}  // namespace

ImportedMap convertWolfLevel(const WolfLevel& level, int index) {
    return Conversion(level).run(index);
}

}  // namespace castellan
