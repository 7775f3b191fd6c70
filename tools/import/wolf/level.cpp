#include "tools/import/wolf/levels.hpp"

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
constexpr int kAmbushFloor = 106;
constexpr int kSecretExitFloor = 107;

constexpr int kFirstArrow = 90;
constexpr int kPushwall = 98;
constexpr int kVictory = 99;

constexpr auto kMusic = keyList("march", "depths", "foundry");

constexpr std::string_view kSendsVictory = R"(, "sends": "victory")";

int structureAt(const WolfLevel& level, Cell cell) {
    return level.structure.contains(cell) ? level.structure[cell] : 1;
}

/// The original lines its lifts with the switch's wall, which works only from the east or west.
Exit switchAt(const WolfLevel& level, Cell cell) {
    if (structureAt(level, cell) != kExitSwitch) return Exit::None;
    Exit exit = Exit::None;
    for (const Face face : {Face::East, Face::West}) {
        const int from = structureAt(level, cell + stepOf(face));
        if (isWolfFloor(from) && exit != Exit::Normal) exit = from == kSecretExitFloor ? Exit::Secret : Exit::Normal;
    }
    return exit;
}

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
    static constexpr std::string_view kReserved = "@Pgs$ev";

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
    Conversion(const WolfLevel& level, Edition edition, const WolfOriginals& originals)
        : level_(level),
          edition_(edition),
          facts_(wolfSlot(edition, level.slot)),
          originals_(originals),
          symbols_(draft_) {}

    ImportedMap run() {
        const Rect all = rectOf(level_.structure.size());
        draft_.name = level_.name.empty() ? fmt::format("Level {}", level_.slot + 1) : level_.name;
        draft_.cells = Grid<std::string>(all.size());
        nameWalls();
        Grid<std::uint8_t> open(all.size());
        forEachCell(all, [&](Cell cell) {
            open[cell] = isFloor(cell);
            draft_.cells[cell] = isFloor(cell) ? floorSymbol(cell) : isDoor(cell) ? doorSymbol(cell) : wallSymbol(cell);
        });
        forEachCell(all, [&](Cell cell) { addLooseObject(cell); });
        addMembers();
        if (!start_) addStart(draft_, std::nullopt, open);
        const std::string summary = fmt::format("\"{}\", {} x {}", draft_.name, all.width, all.height);
        return finish(std::move(draft_), summary);
    }

