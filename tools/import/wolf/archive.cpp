#include "tools/import/wolf/archive.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/file_system.hpp"
#include "engine/core/text.hpp"
#include "game/content/map_reader.hpp"
#include "tools/import/map_draft.hpp"
#include "tools/import/wolf/bytes.hpp"

namespace castellan {
namespace {

using PlaneWords = std::vector<std::uint16_t>;

constexpr std::size_t kLevelSlots = 100;
constexpr std::size_t kNameBytes = 16;
constexpr std::uint32_t kNearCopy = 0xA7;
constexpr std::uint32_t kFarCopy = 0xA8;

PlaneWords undoCarmack(Bytes in) {
    const std::size_t size = in.word() / 2;
    PlaneWords out;
    while (out.size() < size) {
        const std::uint32_t count = in.byte();
        const std::uint32_t tag = in.byte();
        if (tag != kNearCopy && tag != kFarCopy) {
            out.push_back(static_cast<std::uint16_t>(count | tag << 8));
        } else if (count == 0) {
            out.push_back(static_cast<std::uint16_t>(in.byte() | tag << 8));
        } else {
            const std::size_t start = tag == kNearCopy ? out.size() - in.byte() : in.word();
            if (start >= out.size()) damaged("it copies from outside its own data");
            // One word at a time, since a copy may overlap itself.
            for (std::size_t i = 0; i < count; ++i) out.push_back(out[start + i]);
        }
    }
    return out;
}

Grid<std::uint16_t> undoRuns(const PlaneWords& in, std::uint32_t runTag, Size size) {
    const auto cellCount = static_cast<std::size_t>(size.width) * size.height;
    if (in.empty() || in.front() != 2 * cellCount) damaged("a plane is not the size of the level");
    PlaneWords out;
    for (std::size_t i = 1; out.size() < cellCount;) {
        const bool isRun = i < in.size() && in[i] == runTag;
        if (i + (isRun ? 2 : 0) >= in.size()) damaged("a plane ends early");
        out.insert(out.end(), isRun ? in[i + 1] : 1, in[isRun ? i + 2 : i]);
        i += isRun ? 3 : 1;
    }
    if (out.size() > cellCount) damaged("a plane runs past the end of the level");
    Grid<std::uint16_t> plane(size);
    std::copy(out.begin(), out.end(), plane.values().begin());
    return plane;
}

WolfLevel decodeLevel(std::string_view gameMaps, std::size_t offset, std::uint32_t runTag) {
    Bytes header = bytesFrom(gameMaps, offset);
    const std::uint32_t starts[] = {header.doubleWord(), header.doubleWord(), header.doubleWord()};
    const std::uint32_t lengths[] = {header.word(), header.word(), header.word()};
    const Vec2<std::uint32_t> sides{header.word(), header.word()};
    const std::string_view name = header.take(kNameBytes);
    const auto plane = [&](int index) {
        const PlaneWords runs = undoCarmack({bytesFrom(gameMaps, starts[index]).take(lengths[index])});
        return undoRuns(runs, runTag, gridSize(sides.x, sides.y));
    };
    return {std::string(name.substr(0, name.find('\0'))), plane(0), plane(1)};
}

}  // namespace

Path findMapHead(const Path& gameMaps) {
    const std::string wanted = "MAPHEAD" + gameMaps.extension().string();
    for (const std::string& file : filesMatching(gameMaps.parent_path() / "*")) {
        if (lowerCase(Path(file).filename().string()) == lowerCase(wanted)) return file;
    }
    throw InputError(Code::MissingFile, fmt::format("there is no {} beside it; copy it from the same game", wanted));
}

std::vector<WolfLevel> decodeWolfLevels(std::string_view mapHead, std::string_view gameMaps) {
    if (!gameMaps.starts_with(kGameMapsSignature)) {
        damaged(fmt::format("it does not start with \"{}\", as Wolfenstein 3D's GAMEMAPS does", kGameMapsSignature));
    }
    if (mapHead.size() < 2 + 4 * kLevelSlots) {
        damaged("the MAPHEAD beside it is cut off");
    }
    Bytes head{mapHead};
    const std::uint32_t runTag = head.word();
    std::vector<WolfLevel> levels;
    for (std::size_t number = 1; number <= kLevelSlots; ++number) {
        const std::uint32_t offset = head.doubleWord();
        if (offset == 0 || offset == UINT32_MAX) continue;
        try {
            levels.push_back(decodeLevel(gameMaps, offset, runTag));
            levels.back().slot = static_cast<int>(number) - 1;
        } catch (const InputError& error) {
            damaged(fmt::format("level {} is damaged ({}); GAMEMAPS and MAPHEAD must be whole, and from the same game",
                                number, error.what()));
        }
    }
    if (levels.empty()) damaged("the MAPHEAD beside it lists no levels");
    return levels;
}

}  // namespace castellan
