#include "engine/core/file_system.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/problem.hpp"
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "engine/core/zip.hpp"

namespace castellan {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostNamesCompared = 500;
constexpr int kMostFoldersSearched = 64;
constexpr int kLongestEnding = 8;

char32_t toLowerCase(char32_t letter) {
    const auto among = [&](char32_t first, char32_t last) { return letter >= first && letter <= last; };
    if (among('A', 'Z') || among(0xC0, 0xDE) || among(0x391, 0x3AB) || among(0x410, 0x42F)) return letter + 0x20;
    if (among(0x400, 0x40F)) return letter + 0x50;
    // In Latin Extended-A each capital comes just before its small letter.
    if (among(0x100, 0x137) || among(0x14A, 0x177)) return letter | 1;
    return among(0x139, 0x148) || among(0x179, 0x17E) ? letter + letter % 2 : letter;
}

bool startsWithDigit(std::string_view text) {
    return text.front() >= '0' && text.front() <= '9';
}

/// Removes a leading run of digits, and gives it without its leading zeros.
std::string_view takeNumber(std::string_view& text) {
    std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    while (digits.starts_with('0')) digits.remove_prefix(1);
    return digits;
}

bool matchesGlob(std::string_view name, std::string_view pattern) {
    std::size_t star = std::string_view::npos;
    std::size_t resumeAt = 0;
    std::size_t p = 0;
    for (std::size_t n = 0; n < name.size();) {
        if (p < pattern.size() && pattern[p] == '*') {
            star = p++;
            resumeAt = n;
        } else if (p < pattern.size() && (pattern[p] == '?' || pattern[p] == name[n])) {
            ++p;
            ++n;
        } else if (star != std::string_view::npos) {
            p = star + 1;
            n = ++resumeAt;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', p) == std::string_view::npos;
}

/// Null if it cannot be opened, or the path leads out of it. Reading a file in it says why.
std::shared_ptr<const ZipArchive> archiveOf(const std::optional<ZipPath>& zipped) {
    try {
        return zipped && zipped->entry ? ZipArchive::open(zipped->zip) : nullptr;
    } catch (const InputError&) {
        return nullptr;
    }
}

FileStatus statusInZip(const Path& path) {
    const std::optional<ZipPath> zipped = splitAtZip(path);
    const std::shared_ptr<const ZipArchive> archive = archiveOf(zipped);
    if (!archive) return {};
    if (const std::optional<std::uintmax_t> size = archive->sizeOf(*zipped->entry))
        return {true, false, statusOf(zipped->zip).written, *size};
    return archive->isFolder(*zipped->entry) ? FileStatus{true, true} : FileStatus{};
}

/// From a zip, an absolute path becomes one that plainly tries to lead out, and so finds nothing.
Path joinedPath(const Path& folder, const Path& path) {
    const std::optional<ZipPath> zipped = path.has_root_path() ? splitAtZip(folder) : std::nullopt;
    return zipped ? zipped->zip / ".." / path.relative_path() : folder / path;
}

}  // namespace

FileStatus statusOf(const Path& path) {
    if (goesThroughZip(path)) return statusInZip(path);
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (!fs::exists(status)) return {};
    if (!fs::is_regular_file(status)) return {true, fs::is_directory(status)};
    return {true, false, timeWritten(path), fs::file_size(path, ignored)};
}

std::vector<std::string> namesIn(const Path& folder) {
    std::vector<std::string> names;
    const std::optional<ZipPath> zipped = splitAtZip(folder);
    if (const std::shared_ptr<const ZipArchive> archive = archiveOf(zipped))
        std::ranges::copy(archive->namesIn(*zipped->entry), std::back_inserter(names));
    std::error_code error;
    for (fs::directory_iterator entry(folder / ".", error), end; !zipped && entry != end; entry.increment(error))
        names.push_back(entry->path().filename().string());
    std::erase_if(names, [](const std::string& name) { return name.starts_with('.'); });
    std::sort(names.begin(), names.end(), naturallyBefore);
    return names;
}

bool isSameFile(const Path& a, const Path& b) {
    const std::optional<ZipPath> inA = splitAtZip(a);
    const std::optional<ZipPath> inB = splitAtZip(b);
    std::error_code absent;
    if (!inA || !inB) return fs::equivalent(a, b, absent);
    return inA->entry == inB->entry && fs::equivalent(inA->zip, inB->zip, absent) && statusOf(a).exists;
}

std::string withForwardSlashes(std::string_view path) {
    std::string text(path);
    std::ranges::replace(text, '\\', '/');
    return text;
}

std::string absolutePath(const Path& file) {
    std::error_code error;
    // On Windows fs::absolute would drop `..`, and so lead out of a zip.
    std::string text = (file.is_absolute() || file.empty() ? file : fs::current_path(error) / file).string();
    std::ranges::replace(text, static_cast<char>(Path::preferred_separator), '/');
    return text;
}

bool naturallyBefore(std::string_view a, std::string_view b) {
    const bool plainlyBefore = a < b;
    while (!a.empty() && !b.empty()) {
        if (startsWithDigit(a) && startsWithDigit(b)) {
            const std::string_view x = takeNumber(a);
            const std::string_view y = takeNumber(b);
            if (x != y) return std::pair(x.size(), x) < std::pair(y.size(), y);
        } else if (a.front() != b.front()) {
            return a < b;
        } else {
            a.remove_prefix(1);
            b.remove_prefix(1);
        }
    }
    return a.empty() && b.empty() ? plainlyBefore : a.empty();
}

std::vector<std::string> filesMatching(const Path& pattern) {
    const std::vector<std::string> names = namesIn(pattern.parent_path());
    std::vector<std::string> exact;
    std::vector<std::string> inAnyCase;
    for (const std::string& name : names) {
        const std::string wanted = pattern.filename().string();
        const bool isExact = matchesGlob(name, wanted);
        if (!isExact && !matchesGlob(caseFolded(name), caseFolded(wanted))) continue;
        (isExact ? exact : inAnyCase).push_back(absolutePath(pattern.parent_path() / name));
    }
    return exact.empty() ? inAnyCase : exact;
}

std::string caseFolded(std::string_view name) {
    std::string folded;
    while (!name.empty()) folded += toUtf8(toLowerCase(takeCodePoint(name)));
    return folded;
}

std::vector<Path> FileFinder::namesakes(const Path& folder, const Path& name) {
    const auto [names, isNew] = namesByFolder_.try_emplace(splitAtZip(folder) ? folder : folder.lexically_normal());
    if (isNew) {
        for (const std::string& listed : namesIn(folder)) names->second.emplace(caseFolded(listed), listed);
    }
    std::vector<Path> found;
    const auto [first, last] = names->second.equal_range(caseFolded(name.string()));
    for (auto match = first; match != last; ++match) found.push_back(folder / match->second);
    if (found.empty() && statusOf(folder / name).exists) found.push_back(folder / name);  // Such as "..".
    return found;
}

Path FileFinder::find(const Path& folder, const Path& path) {
    Path asWritten = joinedPath(folder, path);
    if (statusOf(asWritten).exists || asWritten != folder / path) return asWritten;
    std::vector<Path> found{path.has_root_path() ? path.root_path() : folder};
    int looks = 0;
    for (const Path& part : path.relative_path()) {
        for (const Path& parent : std::exchange(found, {})) {
            if (++looks > kMostFoldersSearched) return asWritten;
            std::ranges::move(namesakes(parent, part), std::back_inserter(found));
        }
    }
    return found.size() == 1 ? found.front() : asWritten;
}

std::string similarFileHint(const Path& missing) {
    if (const std::optional<ZipPath> zipped = splitAtZip(missing); zipped && !zipped->entry)
        return "; no path in a zip leads out of it";
    std::vector<std::string> names = namesIn(missing.parent_path());
    std::erase(names, missing.filename().string());
    names.resize(std::min(names.size(), kMostNamesCompared));
    return didYouMean(missing.filename().string(), names);
}

Path companionFile(const Path& owner, std::string_view name) {
    const Path written = withForwardSlashes(name);
    const Path folder = owner.has_parent_path() ? owner.parent_path() : ".";
    const Path asWritten = joinedPath(folder, written);
    const Path beside = folder / written.filename();
    FileFinder finder;
    for (const Path& file :
         {asWritten, beside, finder.find(folder, written), finder.find(folder, written.filename())}) {
        if (statusOf(file).exists) return file;
    }
    Path ending = written.filename();
    int looks = 0;
    for (Path rest = written.parent_path(); rest.has_filename() && ++looks < kLongestEnding;
         rest = rest.parent_path()) {
        ending = rest.filename() / ending;
        if (Path file = finder.find(folder, ending); statusOf(file).exists) return file;
    }
    return statusOf(asWritten.parent_path()).exists ? asWritten : beside;
}

}  // namespace castellan
