#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/core/file_system.hpp"
#include "engine/core/problem.hpp"
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "engine/gfx/atlas_plan.hpp"
#include "engine/gfx/frame_names.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/output/output_files.hpp"
#include "tools/cli/output/progress_line.hpp"
#include "tools/cli/plain_text.hpp"

namespace castellan {
namespace {

/// A folder stands for its images, and those of the folders in it.
void addImages(const Path& given, int depth, std::vector<Path>& images) {
    constexpr int kDeepest = 2;
    if (!statusOf(given).isFolder) {
        if (depth == 0 || isImageName(given)) images.push_back(given);
        return;
    }
    for (const std::string& name : depth < kDeepest ? namesIn(given) : std::vector<std::string>())
        addImages(given / name, depth + 1, images);
}

/// Returns the size of the atlas.
Size writeAtlasAndSheet(const PackFlags& flags, const TaggedFrames& frames, const Path& atlasFile) {
    ProgressLine progress("Reading " + counted(std::ssize(frames.images), "frame"));
    const Microseconds duration = std::max<Microseconds>(1, std::llround(flags.secondsPerFrame * kSecond));
    const AtlasPlan plan = planLooseFrames(frames.images, duration);
    const RgbaImage atlas = assemble(plan);
    Sheet sheet{atlasFile, plan.frames, frames.tags};
    for (std::size_t index = 0; index < sheet.frames.size(); ++index) {
        sheet.frames[index].stored = plan.packing.areas[index];
    }
    progress.show(fmt::format("Writing an atlas of {} x {}", atlas.width(), atlas.height()));
    writePng(atlasFile, atlas);
    writeFileAtomically(flags.out, sheetText(sheet, atlas.size()));
    return atlas.size();
}

/// A shell puts fire10.png before fire2.png.
void warnOfShellOrder(const std::vector<std::string>& images) {
    const auto early = std::is_sorted_until(images.begin(), images.end(), naturallyBefore);
    if (early == images.end() || !std::is_sorted(images.begin(), images.end())) return;
    fmt::print(stderr, "castellan: frames are in the order given, so \"{}\" plays before \"{}\"\n",
               printable(early[-1]), printable(early[0]));
}

}  // namespace

int runPack(const PackFlags& flags) {
    const bool discarded = isNullDevice(flags.out);
    if (!discarded && lowerCase(Path(flags.out).extension().string()) != ".json") {
        fmt::print(stderr, "castellan: --out must name a .json file; the atlas is written beside it\n");
        return kBadCall;
    }
    const Path atlasFile = discarded ? Path(flags.out) : Path(flags.out).replace_extension(".png");
    std::vector<Path> images;
    for (const std::string& given : flags.images) addImages(given, 0, images);
    // A folder may hold the atlas of the last time.
    std::erase_if(images, [&](const Path& image) {
        return isSameFile(image, atlasFile) && std::ranges::count(flags.images, image.string()) == 0 &&
               statusOf(flags.out).exists;
    });
    if (images.empty())
        throw InputError(Code::MissingFile, fmt::format("\"{}\" holds no images", flags.images.front()));
    checkOutputs({{flags.out, OutputFile::Kind::Sheet}, {atlasFile, OutputFile::Kind::Atlas, flags.out}}, images,
                 flags.force);
    const TaggedFrames frames = tagByName(std::move(images));
    const Size size = writeAtlasAndSheet(flags, frames, atlasFile);
    fmt::print("{}: {} in {}, {} x {}\n", printable(flags.out), counted(std::ssize(frames.images), "frame"),
               printable(atlasFile.string()), size.width, size.height);
    for (const AtlasTag& tag : frames.tags)
        fmt::print("  {}: {}\n", printable(tag.name), counted(tag.stepCount(), "frame"));
    warnOfShellOrder(flags.images);
    return kDone;
}

}  // namespace castellan
