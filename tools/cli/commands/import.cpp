#include "tools/import/import.hpp"

#include <fmt/core.h>

#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "game/content/campaign.hpp"
#include "game/content/map_reader.hpp"
#include "game/screens/problem_text.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/output/output_files.hpp"
#include "tools/cli/output/progress_line.hpp"
#include "tools/cli/plain_text.hpp"

namespace castellan {

int runImport(const ImportFlags& flags) {
    std::optional<ProgressLine> progress(std::in_place, "Converting");
    const Import import = importMaps(flags.file, flags.layer);
    const bool discarded = isNullDevice(flags.out);
    std::vector<OutputFile> outputs;
    for (const Path& file : filesOf(import, flags.out)) outputs.push_back({file, OutputFile::Kind::Imported});
    checkOutputs(outputs, import.inputs, flags.force);
    const std::string task = "Writing " + counted(std::ssize(outputs), "file");
    const auto showShare = [&](double share) { progress->show(task, share); };
    const std::vector<Path> files =
        discarded ? std::vector<Path>(import.maps.size(), flags.out) : writeImport(import, flags.out, showShare);
    progress.reset();
    int status = kDone;
    for (std::size_t i = 0; i < files.size(); ++i) {
        fmt::print("{}: from {}\n", printable(files[i].string()), printable(import.maps[i].summary));
        for (const std::string& note : import.maps[i].notes) fmt::print("  {}\n", printable(note));
        if (discarded) continue;
        const MapReading reading = readMap(files[i]);
        std::fflush(stdout);
        logProblems(reading.problems);
        if (!reading.level) status = kBadInput;
    }
    if (import.campaign.empty()) return status;
    const Path campaign = discarded ? Path(flags.out) : Path(flags.out) / kCampaignFileName;
    fmt::print("{}: a campaign of these levels\n", printable(campaign.string()));
    for (const std::string& note : import.notes) fmt::print("  {}\n", printable(note));
    return status;
}

}  // namespace castellan
