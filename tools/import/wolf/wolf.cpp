#include "tools/import/importers.hpp"

#include <fmt/core.h>

#include "game/content/map_format.hpp"
#include "game/content/map_reader.hpp"
#include "tools/import/wolf/bundle_draft.hpp"
#include "tools/import/wolf/codes.hpp"

namespace castellan {
namespace {

constexpr std::string_view kSharedFile = "definitions.json";
constexpr std::string_view kPaletteFile = "palette.hex";

/// Ours, and the original's that take their place.
constexpr std::string_view kGameSounds = R"(
    "door-open": "$door-open", "door-close": "$door-close", "pushwall": "$pushwall", "locked": "$no-way",
    "exit": "$level-done", "player-pain": "$player-pain", "player-death": "$player-death", "secret": "nothing",
    "empty": "nothing", "step-left": "nothing", "step-right": "nothing")";

std::string hexOf(Rgb colour) {
    return fmt::format("{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b);
}

/// The original's light faces look north and south, where ours are the dim ones.
struct WallPair {
    std::string northSouth;
    std::string eastWest;
};

std::optional<WallPair> addWallPair(BundleDraft& bundle, std::size_t page, const std::string& name) {
    const std::optional<IndexedImage>& light = bundle.copy.vswap.walls[page];
    const std::optional<IndexedImage>& dark = bundle.copy.vswap.walls[page + 1];
    if (!light || !dark) return std::nullopt;
    return WallPair{bundle.addImage(fmt::format("walls/{}.png", name), light->view()),
                    bundle.addImage(fmt::format("walls/{}-dark.png", name), dark->view())};
}

void addWallsAndDoors(BundleDraft& bundle) {
    const std::size_t firstDoorPage = bundle.copy.vswap.walls.size() - kWolfDoorPages;
    for (int code = 1; code < kFirstWolfDoor && 2 * static_cast<std::size_t>(code) <= firstDoorPage; ++code) {
        const std::optional<WallPair> wall =
            addWallPair(bundle, 2 * static_cast<std::size_t>(code - 1), fmt::format("{:02}", code));
        if (wall)
            bundle.originals.cells[code] =
                fmt::format(R"("wall": "{}", "dim": "{}")", wall->eastWest, wall->northSouth);
    }
    std::vector<WallPair> pairs;
    for (const char* name : {"door", "jamb", "door-lift", "door-locked"})
        pairs.push_back(addWallPair(bundle, firstDoorPage + 2 * pairs.size(), name).value_or(WallPair()));
    const WallPair& jamb = pairs[1];
    for (int code = kFirstWolfDoor; code <= kLastWolfDoor; ++code) {
        const WolfDoor door = wolfDoor(code);
        const WallPair& panel = pairs[door.lock == WolfDoor::Lock::None   ? 0
                                      : door.lock == WolfDoor::Lock::Lift ? 2
                                                                          : 3];
        bundle.originals.cells[code] =
            fmt::format(R"("door": "{}", "side": "{}", "dim": "{}")",
                        door.crossedEastWest ? panel.eastWest : panel.northSouth, jamb.eastWest, jamb.northSouth);
    }
}

void addLevelMembers(BundleDraft& bundle) {
    std::string& colours = bundle.import.texts[std::string(kPaletteFile)];
    for (const Rgb colour : bundle.palette.colours) colours += hexOf(colour) + '\n';
    for (const WolfLevel& level : bundle.copy.levels) {
        const WolfSlot facts = wolfSlot(bundle.copy.edition, level.slot);
        std::string& members = bundle.originals.levelMembers[level.slot] =
            fmt::format(R"("include": ["{}"], "palette": "{}", "floor": "#{}", "ceiling": "#{}")", kSharedFile,
                        kPaletteFile, hexOf(bundle.palette[kWolfFloorColour]), hexOf(bundle.palette[facts.ceiling]));
        if (const std::optional<std::string> song = addWolfSong(bundle, facts.song)) {
            members += fmt::format(R"(, "music": "{}")", *song);
        } else {
            bundle.import.notes.push_back(fmt::format("AUDIOT lacks the song of level {}", level.slot + 1));
        }
    }
}

void addSharedFile(BundleDraft& bundle) {
    const std::string text =
        fmt::format(R"({{"format": {}, "status-bar": {{{}}}, "sounds": {{{}}}, "definitions": {{{}}}}})", kMapFormat,
                    addWolfInterface(bundle), withWolfSounds(bundle, std::string(kGameSounds)), bundle.definitions);
    Problems problems;
    bundle.import.texts[std::string(kSharedFile)] = formatMap(JsonDocument("", text, problems).root());
}

void noteApproximations(BundleDraft& bundle) {
    std::vector<std::string>& notes = bundle.import.notes;
    notes.insert(notes.end(),
                 {"speeds of the player and of doors, aiming, hearing and the way enemies hunt are Castellan's",
                  "bullets do the original's damage at middle range, and lose it by Castellan's rule",
                  "the easy, medium and hard of enemies are the original's first, third and fourth skill",
                  "an SS always drops his machine gun, guards have one death cry, and gore cannot be eaten",
                  "the status bar has the original's face and colour, in Castellan's layout"});
    const auto& things = bundle.originals.things;
    if (things.contains("rocket")) notes.emplace_back("rockets leave no smoke, and a boss's death has no replay");
    if (things.contains("hitler")) notes.emplace_back("Hitler is one enemy in two phases, and leaves no armour behind");
    if (things.contains("spectre")) notes.emplace_back("spectres stay dead, and the Angel rests after every attack");
}

}  // namespace

Import importWolfMaps(const Path& file, std::string_view gameMaps) {
    Import import;
    import.inputs = {findMapHead(file)};
    addWolfCampaign(import, decodeWolfLevels(readFile(import.inputs[0], kMebibyte), gameMaps), editionOf(file), {});
    return import;
}

Import importWolfCopy(const Path& folderOrVswap) {
    const WolfCopy copy = readWolfCopy(folderOrVswap);
    BundleDraft bundle(copy);
    bundle.import.inputs = copy.files;
    bundle.import.notes = copy.notes;
    addWallsAndDoors(bundle);
    addWolfThings(bundle);
    addWolfEnemies(bundle);
    addLevelMembers(bundle);
    addSharedFile(bundle);
    bundle.originals.titlePicture = addWolfTitle(bundle);
    addWolfCampaign(bundle.import, copy.levels, copy.edition, bundle.originals);
    noteApproximations(bundle);
    return std::move(bundle.import);
}

}  // namespace castellan
