#include "engine/gfx/atlas_plan.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/problem.hpp"

namespace castellan {
namespace {

Rect areaInImage(const SheetFrame& frame) {
    const Rect stored = frame.stored;
    return frame.rotated ? Rect{stored.x, stored.y, stored.height, stored.width} : stored;
}

bool isStoredWhole(const SheetFrame& frame) {
    return !frame.rotated && frame.trimmed == Pixel{} && frame.stored.size() == frame.whole;
}

void pack(AtlasPlan& plan) {
    plan.imageIsAtlas = plan.images.size() == 1 && std::all_of(plan.frames.begin(), plan.frames.end(), isStoredWhole);
    if (plan.imageIsAtlas) {
        plan.packing.size = plan.imageSize;
        for (const SheetFrame& frame : plan.frames) plan.packing.areas.push_back(frame.stored);
        return;
    }
    std::vector<Size> sizes;
    for (const SheetFrame& frame : plan.frames) sizes.push_back(frame.whole);
    plan.packing = packFrames(sizes);
}

RgbaImage readPlanned(const Path& file, Size planned) {
    RgbaImage image = readImage(file);
    if (image.size() != planned) {
        throw InputError(Code::BadFile, fmt::format("\"{}\" changed while it was being read", file.string()));
    }
    return image;
}

void copyFrame(RgbaImage& atlas, Rect area, const RgbaImage& image, const SheetFrame& frame) {
    const Rect stored = frame.stored;
    const Rect kept{area.x + frame.trimmed.x, area.y + frame.trimmed.y, stored.width, stored.height};
    forEachCell(intersection(kept, area), [&](Pixel to) {
        const Pixel upright = to - Pixel{kept.x, kept.y};
        const Pixel lying = frame.rotated ? Pixel{stored.height - 1 - upright.y, upright.x} : upright;
        atlas[to] = image[Pixel{stored.x, stored.y} + lying];
    });
}

}  // namespace

AtlasPlan planLooseFrames(std::vector<Path> images, Microseconds duration) {
    AtlasPlan plan{.images = std::move(images)};
    Size& whole = plan.imageSize;
    for (const Path& file : plan.images) {
        const Size size = readImageSize(file);
        whole = {std::max(whole.width, size.width), std::max(whole.height, size.height)};
        plan.frames.push_back({file.filename().string(), rectOf(size), false, {}, size, duration});
    }
    for (SheetFrame& frame : plan.frames) {
        frame.trimmed = {(whole.width - frame.stored.width) / 2, whole.height - frame.stored.height};
        frame.whole = whole;
    }
    pack(plan);
    return plan;
}

AtlasPlan planFrames(std::vector<Path> images, Microseconds duration) {
    AtlasPlan plan = planLooseFrames(std::move(images), duration);
    for (std::size_t index = 0; index < plan.frames.size(); ++index) {
        const Size first = plan.frames.front().stored.size();
        const Size size = plan.frames[index].stored.size();
        if (size == first) continue;
        throw InputError(Code::BadFile,
                         fmt::format("the frame \"{}\" is {} x {}, but the first is {} x {}; make them one size, or "
                                     "make a sheet of them with castellan pack",
                                     plan.images[index].string(), size.width, size.height, first.width, first.height));
    }
    return plan;
}

AtlasPlan planSheet(Sheet sheet) {
    AtlasPlan plan{{sheet.image}, readImageSize(sheet.image), std::move(sheet.frames), std::move(sheet.tags)};
    for (int index = 0; const SheetFrame& frame : plan.frames) {
        if (const Rect area = areaInImage(frame);
            area.right() > plan.imageSize.width || area.bottom() > plan.imageSize.height) {
            throw InputError(
                Code::BadFile,
                fmt::format("frame {} (\"{}\") reaches outside \"{}\", which is {} x {}; export the "
                            "sheet and its image together",
                            index, frame.name, sheet.image.string(), plan.imageSize.width, plan.imageSize.height));
        }
        ++index;
    }
    pack(plan);
    return plan;
}

RgbaImage assemble(const AtlasPlan& plan) {
    if (plan.imageIsAtlas) return readPlanned(plan.images.front(), plan.imageSize);
    RgbaImage atlas(plan.packing.size);
    RgbaImage image;
    for (std::size_t index = 0; index < plan.frames.size(); ++index) {
        const Size planned = plan.images.size() == 1 ? plan.imageSize : plan.frames[index].stored.size();
        if (index < plan.images.size()) image = readPlanned(plan.images[index], planned);
        copyFrame(atlas, plan.packing.areas[index], image, plan.frames[index]);
    }
    return atlas;
}

Atlas decodeAtlas(const AtlasPlan& plan, ColourMapper& colours) {
    std::vector<AtlasFrame> frames;
    for (std::size_t index = 0; index < plan.frames.size(); ++index) {
        frames.push_back({plan.packing.areas[index], plan.frames[index].duration});
    }
    return {colours.indexed(assemble(plan)), std::move(frames), plan.tags};
}

}  // namespace castellan
