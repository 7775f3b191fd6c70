#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/core/text.hpp"
#include "game/content/map_keys.hpp"
#include "game/content/reading/reader.hpp"

namespace castellan {
namespace {

using Kind = TextureSource::Kind;

/// A wall's darker side counts too.
constexpr std::size_t kTextureLimit = 50'000;
constexpr std::size_t kFrameLimit = 50'000;
constexpr Rgb kPlaceholderColour = rgb(0xff00ff);

TextureSource sourceOf(NamedFile file, std::string_view tag) {
    const Kind kind = lowerCase(file.path).ends_with(".json") ? Kind::Sheet : Kind::Image;
    return {.kind = kind, .files = {std::move(file.path)}, .tag = std::string(tag), .namedAt = std::move(file.namedAt)};
}

}  // namespace

std::optional<TextureId> TextureTable::read(Json value) {
    if (!value || sources.size() > kTextureLimit) return std::nullopt;
    std::optional<TextureId>& known = byText_[{&value.document(), value.source()}];
    if (!known) known = readNew(value);
    return known;
}

std::optional<TextureId> TextureTable::readNew(Json value) {
    if (value["effect"]) return readEffect(value);
    if (value["frames"]) return readFrames(value);
    if (value.string().empty()) {
        reader_.badValue(value,
                         R"(a texture: a colour, a built-in name, a file, or an object with "frames" or "effect")");
        return std::nullopt;
    }
    return readText(value);
}

std::optional<TextureId> TextureTable::readText(Json value) {
    const std::string_view text = value.string();
    if (parseColour("#" + std::string(text)) && !builtInFiles(Media::Texture).contains(lowerCase(text))) {
        reader_.report(Code::UnknownName, value, fmt::format("a colour starts with #; did you mean \"#{}\"?", text));
        return std::nullopt;
    }
    if (text.starts_with('#') && text.find('.') == std::string_view::npos) {
        const std::optional<Rgb> parsed = reader_.colour(value);
        return parsed ? std::optional(colour(*parsed, value)) : std::nullopt;
    }
    const std::size_t sheetEnd = lowerCase(text).find(".json#");
    const std::size_t hash = isBuiltInName(text) ? text.find('#') : sheetEnd == text.npos ? sheetEnd : sheetEnd + 5;
    const std::string_view tag = hash == text.npos ? "" : text.substr(hash + 1);
    std::optional<NamedFile> found = reader_.files.media(value, Media::Texture, text.substr(0, hash));
    if (!reader_.within(tag.size(), kNameLimitBytes, "bytes in a name", value.place())) return std::nullopt;
    return found ? std::optional(intern(sourceOf(std::move(*found), tag))) : std::nullopt;
}

std::optional<TextureId> TextureTable::readFrames(Json value) {
    reader_.object(value, keyNames(scope::kFrames));
    TextureSource source{.kind = Kind::Frames, .namedAt = value["frames"].place()};
    FrameTiming timing;
    readKeys(reader_, value, scope::kFrames, &timing);
    source.microsecondsPerFrame = std::max(1, static_cast<int>(std::lround(timing.seconds * 1e6)));

    const Json frames = value["frames"];
    const auto hasRoom = [&](std::size_t more) {
        return reader_.within(frames_ += more, kFrameLimit, "frames in a map", source.namedAt);
    };
    if (frames.isArray() && frames.size() > 0) {
        if (!hasRoom(frames.size())) return std::nullopt;
        for (const Json frame : frames) {
            if (std::optional<NamedFile> found = reader_.files.media(frame, Media::Texture))
                source.files.push_back(found->path);
        }
        if (std::ssize(source.files) < frames.size()) return std::nullopt;
    } else if (!frames.isString()) {
        reader_.badValue(frames, R"(a list of image files, or a pattern like "fire*.png")");
    } else {
        source.files = reader_.files.matching(frames);
        if (!hasRoom(source.files.size())) return std::nullopt;
        if (source.files.empty() && reader_.files.isEmbedded()) return colour(kPlaceholderColour, frames);
    }
    return source.files.empty() ? std::nullopt : std::optional(intern(std::move(source)));
}

std::optional<TextureId> TextureTable::readEffect(Json value) {
    reader_.object(value, keyNames(scope::kEffect));
    const std::optional<int> effect = reader_.choice(value["effect"], kEffectNames);
    const Json sampled = reader_.required(value, "texture");
    if (sampled["effect"]) {
        reader_.report(Code::BadValue, sampled, "an effect cannot sample another effect; give it an image");
        return std::nullopt;
    }
    const std::optional<TextureId> base = read(sampled);
    if (!effect || !base) return std::nullopt;
    return intern(
        {.kind = Kind::Effect, .effect = static_cast<Effect>(*effect), .base = *base, .namedAt = value.place()});
}

TextureId TextureTable::builtIn(const std::string& name, Json usedBy) {
    return intern(sourceOf({builtInFile(Media::Texture, name).string(), usedBy.place()}, ""));
}

TextureId TextureTable::colour(Rgb colour, Json usedBy) {
    return intern({.kind = Kind::Colour, .colour = colour, .namedAt = usedBy.place()});
}

TextureId TextureTable::darkened(TextureId base) {
    return intern({.kind = Kind::Darkened, .base = base, .namedAt = sources[base].namedAt});
}

TextureId TextureTable::tinted(TextureId base, Rgb colour, Json usedBy) {
    return intern({.kind = Kind::Tinted, .colour = colour, .base = base, .namedAt = usedBy.place()});
}

TextureId TextureTable::intern(TextureSource source) {
    std::string key = fmt::format("{} {} {} {} {} {} {} {}", static_cast<int>(source.kind), source.colour.r,
                                  source.colour.g, source.colour.b, source.microsecondsPerFrame,
                                  static_cast<int>(source.effect), source.base, source.tag);
    for (const std::string& file : source.files) key += '\0' + file;
    const auto [found, isNew] = ids_.try_emplace(std::move(key), static_cast<TextureId>(sources.size()));
    if (isNew) {
        sources.push_back(std::move(source));
        reader_.within(sources.size(), kTextureLimit, "textures in a map", sources.back().namedAt);
    }
    return found->second;
}

}  // namespace castellan
