#include "engine/core/zip.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <algorithm>
#include <utility>

#include "engine/core/file_system.hpp"
#include "engine/core/problem.hpp"
#include "engine/core/text.hpp"

namespace castellan {
namespace {

/// Ample for the list of the most files. The library builds a whole list before it says how long that is.
constexpr std::uint64_t kZipListLimitBytes = 12 * kMebibyte;
constexpr std::size_t kZipFolderLimit = 2 * kZipFileLimit;
constexpr std::size_t kLongestZipName = 1024;
constexpr std::size_t kMostOpenZips = 8;

struct OpenZip {
    FileStatus status;
    std::shared_ptr<const ZipArchive> archive;
};

std::mutex openZipsMutex;
std::map<Path, OpenZip> openZips;

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

struct ZipError : zip_error_t {
    ZipError() : zip_error_t() { zip_error_init(this); }
    ZipError(const ZipError&) = delete;
    ZipError& operator=(const ZipError&) = delete;
    ~ZipError() { zip_error_fini(this); }
};

InputError overZipLimit(const Path& zip, std::string_view limit) {
    return {Code::TooLarge, fmt::format("\"{}\" is over the limit of {} in a zip", zip.string(), limit)};
}

InputError tooManyFiles(const Path& zip) {
    return overZipLimit(zip, fmt::format("{} files", kZipFileLimit));
}

/// Passes on what the library asks of a file, until an allowance of bytes is spent.
struct RationedFile {
    ZipSource file;
    std::shared_ptr<std::int64_t> allowance;

    static zip_int64_t serve(void* state, void* data, zip_uint64_t length, zip_source_cmd_t command) {
        auto* const self = static_cast<RationedFile*>(state);
        zip_source_t* const file = self->file.get();
        const auto* const seek = static_cast<zip_source_args_seek_t*>(data);
        switch (command) {
            case ZIP_SOURCE_OPEN: return zip_source_open(file);
            case ZIP_SOURCE_READ:
                *self->allowance -= static_cast<std::int64_t>(length);
                return *self->allowance < 0 ? -1 : zip_source_read(file, data, length);
            case ZIP_SOURCE_CLOSE: return zip_source_close(file);
            case ZIP_SOURCE_STAT: return zip_source_stat(file, static_cast<zip_stat_t*>(data));
            case ZIP_SOURCE_SEEK: return zip_source_seek(file, seek->offset, seek->whence);
            case ZIP_SOURCE_TELL: return zip_source_tell(file);
            case ZIP_SOURCE_ERROR: return zip_error_to_data(zip_source_error(file), data, length);
            case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_SEEKABLE;
            case ZIP_SOURCE_FREE: delete self; return 0;
            default: return -1;
        }
    }
};

zip_t* openZip(const Path& path) {
    if (statusOf(path).size > kZipLimitBytes + 4 * kZipListLimitBytes) checkZipLimits(path, 0, kZipLimitBytes + 1);
    ZipError error;
    const auto allowance = std::make_shared<std::int64_t>(kZipListLimitBytes);
    if (ZipSource file{zip_source_file_create(path.string().c_str(), 0, -1, &error), zip_source_free}) {
        zip_source_t* const source =
            zip_source_function_create(RationedFile::serve, new RationedFile{std::move(file), allowance}, &error);
        if (zip_t* const archive = zip_open_from_source(source, ZIP_RDONLY, &error)) {
            *allowance = INT64_MAX;
            return archive;
        }
        zip_source_free(source);
    }
    if (*allowance < 0) throw tooManyFiles(path);
    throw InputError(Code::BadFile, fmt::format("\"{}\" cannot be opened as a zip, and may be cut short: {}",
                                                path.string(), lowerCase(zip_error_strerror(&error))));
}

/// Without "." and "..". None if it leads out.
std::optional<std::string> entryNameOf(const Path& path) {
    std::string name = path.lexically_normal().generic_string();
    if (name == ".." || name.starts_with("../") || name.starts_with('/')) return std::nullopt;
    if (name.ends_with('/') || name == ".") name.pop_back();
    return name;
}

}  // namespace

bool isZipName(const Path& file) {
    return lowerCase(file.extension().string()) == ".zip";
}

std::optional<ZipPath> splitAtZip(const Path& path) {
    const auto inEitherCase = [](Path::value_type written, char lower) { return (written | ' ') == lower; };
    constexpr std::string_view kExtension = ".zip";
    const auto& text = path.native();
    if (std::search(text.begin(), text.end(), kExtension.begin(), kExtension.end(), inEitherCase) == text.end())
        return std::nullopt;
    Path zip;
    for (auto part = path.begin(); part != path.end();) {
        std::error_code absent;
        zip /= *part++;
        if (!isZipName(zip) || !std::filesystem::is_regular_file(zip, absent)) continue;
        Path entry;
        for (; part != path.end(); ++part) entry /= *part;
        return ZipPath{zip, entryNameOf(entry)};
    }
    return std::nullopt;
}

bool goesThroughZip(const Path& path) {
    const std::optional<ZipPath> zipped = splitAtZip(path);
    return zipped && zipped->zip != path;
}

void checkZipLimits(const Path& zip, std::size_t files, std::uintmax_t bytes) {
    if (files > kZipFileLimit) throw tooManyFiles(zip);
    if (bytes > kZipLimitBytes) throw overZipLimit(zip, fmt::format("{} MiB unpacked", kZipLimitBytes / kMebibyte));
}

std::shared_ptr<const ZipArchive> ZipArchive::open(const Path& file) {
    const std::lock_guard lock(openZipsMutex);
    if (openZips.size() > kMostOpenZips) openZips.clear();
    OpenZip& known = openZips[absolutePath(file)];
    if (const FileStatus now = statusOf(file); !known.archive || known.status != now)
        known = {now, std::make_shared<ZipArchive>(file)};
    return known.archive;
}

void ZipArchive::closeUnused() {
    const std::lock_guard lock(openZipsMutex);
    openZips.clear();
}

ZipArchive::ZipArchive(Path file) : file_(std::move(file)), handle_(openZip(file_), zip_discard) {
    std::uintmax_t bytes = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(handle_.get(), 0); ++index) {
        zip_stat_t status;
        if (zip_stat_index(handle_.get(), index, 0, &status) != 0) continue;
        const std::string name = withForwardSlashes(status.name);
        if (name.size() > kLongestZipName)
            throw overZipLimit(file_, fmt::format("{} bytes for a name", kLongestZipName));
        const std::optional<std::string> entry = entryNameOf(name);
        if (!entry || entry->empty() || name.ends_with('/') || entry->starts_with("__MACOSX/")) continue;
        add(*entry, {status.index, status.size});
        bytes += std::min<std::uintmax_t>(status.size, kZipLimitBytes + 1);
        checkZipLimits(file_, files_.size(), bytes);
        if (folders_.size() > kZipFolderLimit) throw overZipLimit(file_, fmt::format("{} folders", kZipFolderLimit));
    }
}

