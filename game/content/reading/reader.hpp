#pragma once

#include "game/content/reading/source_files.hpp"
#include "game/content/texture_source.hpp"

namespace castellan {

struct Reader;

/// Of a texture that is made of frames.
struct FrameTiming {
    double seconds = 0;
};

/// The textures that a level names. Equal ones get the same id.
class TextureTable {
public:
    explicit TextureTable(Reader& reader) : reader_(reader) {}

    /// Any form of texture.
    std::optional<TextureId> read(Json value);
    TextureId builtIn(const std::string& name, Json usedBy);
    TextureId colour(Rgb colour, Json usedBy);
    TextureId darkened(TextureId base);
    TextureId tinted(TextureId base, Rgb colour, Json usedBy);

    std::vector<TextureSource> sources;  ///< By TextureId.

private:
    std::optional<TextureId> readNew(Json value);
    std::optional<TextureId> readText(Json value);
    std::optional<TextureId> readFrames(Json value);
    std::optional<TextureId> readEffect(Json value);
    TextureId intern(TextureSource source);

    Reader& reader_;
    std::size_t frames_ = 0;
    std::map<std::string, TextureId> ids_;
    std::map<std::pair<const JsonDocument*, std::string_view>, std::optional<TextureId>> byText_;
};

/// One reading of a file and all that it names: the validator, with the files and textures that report to it.
struct Reader : Validator {
    explicit Reader(std::optional<std::vector<SourceText>> embedded = {}) : files(*this, std::move(embedded)) {}
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;

    /// File by file, in the order of their places.
    Problems sortedProblems() const { return files.inOrder(problems); }

    SourceFiles files;
    TextureTable textures{*this};
};

}  // namespace castellan
