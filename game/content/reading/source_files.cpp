#include "game/content/reading/source_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/core/system.hpp"
#include "engine/core/text.hpp"

namespace castellan {
namespace {

constexpr std::size_t kLongestPath = 4096;
constexpr std::size_t kAllTextLimitBytes = 40 * kMebibyte;
/// Each costs a look through a folder.
constexpr std::size_t kPatternLimit = 256;
/// What JSON makes of a backslash before each of these letters.
constexpr std::string_view kEscapeLetters = "btnfr";
constexpr std::string_view kEscaped = "\b\t\n\f\r";

}  // namespace

Json SourceFiles::open(const Path& file, Json namedBy) {
    named.insert(absolutePath(file));
    return load(file, absolutePath(file), namedBy);
}

Json SourceFiles::open(const Path& file, std::string text) {
    named.insert(absolutePath(file));
    return parse(file, absolutePath(file), std::move(text));
}

Json SourceFiles::openCampaign(const Path& file) {
    Path campaign = file;
    if (embedded_) {
        const auto stored = std::ranges::find(*embedded_, true, &SourceText::isCampaign);
        campaign = stored == embedded_->end() ? "" : stored->path;
    }
    const Json root = campaign.empty() ? Json() : open(campaign);
    if (root) texts.back().isCampaign = true;
    return root;
}

Json SourceFiles::openBuiltIn(const std::string& file) {
    const Json root = load(builtInFolder() / file, file, {});
    if (root) builtInDocuments_.insert(&root.document());
    return root;
}

Json SourceFiles::load(const Path& file, const std::string& storedAs, Json namedBy) {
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
        validator_.report({error.code, namedBy ? namedBy.place() : Place{file.string()}, error.what() + hint});
        return {};
    }
}

Json SourceFiles::parse(const Path& file, const std::string& storedAs, std::string text) {
    // Only what users write counts: a built-in file is stored by a relative path.
    const bool counts = Path(storedAs).is_absolute();
    textBytes_ += counts ? text.size() : 0;
    const std::size_t mebibytes = counts ? (textBytes_ + kMebibyte - 1) / kMebibyte : 0;
    if (!documents.empty() && !validator_.within(mebibytes, kAllTextLimitBytes / kMebibyte,
                                                 "MiB in a map and all that it includes", {file.string()})) {
        return {};
    }
    texts.push_back({storedAs, text});
    documents.push_back(std::make_shared<JsonDocument>(file.string(), std::move(text), validator_.problems));
    return documents.back()->root();
}

Path SourceFiles::resolve(Json writtenIn, std::string_view path) {
    return finder_.find(Path(writtenIn.document().file()).parent_path(), withForwardSlashes(path));
}

Path SourceFiles::follow(Json value, std::string_view written) {
    Path file = resolve(value, written);
    references[{absolutePath(value.document().file()), std::string(written)}] = {absolutePath(file)};
    return file;
}

bool SourceFiles::isPath(Json value) {
    const std::string_view written = value.string();
    const bool good = !written.empty() && written.size() <= kLongestPath && written.find('\0') == written.npos;
    if (value && !good) validator_.badValue(value, "a name or a file");
    const std::size_t escape = written.find_first_of(kEscaped);
    if (!good || escape == written.npos || embedded_ || statusOf(resolve(value, written)).exists) return good;
    std::string meant;
    for (const char character : withForwardSlashes(written)) {
        const std::size_t which = kEscaped.find(character);
        meant += which == kEscaped.npos ? std::string{character} : std::string{'/', kEscapeLetters[which]};
    }
    missing(value, fmt::format(R"(in JSON, \{} is a control character, not a backslash and a letter; write "{}")",
                               kEscapeLetters[kEscaped.find(written[escape])], meant));
    return false;
}

std::optional<Path> SourceFiles::path(Json value) {
    if (!isPath(value)) return std::nullopt;
    const Path resolved = follow(value, value.string());
    if (!embedded_) return resolved;
    // A stored file has the letter case that it had on disk, where it may no longer be.
    const std::string wanted = absolutePath(resolved);
    auto stored = std::ranges::find(*embedded_, wanted, &SourceText::path);
    const auto folded = [](const SourceText& text) { return caseFolded(text.path); };
    if (stored == embedded_->end()) stored = std::ranges::find(*embedded_, caseFolded(wanted), folded);
    return stored == embedded_->end() ? resolved : Path(stored->path);
}

void SourceFiles::missing(Json at, const std::string& message) {
    validator_.report(embedded_ ? Code::MissingTexture : Code::MissingFile, at, message);
}

std::optional<NamedFile> SourceFiles::existing(Json namedBy, const Path& file) {
    NamedFile found{absolutePath(file), namedBy.place()};
    named.insert(found.path);
    if (statusOf(file).exists) return found;
    const std::string hint = validator_.wants(Code::MissingFile) && !embedded_ ? similarFileHint(file) : "";
    missing(namedBy, fmt::format("there is no file \"{}\"{}", file.string(), hint));
    return embedded_ ? std::optional(found) : std::nullopt;
}

std::optional<NamedFile> SourceFiles::file(Json value) {
    const std::optional<Path> resolved = path(value);
    return resolved ? existing(value, *resolved) : std::nullopt;
}

std::optional<NamedFile> SourceFiles::media(Json value, Media kind) {
    return media(value, kind, value.string());
}

std::optional<NamedFile> SourceFiles::media(Json value, Media kind, std::string_view written) {
    if (!isPath(value)) return std::nullopt;
    return isBuiltInName(written) ? builtIn(value, written, kind) : existing(value, follow(value, written));
}

std::vector<std::string> SourceFiles::matching(Json pattern) {
    if (!isPath(pattern)) return {};
    const Path written = withForwardSlashes(pattern.string());
    const Path resolved = resolve(pattern, written.parent_path().string()) / written.filename();
    const auto [matches, isNew] = patternMatches_.try_emplace(resolved);
    if (!validator_.within(patternMatches_.size(), kPatternLimit, "patterns in a map", pattern.place())) return {};
    references[{absolutePath(pattern.document().file()), std::string(pattern.string())}] = {absolutePath(resolved),
                                                                                            true};
    if (isNew) {
        matches->second = filesMatching(resolved);
        named.insert(Path(absolutePath(resolved)).parent_path().string());
        named.insert(matches->second.begin(), matches->second.end());
    }
    if (matches->second.empty()) missing(pattern, fmt::format("no file matches \"{}\"", resolved.string()));
    return matches->second;
}

Problems SourceFiles::inOrder(Problems problems) const {
    std::ranges::stable_sort(problems, {}, [&](const Problem& problem) {
        const auto file = std::ranges::find(documents, problem.place.file, &JsonDocument::file);
        return std::tuple(file, problem.place.line, problem.place.column);
    });
    return problems;
}

std::optional<NamedFile> SourceFiles::builtIn(Json namedBy, std::string_view name, Media kind) {
    // A name in a built-in or stored file was once right, so it is the file that has gone: whoever loads it says so.
    const bool trusted = embedded_ || builtInDocuments_.contains(&namedBy.document());
    if (trusted || builtInFiles(kind).contains(lowerCase(name))) {
        return NamedFile{builtInFile(kind, lowerCase(name)).string(), namedBy.place()};
    }
    constexpr std::array kKinds{"built-in texture", "built-in mesh", "built-in sound", "built-in music"};
    if (validator_.wants(Code::UnknownName))
        validator_.unknownName(namedBy, kKinds[static_cast<int>(kind)], builtInNames(kind));
    return std::nullopt;
}

}  // namespace castellan
