#pragma once

#include "engine/core/file_system.hpp"
#include "game/content/built_in.hpp"
#include "game/content/reading/validator.hpp"
#include "game/content/source_text.hpp"

namespace castellan {

/// Opens JSON files and finds the files that they name. A path is relative to the file that it was written in.
class SourceFiles {
public:
    /// With `embedded`, JSON files come from there, and a missing image, mesh or sound is only a warning.
    SourceFiles(Validator& validator, std::optional<std::vector<SourceText>> embedded)
        : validator_(validator), embedded_(std::move(embedded)) {}

    /// The root of a file, valid while this lives; absent, with a problem, if it cannot be had.
    Json open(const Path& file, Json namedBy = {});
    Json open(const Path& file, std::string text);
    /// The campaign whose includes apply: this one or, among embedded files, the one that did. Absent if there is none.
    Json openCampaign(const Path& file);
    /// Such as "data/walls.json".
    Json openBuiltIn(const std::string& file);

    /// Where a path leads, in the letter case of the file that is there, if one is.
    Path resolve(Json writtenIn, std::string_view path);
    std::optional<Path> path(Json value);
    /// A file that exists.
    std::optional<NamedFile> file(Json value);
    /// A built-in name, or a file that exists.
    std::optional<NamedFile> media(Json value, Media kind);
    /// The same, for a part of the value's text.
    std::optional<NamedFile> media(Json value, Media kind, std::string_view written);
    /// The files that fit a pattern, in natural order.
    std::vector<std::string> matching(Json pattern);
    bool isEmbedded() const { return embedded_.has_value(); }
    /// By the order in which their files were opened, and then by place.
    Problems inOrder(Problems problems) const;

    std::vector<SourceText> texts;      ///< Every JSON file opened, in order.
    std::vector<SharedJson> documents;  ///< The same files, parsed.
    std::set<std::string> named;        ///< Absolute: every user's file opened or named, the missing ones too.
    FileReferences references;          ///< Each path that was followed.

private:
    Json parse(const Path& file, const std::string& storedAs, std::string text);
    Json load(const Path& file, const std::string& storedAs, Json namedBy);
    bool isPath(Json value);
    Path follow(Json value, std::string_view written);
    void missing(Json at, const std::string& message);
    std::optional<NamedFile> existing(Json namedBy, const Path& file);
    std::optional<NamedFile> builtIn(Json namedBy, std::string_view name, Media kind);

    Validator& validator_;
    std::optional<std::vector<SourceText>> embedded_;
    FileFinder finder_;
    std::size_t textBytes_ = 0;
    std::map<Path, std::vector<std::string>> patternMatches_;
    std::set<const JsonDocument*> builtInDocuments_;
};

/// A name has no dot or slash.
inline bool isBuiltInName(std::string_view written) {
    return written.find_first_of("./\\") == std::string_view::npos;
}

}  // namespace castellan
