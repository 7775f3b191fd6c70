#include "tools/bundle/bundle.hpp"

#include <fmt/core.h>

#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "engine/core/zip.hpp"
#include "game/screens/problem_text.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/output/output_files.hpp"
#include "tools/cli/output/progress_line.hpp"
#include "tools/cli/plain_text.hpp"

namespace castellan {

int runBundle(const BundleFlags& flags) {
    if (!isZipName(flags.out) && !isNullDevice(flags.out)) {
        fmt::print(stderr, "castellan: --out must name a .zip file\n");
        return kBadCall;
    }
    checkOutputs({{flags.out, OutputFile::Kind::Bundle}}, {flags.file}, flags.force);
    std::optional<ProgressLine> progress(std::in_place, "Checking");
    const Bundle bundle = gatherBundle(flags.file, [&](const std::string& step) { progress->show(step); });
    progress.reset();
    logProblems(bundle.problems);
    if (bundle.files.empty()) {
        fmt::print(stderr, "castellan: nothing was written; mend the errors first\n");
        return kBadInput;
    }
    progress.emplace("Zipping " + counted(std::ssize(bundle.files), "file"));
    const std::string zip = zipOf(bundle.files);
    writeFileAtomically(flags.out, zip);
    progress.reset();
    fmt::print("{}: {}, {} KiB\n", printable(flags.out), counted(std::ssize(bundle.files), "file"),
               (zip.size() + 1023) / 1024);
    return kDone;
}

}  // namespace castellan
