#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/core/problem.hpp"
#include "engine/core/text.hpp"
#include "engine/gfx/atlas_plan.hpp"
#include "game/content/file_names.hpp"
#include "tools/cli/commands.hpp"

namespace castellan {

int runPack(const PackFlags& flags) {
    const Path sheetFile = flags.out;
    if (lowerCase(sheetFile.extension().string()) != ".json") {
        fmt::print(stderr, "castellan: --out must name a .json file; the atlas is written beside it\n");
        return kBadCall;
    }
    Sheet sheet{Path(sheetFile).replace_extension(".png")};
    for (const std::string& image : flags.images) {
        if (std::error_code ignored; std::filesystem::equivalent(image, sheet.image, ignored)) {
            throw InputError(Code::BadValue, fmt::format("the atlas would replace the frame \"{}\"; leave that out of "
                                                         "the frames, or give --out another name",
                                                         image));
        }
    }
    const Microseconds duration = std::max<Microseconds>(1, std::llround(flags.secondsPerFrame * kSecond));
    const AtlasPlan plan = planFrames({flags.images.begin(), flags.images.end()}, duration);
    sheet.frames = plan.frames;
    for (std::size_t index = 0; index < sheet.frames.size(); ++index) {
        sheet.frames[index].stored = plan.packing.areas[index];
    }
    const Size size = plan.packing.size;
    writePng(sheet.image, assemble(plan));
    writeFileAtomically(sheetFile, sheetText(sheet, size));
    fmt::print("{}: {} {} in {}, {} x {}\n", printable(flags.out), sheet.frames.size(),
               sheet.frames.size() == 1 ? "frame" : "frames", printable(sheet.image.string()), size.width, size.height);
    const bool shellOrder = std::is_sorted(flags.images.begin(), flags.images.end());
    const auto early = std::is_sorted_until(flags.images.begin(), flags.images.end(), naturallyBefore);
    if (shellOrder && early != flags.images.end()) {
        fmt::print(stderr, "castellan: frames are in the order given, so \"{}\" plays before \"{}\"\n",
                   printable(early[-1]), printable(early[0]));
    }
    return kDone;
}

}  // namespace castellan
