#include "game/persist/save.hpp"

#include <ctime>

#include "game/persist/stored_file.hpp"
#include "game/persist/world_json.hpp"
#include "game/sim/step.hpp"

namespace castellan {

using nlohmann::json;

struct SavedWorld {
    Path file;
    json state;
    std::vector<int> seenRuns;
};

CASTELLAN_STORED(Totals, levels, seconds, found, total)
CASTELLAN_STORED(Progress, campaignFile, levelIndex, inSecretLevel, atEntry, campaignName, firstLevelIndex, gameId,
                 totals, hasChosenDifficulty, chosenDifficulty)

namespace {

constexpr StoredKind kSave{"save", kSaveFormat};
constexpr int kLargestThumbnailSide = 1024;

/// The lengths of alternate runs of unseen and seen cells, in reading order.
std::vector<int> runsOf(const Grid<std::uint8_t>& seen) {
    std::vector<int> runs{0};
    for (const std::uint8_t cell : seen.values()) {
        if (cell == runs.size() % 2) runs.push_back(0);
        ++runs.back();
    }
    return runs;
}

void readRuns(const std::vector<int>& runs, Grid<std::uint8_t>& seen) {
    std::span<std::uint8_t> rest = seen.values();
    for (std::size_t i = 0; i < runs.size(); ++i) {
        expect(static_cast<std::size_t>(runs[i]) <= rest.size());
        std::fill_n(rest.begin(), runs[i], i % 2);
        rest = rest.subspan(runs[i]);
    }
}

json thumbnailJson(const Thumbnail& thumbnail) {
    std::vector<int> pixels;
    for (const Rgb colour : thumbnail.values()) pixels.push_back(colour.r << 16 | colour.g << 8 | colour.b);
    return {{"width", thumbnail.width()}, {"height", thumbnail.height()}, {"pixels", pixels}};
}

Thumbnail readThumbnail(const json& value) {
    const Size size{value.at("width"), value.at("height")};
    expect(std::min(size.width, size.height) >= 0 && std::max(size.width, size.height) <= kLargestThumbnailSide);
    Thumbnail thumbnail(size);
    const auto pixels = value.at("pixels").get<std::vector<std::uint32_t>>();
    expect(pixels.size() == thumbnail.values().size());
    std::transform(pixels.begin(), pixels.end(), thumbnail.values().begin(), rgb);
    return thumbnail;
}

}  // namespace

void writeSave(const Path& file, const World& world, const Progress& progress, const Thumbnail& thumbnail) {
    // Play from a doctored save can run past what loading accepts.
    if (!fitsItsLevel(world))
        throw InputError(Code::BadValue, "this game could not be loaded again; restart the level");
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(file.parent_path(), reportedByTheWrite);
    writeStored(file, kSave, kRulesVersion,
                {{"levelName", world.level->name},
                 {"difficulty", world.difficulty},
                 {"savedAt", std::time(nullptr)},
                 {"thumbnail", thumbnailJson(thumbnail)},
                 {"progress", progress},
                 {"texts", textsJson(world.level->texts)},
                 {"world", jsonOf(world)},
                 {"seen", runsOf(world.seen)}});
}

Save readSave(const Path& file) {
    Save save;
    readStored(file, kSave, [&](json& body) {
        body.at("levelName").get_to(save.label.levelName);
        body.at("difficulty").get_to(save.label.difficulty);
        body.at("world").at("tick").get_to(save.label.ticksPlayed);
        body.at("savedAt").get_to(save.label.savedAt);
        save.label.thumbnail = readThumbnail(body.at("thumbnail"));
        // A save that does not say which game it is from counts as a game of its own.
        save.progress.gameId = std::stoull(checksumOf({body["savedAt"], body.at("progress")}), nullptr, 16);
        body.at("progress").get_to(save.progress);
        save.texts = readTexts(body.at("texts"));
        expect(save.progress.levelIndex >= 0);
        auto world = std::make_shared<SavedWorld>();
        world->file = file;
        world->state = std::move(body["world"]);
        body.at("seen").get_to(world->seenRuns);
        save.world = world;
    });
    return save;
}

World restoreWorld(const Save& save, std::shared_ptr<const Level> level) {
    World world = makeWorld(std::move(level), save.label.difficulty);
    reportingDamage(save.world->file, kSave, [&] {
        readWorld(save.world->state, world);
        readRuns(save.world->seenRuns, world.seen);
    });
    world.events.clear();
    return world;
}

}  // namespace castellan