void ZipArchive::add(const std::string& name, Stored stored) {
    files_[name] = stored;
    for (std::string path = name; !path.empty();) {
        const std::size_t slash = path.rfind('/');
        const std::string last = path.substr(slash + 1);
        path.resize(slash == std::string::npos ? 0 : slash);
        if (!folders_[path].insert(last).second) return;
    }
}

std::optional<std::uintmax_t> ZipArchive::sizeOf(const std::string& entry) const {
    const auto found = files_.find(entry);
    return found == files_.end() ? std::nullopt : std::optional(found->second.size);
}

std::set<std::string> ZipArchive::namesIn(const std::string& folder) const {
    return isFolder(folder) ? folders_.at(folder) : std::set<std::string>();
}

std::string ZipArchive::read(const std::string& entry) const {
    const auto cannotUnpack = [&](std::string_view reason) {
        return InputError(Code::BadFile,
                          fmt::format("cannot unpack \"{}\": {}", (file_ / entry).string(), lowerCase(reason)));
    };
    const Stored stored = files_.at(entry);
    const std::lock_guard lock(reading_);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(handle_.get(), stored.index, 0),
                                                                  zip_fclose);
    if (!file) throw cannotUnpack(zip_strerror(handle_.get()));
    // The checksum is compared only by a read that meets the end.
    std::string bytes(stored.size, '\0');
    char beyond = 0;
    const bool isWhole = zip_fread(file.get(), bytes.data(), bytes.size()) == std::ssize(bytes) &&
                         zip_fread(file.get(), &beyond, 1) == 0;
    if (!isWhole) throw cannotUnpack("it is damaged");
    return bytes;
}

std::string zipOf(const std::map<std::string, std::string>& files) {
    constexpr zip_uint16_t kFirstOfJanuary1980 = 1 << 5 | 1;
    constexpr zip_uint32_t kOrdinaryFileMode = 0100644;
    const auto insist = [](bool succeeded) {
        if (!succeeded) throw InputError(Code::BadFile, "there is not the memory to make the zip");
    };
    const ZipSource memory(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* const archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
    insist(archive != nullptr);
    zip_source_keep(memory.get());
    for (const auto& [name, bytes] : files) {
        const zip_int64_t index =
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        insist(index >= 0);
        zip_file_set_dostime(archive, index, 0, kFirstOfJanuary1980, 0);
        zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, kOrdinaryFileMode << 16);
    }
    zip_stat_t status;
    insist(zip_close(archive) == 0 && zip_source_stat(memory.get(), &status) == 0);
    std::string zip(status.size, '\0');
    insist(zip_source_open(memory.get()) == 0 &&
           zip_source_read(memory.get(), zip.data(), zip.size()) == std::ssize(zip));
    return zip;
}

}  // namespace castellan
