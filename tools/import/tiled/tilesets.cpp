#include "tools/import/tiled/tilesets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "game/content/reading/validator.hpp"
#include "tools/import/words.hpp"

namespace castellan {
namespace {

/// The largest image, and all of it again as tiles.
constexpr std::int64_t kPixelLimit = std::int64_t{2} * kLargestImageSide * kLargestImageSide;
/// Each becomes a file, and up to two of the map's textures.
constexpr std::size_t kTileLimit = 20'000;
constexpr int kMostRepeatedFrames = 100;

void checkTileCount(std::size_t count) {
    if (count <= kTileLimit) return;
    throw InputError(Code::TooLarge, fmt::format("it is over the limit of {} different tiles", kTileLimit));
}

/// Tiles are a list, each with its "id"; before version 1.2 they were an object with the ids as keys.
Gid idOf(Json tile) {
    if (!tile.key()) return gidOf(tile["id"]);
    return static_cast<Gid>(std::clamp(parseNumber(tile.key().string()).value_or(0), 0.0, 1e9));
}

Json lookUp(const std::map<Gid, Json>& byId, Gid id) {
    const auto found = byId.find(id);
    return found == byId.end() ? Json() : found->second;
}

std::string fileOf(const TilesetTile& tile) {
    const auto letter = [&](Gid flip, const char* text) { return (tile.flips & flip) != 0 ? text : ""; };
    return fmt::format("tiles/{}{}{}{}{}.png", tile.prefix, tile.firstGid + tile.id, letter(kFlippedDiagonally, "d"),
                       letter(kFlippedHorizontally, "h"), letter(kFlippedVertically, "v"));
}

/// "#rrggbb" or "#aarrggbb", with or without the sign.
std::optional<Rgb> transparentColour(Json owner) {
    const std::string_view text = owner["transparentcolor"].string();
    return text.size() < 6 ? std::nullopt : parseColour('#' + std::string(text.substr(text.size() - 6)));
}

}  // namespace

Json TilesetTile::details() const {
    return set != nullptr ? lookUp(set->tiles, id) : Json();
}

Json TilesetTile::properties() const {
    return set != nullptr ? lookUp(set->properties, id) : Json();
}

// On a hexagonal map, the diagonal bit turns a tile by 60 degrees, which a square cannot show.
Tilesets::Tilesets(Json map, TiledDocuments& documents, Import& import)
    : documents_(documents),
      import_(import),
      flipMask_(kFlippedHorizontally | kFlippedVertically |
                (map["orientation"].string() == "hexagonal" ? 0 : kFlippedDiagonally)) {
    for (const Json entry : map["tilesets"]) {
        const Tileset* set = &add(entry);
        const Gid first = gidOf(entry["firstgid"]);
        byFirstGid_[first] = set;
        firstTiles_.try_emplace(set, TilesetTile{.set = set, .firstGid = first});
    }
}

const Tileset& Tilesets::add(Json entry) {
    const Json json = entry["source"].string().empty() ? entry : documents_.open(entry["source"], "tileset");
    const auto [known, isNew] = sets_.try_emplace(json ? json.source().data() : nullptr);
    Tileset& set = known->second;
    if (!isNew) return set;
    set.json = json;
    for (const Json tile : json["tiles"]) {
        set.tiles[idOf(tile)] = tile;
        set.properties[idOf(tile)] = tile["properties"];
    }
    for (const Json properties : json["tileproperties"]) set.properties[idOf(properties)] = properties;
    return set;
}

TilesetTile Tilesets::tile(Gid gid) {
    if (unflipped(gid) == 0) return {};
    used_.insert(gid);
    checkTileCount(used_.size());
    const auto after = byFirstGid_.upper_bound(unflipped(gid));
    if (after == byFirstGid_.begin()) {
        documents_.faults.insert("some tiles are in no tileset");
        return {};
    }
    const auto [first, set] = *std::prev(after);
    return {set, unflipped(gid) - first, gid & flipMask_, "", first};
}

TilesetTile Tilesets::tile(Gid gid, Json templateTileset) {
    if (unflipped(gid) == 0) return {};
    const Tileset* set = &add(templateTileset);
    const TilesetTile own{.set = set, .prefix = fmt::format("{}-", firstTiles_.size() + 1), .firstGid = 1};
    TilesetTile tile = firstTiles_.try_emplace(set, own).first->second;
    tile.id = unflipped(gid) - gidOf(templateTileset["firstgid"]);
    tile.flips = gid & flipMask_;
    return tile;
}

std::optional<std::string> Tilesets::texture(const TilesetTile& tile) {
    if (!tile.tileset()) return std::nullopt;
    const auto [known, isNew] = textures_.try_emplace(fileOf(tile));
    try {
        if (isNew) known->second = tile.details()["animation"].size() > 0 ? animation(tile) : cut(tile);
    } catch (const InputError& error) {
        if (error.code == Code::TooLarge) throw;
        documents_.faults.insert(error.what());
    }
    return known->second;
}

Size Tilesets::sizeOf(const TilesetTile& tile) {
    try {
        return texture(tile) ? sourceOf(tile).area.size() : Size();
    } catch (const InputError& error) {
        if (error.code == Code::TooLarge) throw;
        return {};
    }
}

bool Tilesets::hasClearParts(const TilesetTile& tile) const {
    const auto image = import_.images.find(fileOf(tile));
    return image != import_.images.end() && std::ranges::count(image->second.values(), Rgba()) > 0;
}

/// Our frames all last as long, so one that lasts longer is repeated.
std::string Tilesets::animation(const TilesetTile& tile) {
    const Json frames = tile.details()["animation"];
    const auto durationOf = [](Json frame) {
        return static_cast<int>(std::clamp(frame["duration"].number(), 1.0, 1e6));
    };
    int step = 0;
    std::int64_t total = 0;
    for (const Json frame : frames) {
        step = std::gcd(step, durationOf(frame));
        total += durationOf(frame);
    }
    step = std::max(step, static_cast<int>(total / std::max(kMostRepeatedFrames, frames.size())));
    std::string list;
    for (const Json frame : frames) {
        TilesetTile shown = tile;
        shown.id = gidOf(frame["tileid"]);
        const std::string file = cut(shown);
        for (int left = std::max(1, (durationOf(frame) + step / 2) / step); left > 0; --left) {
            list += (list.empty() ? "" : ", ") + file;
            if (++frames_ > kTileLimit)
                throw InputError(Code::TooLarge, fmt::format("its tiles are over the limit of {} frames", kTileLimit));
        }
    }
    return fmt::format(R"({{"frames": [{}], "seconds": {}}})", list, step / 1000.0);
}

const RgbaImage& Tilesets::image(Json owner) {
    const std::string_view embedded = owner["imagedata"].string();
    if (embedded.empty() && owner["image"].string().empty())
        throw InputError(Code::BadFile, "some tiles have no image");
    const Path file = embedded.empty() ? documents_.resolve(owner["image"]) : Path(owner.document().file());
    const std::string key = file.string() + '\n' + (embedded.empty() ? "" : std::to_string(owner.bytes().begin));
    if (const auto known = images_.find(key); known != images_.end()) return known->second;
    if (const auto broken = brokenImages_.find(key); broken != brokenImages_.end()) throw InputError(broken->second);
    try {
        if (embedded.empty()) spend(readImageSize(file));
        RgbaImage& image = images_[key] = embedded.empty() ? readImage(file) : decodeImage(fromBase64(embedded), file);
        if (!embedded.empty()) spend(image.size());
        return image;
    } catch (const InputError& error) {
        brokenImages_.emplace(key, error);
        throw;
    }
}

void Tilesets::spend(Size size) {
    pixels_ += std::int64_t{size.width} * size.height;
    if (pixels_ <= kPixelLimit) return;
    throw InputError(Code::TooLarge,
                     fmt::format("its tilesets and tiles are over the limit of {} pixels", kPixelLimit));
}

Tilesets::Source Tilesets::sourceOf(const TilesetTile& tile) {
    const auto pixels = [](Json value, int otherwise) {
        return value ? static_cast<int>(std::clamp<double>(value.number(), 0, kLargestImageSide)) : otherwise;
    };
    const Json own = tile.details();
    const Json set = tile.tileset();
    const Json owner = own["image"] || own["imagedata"] ? own : set;
    const RgbaImage& sheet = image(owner);
    Rect area{pixels(own["x"], 0), pixels(own["y"], 0), pixels(own["width"], sheet.width()),
              pixels(own["height"], sheet.height())};
    if (owner == set) {
        const int margin = pixels(set["margin"], 0);
        const int gap = pixels(set["spacing"], 0);
        const Size size{std::max(1, pixels(set["tilewidth"], 1)), std::max(1, pixels(set["tileheight"], 1))};
        const int columns = std::max(1, pixels(set["columns"], (sheet.width() - margin + gap) / (size.width + gap)));
        const int row = static_cast<int>(std::min<Gid>(tile.id / columns, kLargestImageSide));
        area = {margin + static_cast<int>(tile.id % columns) * (size.width + gap), margin + row * (size.height + gap),
                size.width, size.height};
    }
    if (area.empty() || intersection(area, rectOf(sheet.size())) != area)
        throw InputError(Code::BadFile, "some tiles lie outside their tileset's image");
    return {&sheet, area, owner};
}

std::string Tilesets::cut(const TilesetTile& tile) {
    const std::string file = fileOf(tile);
    if (import_.images.contains(file)) return jsonString(file);
    checkTileCount(import_.images.size() + 1);
    const Source source = sourceOf(tile);
    const Rect area = source.area;
    spend(area.size());
    const std::optional<Rgb> clear = transparentColour(source.owner);
    const bool swapsAxes = (tile.flips & kFlippedDiagonally) != 0;
    RgbaImage result(swapsAxes ? Size{area.height, area.width} : area.size());
    forEachCell(rectOf(area.size()), [&](Pixel from) {
        Pixel to = swapsAxes ? Pixel{from.y, from.x} : from;
        if ((tile.flips & kFlippedHorizontally) != 0) to.x = result.width() - 1 - to.x;
        if ((tile.flips & kFlippedVertically) != 0) to.y = result.height() - 1 - to.y;
        const Rgba texel = (*source.sheet)[from + Pixel{area.x, area.y}];
        // A wall ignores alpha, and should not show a colour that Tiled never does.
        result[to] = texel.colour == clear || texel.alpha == 0 ? Rgba() : texel;
    });
    import_.images.emplace(file, std::move(result));
    return jsonString(file);
}

}  // namespace castellan