private:
    int codeAt(Cell cell) const { return structureAt(level_, cell); }
    bool isFloor(Cell cell) const { return isWolfFloor(codeAt(cell)); }
    bool isDoor(Cell cell) const { return codeAt(cell) >= kFirstWolfDoor && codeAt(cell) <= kLastWolfDoor; }
    bool isWall(Cell cell) const { return !isFloor(cell) && !isDoor(cell); }
    bool isOriginal(Cell cell) const { return originals_.cells.contains(codeAt(cell)); }
    bool hasOriginalArt() const { return !originals_.cells.empty(); }

    std::string wallEntry(Cell cell) const {
        if (isOriginal(cell)) return originals_.cells.at(codeAt(cell));
        return fmt::format(R"("wall": "{}")", wolfWall(codeAt(cell)).name);
    }

    void addMembers() {
        std::vector<std::string>& members = draft_.members;
        if (facts_.parSeconds > 0) members.push_back(fmt::format(R"("par": {})", facts_.parSeconds));
        if (facts_.beginsEpisode)
            members.emplace_back(R"("kit": {"weapons": ["blade", "pistol"], "ammo": 8, "health": 100})");
        if (endsByVictory_) members.emplace_back(R"("ends-on": "victory")");
        if (needsSpear_) {
            members.emplace_back(R"("definitions": {"spear": {"type": "item", "title": "Spear of Destiny",
                                    "sprite": "crown", "sound": "pickup-treasure"}})");
        }
        if (hasOriginalArt()) return members.push_back(originals_.levelMembers.at(level_.slot));

        members.push_back(fmt::format(R"("music": "{}")", kMusic[level_.slot % kMusic.size()]));
        members.emplace_back(R"("lighting": {"ambient": 0.8, "fog": 40})");
        Grid<RoomCell> rooms(level_.structure.size());
        forEachCell(rectOf(rooms.size()), [&](Cell cell) {
            rooms[cell] = {isFloor(cell) || level_.objects[cell] == kPushwall,
                           isWall(cell) ? wolfWall(codeAt(cell)).name : ""};
        });
        members.push_back(furnishRooms(rooms));
    }

    /// The commonest wall is #, and the next are digits.
    void nameWalls() {
        std::map<std::string, int> uses;
        forEachCell(rectOf(level_.structure.size()), [&](Cell cell) {
            if (isWall(cell) && exitAt(cell) == Exit::None) ++uses[wallEntry(cell)];
        });
        std::vector<std::pair<std::string, int>> ranked(uses.begin(), uses.end());
        std::stable_sort(ranked.begin(), ranked.end(),
                         [](const auto& a, const auto& b) { return a.second > b.second; });
        for (const auto& wall : ranked) symbols_.forEntry(wall.first, "#123456789ABCEFHIJKLMNOQRTUVWYZ");
    }

    /// Either kind of lift leaves a secret level by the same way.
    Exit exitAt(Cell cell) const {
        const Exit exit = switchAt(level_, cell);
        return exit == Exit::Secret && facts_.isSecret ? Exit::Normal : exit;
    }

    /// Where the rest of a level has the original's art, every stand-in is worth a note.
    void report(std::string_view original, const StandIn& standIn) {
        if (standIn.unlike || hasOriginalArt()) ++draft_.tallies[fmt::format("{} became {}", original, standIn.name)];
    }

    std::string thingEntry(std::string_view name, const StandIn& standIn) {
        if (originals_.things.contains(name)) return fmt::format(R"("thing": "{}")", name);
        report(name, standIn);
        return fmt::format(R"("thing": "{}"{})", standIn.name, standIn.madeSolid ? R"(, "solid": true)" : "");
    }

    std::string objectEntry(int code, const WolfObject& object) {
        std::string entry = thingEntry(object.name, object.standIn);
        if (code != kWolfSpear) return entry;
        endsByVictory_ = true;
        needsSpear_ = !originals_.things.contains(object.name);
        return entry.append(kSendsVictory);
    }

    std::string wallSymbol(Cell cell) {
        if (!isOriginal(cell))
            report(hasOriginalArt() ? "missing wall" : "wall of another game", wolfWall(codeAt(cell)));
        const std::string entry = wallEntry(cell);
        if (level_.objects[cell] == kPushwall) {
            return matchesNeighbour(cell) ? "P" : symbols_.forEntry(entry + R"(, "push": true)", "pq");
        }
        if (exitAt(cell) == Exit::Secret) {
            return symbols_.forEntry((isOriginal(cell) ? entry : R"("wall": "exit-switch")") + R"(, "exit": "secret")",
                                     "x");
        }
        if (exitAt(cell) == Exit::None) return symbols_.forEntry(entry, "");
        return isOriginal(cell) ? symbols_.forEntry(entry + R"(, "exit": true)", "X") : "X";
    }

    /// Whether the built-in P would copy the very texture that this pushwall has.
    bool matchesNeighbour(Cell cell) const {
        for (const Face face : kFaces) {
            const Cell next = cell + stepOf(face);
            if (!level_.objects.contains(next) || !isWall(next) || level_.objects[next] == kPushwall) continue;
            if (exitAt(next) == Exit::None) return wallEntry(next) == wallEntry(cell);
        }
        return false;
    }

    std::string doorSymbol(Cell cell) {
        using Lock = WolfDoor::Lock;
        const auto [lock, crossedEastWest] = wolfDoor(codeAt(cell));
        if (lock == Lock::Third || lock == Lock::Fourth) ++draft_.tallies["door with a spare lock became unlocked"];
        if (!isOriginal(cell)) return lock == Lock::Gold ? "G" : lock == Lock::Silver ? "S" : "D";
        const std::string& entry = originals_.cells.at(codeAt(cell));
        if (lock == Lock::Gold) return symbols_.forEntry(entry + R"(, "key": "gold")", "GY");
        if (lock == Lock::Silver) return symbols_.forEntry(entry + R"(, "key": "silver")", "SZ");
        return symbols_.forEntry(entry, lock != Lock::None ? "LM" : crossedEastWest ? "|" : "-");
    }

    std::string floorSymbol(Cell cell) {
        const int code = level_.objects[cell];
        if (isWolfStart(code) && !start_) {
            start_ = cell;
            const Face facing = kFaces[code - kFirstWolfStart];
            if (facing != Face::East)
                draft_.legend["@"] = fmt::format(R"("start": true, "angle": "{}")", nameOf(facing));
            return "@";
        }
        if (code >= kFirstArrow && code < kFirstArrow + 8) {
            return symbols_.forEntry(angleMember("turn", -45 * (code - kFirstArrow)), "/`',");
        }
        if (code == kVictory) return symbols_.forEntry(R"("exit": true)", "!");
        if (const std::optional<WolfObject> object = wolfObject(code, edition_)) {
            const std::string_view name = hasOriginalArt() ? object->name : object->standIn.name;
            return symbols_.forEntry(objectEntry(code, *object), std::string(name.substr(0, name.find('-'))));
        }
        if (code != 0 && !wolfEnemy(code)) ++draft_.tallies[fmt::format("left out object {}", code)];
        return ".";
    }

    Face towardStart(Cell from) const {
        return start_ ? nearestFace(Angle::toward(centreOf(*start_) - centreOf(from))) : Face::South;
    }

    /// What the grid has no room for: enemies, with all their variety, and things in doorways.
    void addLooseObject(Cell cell) {
        const int code = level_.objects[cell];
        const std::string position = ", " + positionMembers({cell.x + 0.5, cell.y + 0.5});
        if (const std::optional<WolfEnemy> enemy = wolfEnemy(code)) {
            const Face facing = enemy->facing.value_or(towardStart(cell));
            std::string entry =
                thingEntry(enemy->name, enemy->standIn) + position + fmt::format(R"(, "angle": "{}")", nameOf(facing));
            if (enemy->endsLevel) {
                endsByVictory_ = true;
                entry += kSendsVictory;
                if (!originals_.things.contains(enemy->name)) entry += R"(, "drops": "nothing")";
            }
            if (enemy->patrols) entry += R"(, "patrol": true)";
            if (!enemy->patrols && codeAt(cell) == kAmbushFloor) entry += R"(, "ambush": true)";
            if (enemy->lowestDifficulty != Difficulty::Easy) {
                entry +=
                    fmt::format(R"(, "difficulty": "{}")", kDifficultyNames[static_cast<int>(enemy->lowestDifficulty)]);
            }
            draft_.things.push_back(entry);
        } else if (const std::optional<WolfObject> object = wolfObject(code, edition_); object && !isFloor(cell)) {
            draft_.things.push_back(objectEntry(code, *object) + position);
        } else if (code != 0 && !isFloor(cell) && (code != kPushwall || isDoor(cell))) {
            ++draft_.tallies[fmt::format("left out object {}, in a wall or door", code)];
        }
    }

    const WolfLevel& level_;
    Edition edition_;
    WolfSlot facts_;
    const WolfOriginals& originals_;
    MapDraft draft_;
    Symbols symbols_;
    std::optional<Cell> start_;
    bool endsByVictory_ = false;
    bool needsSpear_ = false;  ///< We have no such item of our own.
};

}  // namespace

bool isWolfFloor(int code) {
    return code == 0 || code >= kAmbushFloor;
}

bool hasSecretExit(const WolfLevel& level) {
    bool found = false;
    forEachCell(rectOf(level.structure.size()), [&](Cell cell) { found |= switchAt(level, cell) == Exit::Secret; });
    return found;
}

ImportedMap convertWolfLevel(const WolfLevel& level, Edition edition, const WolfOriginals& originals) {
    return Conversion(level, edition, originals).run();
}

}  // namespace castellan
