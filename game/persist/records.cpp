#include "game/persist/records.hpp"

#include "engine/core/file_system.hpp"
#include "game/persist/stored_file.hpp"
#include "game/sim/player/exit.hpp"
#include "game/sim/step.hpp"

namespace castellan {

CASTELLAN_STORED(Record, seconds, killPercent, secretPercent)

namespace {

constexpr StoredKind kRecords{"records", 1};

}  // namespace

Records readRecords(const Path& file) {
    Records records;
    if (statusOf(file).exists) readStored(file, kRecords, [&](const nlohmann::json& body) { body.get_to(records); });
    return records;
}

void enterRecord(const Path& file, const std::string& campaign, const World& finished) {
    const Tally tally = tallyOf(finished);
    const Record run{tally.seconds, tally.killPercent, tally.secretPercent};
    Records records = readRecords(file);
    Record& best =
        records[campaign].try_emplace(Path(finished.level->texts.front().path).filename().string(), run).first->second;
    best = {std::min(best.seconds, run.seconds), std::max(best.killPercent, run.killPercent),
            std::max(best.secretPercent, run.secretPercent)};
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(file.parent_path(), reportedByTheWrite);
    writeStored(file, kRecords, kRulesVersion, records);
}

}  // namespace castellan
