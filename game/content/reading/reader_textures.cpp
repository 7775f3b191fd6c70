#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "engine/core/text.hpp"
#include "game/content/map_keys.hpp"
#include "game/content/map_limits.hpp"
#include "game/content/reading/file_names.hpp"
#include "game/content/reading/reader.hpp"

namespace castellan {
namespace {

using Kind = TextureSource::Kind;

constexpr Rgb kPlaceholderColour = rgb(0xff00ff);
constexpr double kLongestFrameSeconds = 2000;

std::optional<Rgb> parseColour(std::string_view text) {
    if (text.size() != 7 || text.front() != '#') return std::nullopt;
    std::uint32_t hex = 0;
    const char* end = text.data() + text.size();
    return std::from_chars(text.data() + 1, end, hex, 16).ptr == end ? std::optional(rgb(hex)) : std::nullopt;
}

TextureSource sourceOf(NamedFile file, std::string_view tag) {
    const Kind kind = lowerCase(file.path).ends_with(".json") ? Kind::Sheet : Kind::Image;
    return {.kind = kind, .files = {std::move(file.path)}, .tag = std::string(tag), .namedAt = std::move(file.namedAt)};
}

}  // namespace

std::optional<Rgb> Reader::colour(Json value) {
    const std::optional<Rgb> parsed = parseColour(value.string());
    if (value && !parsed) badValue(value, R"(a colour of six hexadecimal digits, like "#80a0ff")");
    return parsed;
}

std::optional<TextureId> Reader::texture(Json value) {
    if (!value || textures.size() > kTextureLimit) return std::nullopt;
    std::optional<TextureId>& known = texturesByText_[{&value.document(), value.source()}];
    if (!known) known = newTexture(value);
    return known;
}

std::optional<TextureId> Reader::newTexture(Json value) {
    if (value["effect"]) return effectTexture(value);
    if (value["frames"]) return framesTexture(value);
    if (value.string().empty()) {
        badValue(value, R"(a texture: a colour, a built-in name, a file, or an object with "frames" or "effect")");
        return std::nullopt;
    }
    return textureFromText(value);
}

std::optional<TextureId> Reader::textureFromText(Json value) {
    const std::string_view text = value.string();
    if (parseColour("#" + std::string(text)) && !builtInFiles(Media::Texture).contains(lowerCase(text))) {
        report(Code::UnknownName, value, fmt::format("a colour starts with #; did you mean \"#{}\"?", text));
        return std::nullopt;
    }
    if (text.starts_with('#') && text.find('.') == std::string_view::npos) {
        const std::optional<Rgb> parsed = colour(value);
        return parsed ? std::optional(colourTexture(*parsed, value)) : std::nullopt;
    }
    if (!path(value)) return std::nullopt;
    const std::size_t sheetEnd = lowerCase(text).find(".json#");
    const bool isBuiltIn = text.find_first_of("./\\") == std::string_view::npos;
    const std::size_t hash = isBuiltIn ? text.find('#') : sheetEnd == std::string::npos ? sheetEnd : sheetEnd + 5;
    const std::string_view named = text.substr(0, hash);
    const std::string_view tag = hash == std::string_view::npos ? "" : text.substr(hash + 1);
    std::optional<NamedFile> found =
        isBuiltIn ? builtIn(value, named, Media::Texture) : existing(value, resolve(value, named));
    if (!within(tag.size(), kNameLimitBytes, "bytes in a name", value.place())) return std::nullopt;
    return found ? std::optional(intern(sourceOf(std::move(*found), tag))) : std::nullopt;
}

std::optional<TextureId> Reader::framesTexture(Json value) {
    object(value, kFramesKeys);
    TextureSource source{.kind = Kind::Frames, .namedAt = value["frames"].place()};
    if (const Json seconds = value["seconds"]; seconds.number() > 0 && seconds.number() <= kLongestFrameSeconds) {
        source.microsecondsPerFrame = std::max(1, static_cast<int>(std::lround(seconds.number() * 1e6)));
    } else if (seconds) {
        badValue(seconds, fmt::format("a number above 0 and up to {}", kLongestFrameSeconds));
    }

    const Json frames = value["frames"];
    const auto hasRoom = [&](std::size_t more) {
        return within(frames_ += more, kFrameLimit, "frames in a map", source.namedAt);
    };
    if (frames.isArray() && frames.size() > 0) {
        if (!hasRoom(frames.size())) return std::nullopt;
        for (const Json frame : frames) {
            if (std::optional<NamedFile> found = media(frame, Media::Texture)) source.files.push_back(found->path);
        }
        if (std::ssize(source.files) < frames.size()) return std::nullopt;
    } else if (!frames.isString()) {
        badValue(frames, R"(a list of image files, or a pattern like "fire*.png")");
    } else if (const std::optional<Path> pattern = path(frames)) {
        const auto [matches, isNew] = patternMatches_.try_emplace(*pattern);
        if (!within(patternMatches_.size(), kPatternLimit, "patterns in a map", source.namedAt)) return std::nullopt;
        if (isNew) matches->second = filesMatching(*pattern);
        if (!hasRoom(matches->second.size())) return std::nullopt;
        source.files = matches->second;
        namedFiles.insert(Path(absolutePath(*pattern)).parent_path().string());
        namedFiles.insert(source.files.begin(), source.files.end());
        if (source.files.empty()) missing(frames, fmt::format("no file matches \"{}\"", pattern->string()));
        if (source.files.empty() && embedded_) return colourTexture(kPlaceholderColour, frames);
    }
    return source.files.empty() ? std::nullopt : std::optional(intern(std::move(source)));
}

std::optional<TextureId> Reader::effectTexture(Json value) {
    object(value, kEffectKeys);
    const std::optional<int> effect = choice(value["effect"], kEffectNames);
    const Json sampled = required(value, "texture");
    if (sampled["effect"]) {
        report(Code::BadValue, sampled, "an effect cannot sample another effect; give it an image");
        return std::nullopt;
    }
    const std::optional<TextureId> base = texture(sampled);
    if (!effect || !base) return std::nullopt;
    return intern(
        {.kind = Kind::Effect, .effect = std::string(kEffectNames[*effect]), .base = *base, .namedAt = value.place()});
}

TextureId Reader::builtInTexture(const std::string& name, Json usedBy) {
    return intern(sourceOf({builtInFile(Media::Texture, name).string(), usedBy.place()}, ""));
}

TextureId Reader::colourTexture(Rgb colour, Json usedBy) {
    return intern({.kind = Kind::Colour, .colour = colour, .namedAt = usedBy.place()});
}

TextureId Reader::darkened(TextureId base) {
    return intern({.kind = Kind::Darkened, .base = base, .namedAt = textures[base].namedAt});
}

TextureId Reader::tinted(TextureId base, Rgb colour, Json usedBy) {
    return intern({.kind = Kind::Tinted, .colour = colour, .base = base, .namedAt = usedBy.place()});
}

TextureId Reader::intern(TextureSource source) {
    std::string key =
        fmt::format("{} {} {} {} {} {} {} {}", static_cast<int>(source.kind), source.colour.r, source.colour.g,
                    source.colour.b, source.microsecondsPerFrame, source.effect, source.base, source.tag);
    for (const std::string& file : source.files) key += '\0' + file;
    const auto [found, isNew] = textureIds_.try_emplace(std::move(key), static_cast<TextureId>(textures.size()));
    if (isNew) {
        textures.push_back(std::move(source));
        within(textures.size(), kTextureLimit, "textures in a map", textures.back().namedAt);
    }
    return found->second;
}

}  // namespace castellan
