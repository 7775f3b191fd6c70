#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "game/content/map_limits.hpp"
#include "game/content/reading/file_names.hpp"
#include "game/content/reading/reader.hpp"

namespace castellan {

Json Reader::open(const Path& file, Json namedBy) {
    namedFiles.insert(absolutePath(file));
    return load(file, absolutePath(file), namedBy);
}

Json Reader::open(const Path& file, std::string text) {
    namedFiles.insert(absolutePath(file));
    return parse(file, absolutePath(file), std::move(text));
}

Json Reader::openBuiltIn(const std::string& file) {
    const Json root = load(builtInFolder() / file, file, {});
    if (root) builtInDocuments_.insert(&root.document());
    return root;
}

Json Reader::load(const Path& file, const std::string& storedAs, Json namedBy) {
    if (Path(storedAs).is_absolute() && textBytes_ > kAllTextLimitBytes) return {};
    if (embedded_) {
        for (const SourceText& stored : *embedded_) {
            if (stored.path == storedAs) return parse(file, storedAs, stored.text);
        }
    }
    try {
        return parse(file, storedAs, readFile(file, kJsonLimitBytes));
    } catch (const InputError& error) {
        const std::string hint = error.code == Code::MissingFile ? similarFileHint(file) : "";
        report({error.code, namedBy ? namedBy.place() : Place{file.string()}, error.what() + hint});
        return {};
    }
}

Json Reader::parse(const Path& file, const std::string& storedAs, std::string text) {
    // Only what users write counts: a built-in file is stored by a relative path.
    const bool counts = Path(storedAs).is_absolute();
    textBytes_ += counts ? text.size() : 0;
    const std::size_t mebibytes = counts ? (textBytes_ + kMebibyte - 1) / kMebibyte : 0;
    if (!documents.empty() &&
        !within(mebibytes, kAllTextLimitBytes / kMebibyte, "MiB in a map and all that it includes", {file.string()})) {
        return {};
    }
    texts.push_back({storedAs, text});
    documents.push_back(std::make_shared<JsonDocument>(file.string(), std::move(text), problems));
    return documents.back()->root();
}

Path Reader::resolve(Json writtenIn, std::string_view path) {
    std::string forwardSlashes(path);
    std::replace(forwardSlashes.begin(), forwardSlashes.end(), '\\', '/');
    return Path(writtenIn.document().file()).parent_path() / forwardSlashes;
}

std::optional<Path> Reader::path(Json value) {
    const std::string_view written = value.string();
    if (!written.empty() && written.size() <= kLongestPath && written.find('\0') == std::string_view::npos) {
        return resolve(value, written);
    }
    if (value) badValue(value, "a name or a file");
    return std::nullopt;
}

void Reader::missing(Json at, const std::string& message) {
    report(embedded_ ? Code::MissingTexture : Code::MissingFile, at, message);
}

std::optional<NamedFile> Reader::existing(Json namedBy, const Path& file) {
    NamedFile named{absolutePath(file), namedBy.place()};
    namedFiles.insert(named.path);
    std::error_code error;
    if (std::filesystem::exists(file, error)) return named;
    const std::string hint = wants(Code::MissingFile) && !embedded_ ? similarFileHint(file) : "";
    missing(namedBy, fmt::format("there is no file \"{}\"{}", file.string(), hint));
    return embedded_ ? std::optional(named) : std::nullopt;
}

std::optional<NamedFile> Reader::file(Json value) {
    const std::optional<Path> named = path(value);
    return named ? existing(value, *named) : std::nullopt;
}

std::optional<NamedFile> Reader::media(Json value, Media kind) {
    const bool isName = !value.string().empty() && value.string().find_first_of("./\\") == std::string_view::npos;
    return isName ? builtIn(value, value.string(), kind) : file(value);
}

std::optional<NamedFile> Reader::builtIn(Json namedBy, std::string_view name, Media kind) {
    // A name in a built-in or stored file was once right, so it is the file that has gone: whoever loads it says so.
    const bool trusted = embedded_ || builtInDocuments_.contains(&namedBy.document());
    if (trusted || builtInFiles(kind).contains(lowerCase(name))) {
        return NamedFile{builtInFile(kind, lowerCase(name)).string(), namedBy.place()};
    }
    constexpr std::array kKinds{"built-in texture", "built-in mesh", "built-in sound", "built-in music"};
    if (wants(Code::UnknownName)) unknownName(namedBy, kKinds[static_cast<int>(kind)], builtInNames(kind));
    return std::nullopt;
}

}  // namespace castellan
