#include "engine/gfx/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/core/file_system.hpp"
#include "engine/core/json.hpp"
#include "engine/core/text.hpp"
#include "engine/gfx/image_file.hpp"

namespace castellan {
namespace {

constexpr double kMicrosecondsPerMillisecond = 1000;
constexpr double kLongestMilliseconds = 86'400'000;

InputError faultAt(const Place& place, std::string_view what, Code code = Code::BadFile) {
    return {code,
            fmt::format("in the sheet \"{}\", line {}, column {}: {}", place.file, place.line, place.column, what)};
}

Json objectIn(Json parent, std::string_view key) {
    if (!parent[key].isObject()) throw faultAt(parent.place(), fmt::format("a frame needs a \"{}\" object", key));
    return parent[key];
}

int wholeIn(Json parent, std::string_view key, int least, int most) {
    const Json value = parent[key];
    const double number = value.number();
    if (value.isNumber() && number >= least && number <= most && number == std::floor(number)) {
        return static_cast<int>(number);
    }
    throw faultAt((value ? value : parent).place(),
                  fmt::format("\"{}\" must be a whole number from {} to {}", key, least, most),
                  most == kLargestImageSide && number > most ? Code::TooLarge : Code::BadFile);
}

Pixel cornerOf(Json box) {
    return {wholeIn(box, "x", 0, kLargestImageSide), wholeIn(box, "y", 0, kLargestImageSide)};
}

Size sizeOf(Json box, int least) {
    return {wholeIn(box, "w", least, kLargestImageSide), wholeIn(box, "h", least, kLargestImageSide)};
}

SheetFrame frameOf(Json entry, std::string_view name) {
    const Json box = objectIn(entry, "frame");
    const Pixel corner = cornerOf(box);
    // Trimming may leave nothing of a frame.
    const Size size = sizeOf(box, entry["sourceSize"] ? 0 : 1);
    SheetFrame frame{std::string(name), {corner.x, corner.y, size.width, size.height}, entry["rotated"].boolean()};
    frame.whole = entry["sourceSize"] ? sizeOf(objectIn(entry, "sourceSize"), 1) : size;
    if (entry["spriteSourceSize"]) frame.trimmed = cornerOf(objectIn(entry, "spriteSourceSize"));
    if (const Json duration = entry["duration"]) {
        if (duration.number() <= 0 || duration.number() > kLongestMilliseconds) {
            throw faultAt(duration.place(), "\"duration\" must be milliseconds, above 0 and at most a day");
        }
        frame.duration = std::max<Microseconds>(1, std::llround(duration.number() * kMicrosecondsPerMillisecond));
    }
    return frame;
}

PlayOrder orderOf(Json direction) {
    const std::string name = lowerCase(direction.string());
    if (!direction || name == "forward") return PlayOrder::Forward;
    if (name == "reverse") return PlayOrder::Reverse;
    if (name == "pingpong") return PlayOrder::PingPong;
    if (name == "pingpong_reverse") return PlayOrder::PingPongReverse;
    throw faultAt(direction.place(), "\"direction\" must be forward, reverse, pingpong or pingpong_reverse");
}

AtlasTag tagOf(Json entry, int frameCount) {
    const int first = wholeIn(entry, "from", 0, frameCount - 1);
    return {std::string(entry["name"].string()), first, wholeIn(entry, "to", first, frameCount - 1),
            orderOf(entry["direction"])};
}

/// Aseprite lists all of a sprite's tags, at their places in the whole sprite, even when it exports the frames of one.
/// That one is as long as the sheet.
std::vector<AtlasTag> tagsOf(Json entries, int frameCount) {
    std::vector<AtlasTag> tags;
    bool passesTheEnd = false;
    for (const Json entry : entries) {
        passesTheEnd |= entry["to"].number() >= frameCount;
        if (entry["to"].number() - entry["from"].number() != frameCount - 1) continue;
        tags.push_back({std::string(entry["name"].string()), 0, frameCount - 1, orderOf(entry["direction"])});
    }
    if (passesTheEnd && !tags.empty()) return tags;
    tags.clear();
    for (const Json entry : entries) tags.push_back(tagOf(entry, frameCount));
    return tags;
}

/// Aseprite names frames "hero 9.ase", "hero 10.ase", so their order survives a tool that sorts or shuffles keys.
void orderByNumber(std::vector<SheetFrame>& frames) {
    const auto withoutDigits = [](std::string name) {
        std::erase_if(name, [](char c) { return c >= '0' && c <= '9'; });
        return name;
    };
    const std::string pattern = withoutDigits(frames.front().name);
    const auto fits = [&](const SheetFrame& frame) { return withoutDigits(frame.name) == pattern; };
    if (!pattern.ends_with(" .ase") && !pattern.ends_with(" .aseprite")) return;
    if (pattern.find('#') != std::string::npos || pattern.find('(') != std::string::npos) return;  // A tag or a layer.
    if (!std::all_of(frames.begin(), frames.end(), fits)) return;
    std::stable_sort(frames.begin(), frames.end(), [](const SheetFrame& a, const SheetFrame& b) {
        return a.name.size() != b.name.size() ? a.name.size() < b.name.size() : a.name < b.name;
    });
}

/// TexturePacker lists an animation's frames by name. Those that lie together, in order, make a tag.
void addAnimations(Sheet& sheet, Json animations) {
    std::map<std::string_view, int> indices;
    for (int index = 0; const SheetFrame& frame : sheet.frames) indices.emplace(frame.name, index++);
    const auto indexOf = [&](Json name) { return indices.contains(name.string()) ? indices[name.string()] : -1; };
    for (const Json names : animations) {
        const int first = indexOf(names.at(0));
        bool together = first >= 0;
        for (int expected = first; const Json name : names) together &= indexOf(name) == expected++;
        if (together) sheet.tags.push_back({std::string(names.key().string()), first, first + names.size() - 1});
    }
}

}  // namespace

Sheet readSheet(const Path& file) {
    Problems problems;
    const JsonDocument document(file.string(), readFile(file, kJsonLimitBytes), problems);
    const Json root = document.root();
    if (!root) {
        const Problem& problem = problems.back();
        throw faultAt(problem.place, problem.message, problem.code == Code::TooLarge ? Code::TooLarge : Code::BadFile);
    }
    // TexturePacker's export for Phaser wraps each image's frames in a list.
    const Json pages = root["textures"];
    if (pages.size() > 1) throw faultAt(pages.place(), "it has several images; export it without multipack");
    const Json frames = (pages ? pages.at(0) : root)["frames"];
    Sheet sheet;
    for (const Json entry : frames) {
        sheet.frames.push_back(frameOf(entry, (frames.isObject() ? entry.key() : entry["filename"]).string()));
    }
    if (sheet.frames.empty()) {
        throw faultAt(root.place(), "there are no \"frames\"; export JSON data from Aseprite or TexturePacker");
    }
    if (frames.isObject()) orderByNumber(sheet.frames);
    sheet.tags = tagsOf(root["meta"]["frameTags"], frames.size());
    if (root["animations"].isObject()) addAnimations(sheet, root["animations"]);
    const std::string_view image = (pages ? pages.at(0) : root["meta"])["image"].string();
    sheet.image = image.empty() ? Path(file).replace_extension(".png") : companionFile(file, image);
    return sheet;
}

std::string sheetText(const Sheet& sheet, Size imageSize) {
    std::string text = "{\n  \"frames\": [";
    for (const SheetFrame& frame : sheet.frames) {
        text += fmt::format(
            R"({0}{7}    {{"filename": {1}, "frame": {{"x": {2}, "y": {3}, "w": {4}, "h": {5}}}, "rotated": false, )"
            R"("trimmed": false, "spriteSourceSize": {{"x": 0, "y": 0, "w": {4}, "h": {5}}}, )"
            R"("sourceSize": {{"w": {4}, "h": {5}}}, "duration": {6}}})",
            &frame == sheet.frames.data() ? "" : ",", jsonString(frame.name), frame.stored.x, frame.stored.y,
            frame.stored.width, frame.stored.height, frame.duration / kMicrosecondsPerMillisecond, '\n');
    }
    std::string tags;
    for (const AtlasTag& tag : sheet.tags) {
        tags += fmt::format(R"({}{}    {{"name": {}, "from": {}, "to": {}, "direction": "forward"}})",
                            tags.empty() ? "" : ",", '\n', jsonString(tag.name), tag.first, tag.last);
    }
    return text + "\n  ],\n" +
           fmt::format(R"(  "meta": {{"app": "Castellan", "version": "1", "image": {}, "format": "RGBA8888", )"
                       R"("size": {{"w": {}, "h": {}}}, "scale": "1", "frameTags": [{}]}})",
                       jsonString(sheet.image.filename().string()), imageSize.width, imageSize.height, tags) +
           "\n}\n";
}

}  // namespace castellan
