#include "tools/import/tiled/tilesets.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace castellan {
namespace {

/// The largest image, and all of it again as tiles.
constexpr std::int64_t kPixelLimit = std::int64_t{2} * kLargestImageSide * kLargestImageSide;
/// Each becomes a file, and up to two of the map's textures.
constexpr std::size_t kTileLimit = 20'000;

}  // namespace

Tilesets::Tilesets(Json map) {
    for (const Json entry : map["tilesets"]) {
        const std::string_view source = entry["source"].string();
        Json tileset = entry;
        if (!source.empty()) tileset = reader_.files.open(reader_.files.resolve(entry, source));
        if (!tileset) {
            faults.insert(
                fmt::format("the tileset \"{}\" is missing or is not JSON; in Tiled, turn on Preferences > "
                            "General > Embed tilesets and export again",
                            source));
        }
        const double first = entry["firstgid"].number();
        byFirstTile_[first] = tileset;
        for (const Json tile : tileset["tiles"]) detailsByTile_[first + tile["id"].number()] = tile;
    }
}

Json Tilesets::details(std::uint32_t tile) const {
    const auto found = detailsByTile_.find(tile);
    return found == detailsByTile_.end() ? Json() : found->second;
}

std::optional<std::string> Tilesets::texture(std::uint32_t tile, Import& import) {
    const std::string path = fmt::format("tiles/{}.png", tile);
    if (import.images.contains(path)) return path;
    if (import.images.size() == kTileLimit) {
        throw InputError(Code::TooLarge, fmt::format("it is over the limit of {} different tiles", kTileLimit));
    }
    const auto after = byFirstTile_.upper_bound(tile);
    try {
        if (after == byFirstTile_.begin()) throw InputError(Code::BadFile, "some tiles are in no tileset");
        const auto [first, tileset] = *std::prev(after);
        if (!tileset) return std::nullopt;
        import.images.emplace(path, cut(tileset, tile, tile - static_cast<std::uint32_t>(std::max(first, 0.0))));
        return path;
    } catch (const InputError& error) {
        if (error.code == Code::TooLarge) throw;
        faults.insert(error.what());
        return std::nullopt;
    }
}

const RgbaImage& Tilesets::image(Json name) {
    if (name.string().empty()) throw InputError(Code::BadFile, "some tiles have no image");
    const Path file = reader_.files.resolve(name, name.string());
    if (const auto known = images_.find(file); known != images_.end()) return known->second;
    if (const auto broken = brokenImages_.find(file); broken != brokenImages_.end()) throw InputError(broken->second);
    try {
        spend(readImageSize(file));
        return images_.emplace(file, readImage(file)).first->second;
    } catch (const InputError& error) {
        brokenImages_.emplace(file, error);
        throw;
    }
}

void Tilesets::spend(Size size) {
    pixels_ += std::int64_t{size.width} * size.height;
    if (pixels_ <= kPixelLimit) return;
    throw InputError(Code::TooLarge,
                     fmt::format("its tilesets and tiles are over the limit of {} pixels", kPixelLimit));
}

RgbaImage Tilesets::cut(Json tileset, std::uint32_t tile, std::uint32_t index) {
    const auto pixels = [](Json value, int otherwise) {
        return value ? static_cast<int>(std::clamp<double>(value.number(), 0, kLargestImageSide)) : otherwise;
    };
    const Json own = details(tile);
    const RgbaImage& sheet = image(own["image"] ? own["image"] : tileset["image"]);
    Rect area{pixels(own["x"], 0), pixels(own["y"], 0), pixels(own["width"], sheet.width()),
              pixels(own["height"], sheet.height())};
    if (!own["image"]) {
        const int margin = pixels(tileset["margin"], 0);
        const int gap = pixels(tileset["spacing"], 0);
        const Size size{std::max(1, pixels(tileset["tilewidth"], 1)), std::max(1, pixels(tileset["tileheight"], 1))};
        const int columns =
            std::max(1, pixels(tileset["columns"], (sheet.width() - margin + gap) / (size.width + gap)));
        const int row = static_cast<int>(std::min<std::uint32_t>(index / columns, kLargestImageSide));
        area = {margin + static_cast<int>(index % columns) * (size.width + gap), margin + row * (size.height + gap),
                size.width, size.height};
    }
    if (area.empty() || intersection(area, rectOf(sheet.size())) != area) {
        throw InputError(Code::BadFile, "some tiles lie outside their tileset's image");
    }
    spend(area.size());
    RgbaImage result(area.size());
    forEachCell(rectOf(area.size()), [&](Pixel at) { result[at] = sheet[at + Pixel{area.x, area.y}]; });
    return result;
}

}  // namespace castellan
