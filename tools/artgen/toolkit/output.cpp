#include "tools/artgen/toolkit/output.hpp"

#include <fmt/core.h>

#include <cmath>

namespace castellan::artgen {
namespace {

Path textureFile(const Job& job, std::string_view name, std::string_view extension) {
    Path file = job.root / "textures" / fmt::format("{}.{}", name, extension);
    std::filesystem::create_directories(file.parent_path());
    return file;
}

void addLine(std::string& list, const std::string& entry) {
    list += (list.empty() ? "\n    " : ",\n    ") + entry;
}

}  // namespace

void paste(RgbaImage& onto, const RgbaImage& image, Pixel corner) {
    forEachCell(rectOf(image.size()), [&](Pixel at) {
        if (image[at].alpha != kClear && onto.contains(corner + at)) onto[corner + at] = image[at];
    });
}

void writeTexture(const Job& job, std::string_view name, const RgbaImage& image) {
    writePng(textureFile(job, name, "png"), image);
}

void writeSheet(const Job& job, std::string_view name, const std::vector<Clip>& clips) {
    int count = 0;
    for (const Clip& clip : clips) count += static_cast<int>(clip.frames.size());
    const Size cell = clips.front().frames.front().size();
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    RgbaImage sheet({columns * cell.width, (count + columns - 1) / columns * cell.height});

    std::string frames;
    std::string tags;
    int index = 0;
    for (const Clip& clip : clips) {
        const int first = index;
        for (const RgbaImage& frame : clip.frames) {
            const Pixel corner{index % columns * cell.width, index / columns * cell.height};
            paste(sheet, frame, corner);
            addLine(
                frames,
                fmt::format(R"({{"filename": "{}", "frame": {{"x": {}, "y": {}, "w": {}, "h": {}}}, "duration": {}}})",
                            index++, corner.x, corner.y, cell.width, cell.height, clip.milliseconds));
        }
        if (clip.tag.empty()) continue;
        addLine(tags, fmt::format(R"({{"name": "{}", "from": {}, "to": {}, "direction": "forward"}})", clip.tag, first,
                                  index - 1));
    }

    writeTexture(job, name, sheet);
    writeFileAtomically(textureFile(job, name, "json"),
                        fmt::format(R"({{
  "frames": [{}
  ],
  "meta": {{"image": "{}.png", "size": {{"w": {}, "h": {}}}, "frameTags": [{}
  ]}}
}}
)",
                                    frames, Path(name).filename().string(), sheet.width(), sheet.height(), tags));
}

}  // namespace castellan::artgen
