#include "engine/core/files.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#include "engine/core/problem.hpp"
#include "engine/core/system.hpp"
#include "engine/core/zip.hpp"

namespace castellan {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

InputError cannot(std::string_view verb, const Path& file, const std::string& reason) {
    return {Code::BadFile, fmt::format("cannot {} \"{}\": {}", verb, file.string(), reason)};
}

std::string whyNotOrdinary(fs::file_status status) {
    return fs::is_directory(status) ? "it is a folder" : "it is not an ordinary file";
}

std::error_code lastError() {
    return {errno, std::generic_category()};
}

std::error_code writeNewFile(const Path& file, std::string_view bytes) {
    const OpenFile stream(createFile(file));
    const bool written = stream && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, stream.get()) == 1);
    return written && flushToDisk(stream.get()) ? std::error_code() : lastError();
}

InputError noSuchFile(const Path& file) {
    return {Code::MissingFile, fmt::format("there is no file \"{}\"", file.string())};
}

void checkSize(const Path& file, std::uintmax_t size, std::size_t limitBytes) {
    if (size <= limitBytes) return;
    throw InputError(Code::TooLarge,
                     fmt::format("\"{}\" is over the limit of {} MiB", file.string(), limitBytes / kMebibyte));
}

std::string readFromZip(const Path& file, std::size_t limitBytes) {
    const std::optional<ZipPath> zipped = splitAtZip(file);
    if (!zipped || !zipped->entry) throw noSuchFile(file);
    const std::shared_ptr<const ZipArchive> archive = ZipArchive::open(zipped->zip);
    const std::optional<std::uintmax_t> size = archive->sizeOf(*zipped->entry);
    if (!size) throw archive->isFolder(*zipped->entry) ? cannot("read", file, "it is a folder") : noSuchFile(file);
    checkSize(file, *size, limitBytes);
    return archive->read(*zipped->entry);
}

}  // namespace

std::string readFile(const Path& file, std::size_t limitBytes) {
    if (goesThroughZip(file)) return readFromZip(file, limitBytes);
    std::error_code error;
    const fs::file_status status = fs::status(file, error);
    if (status.type() == fs::file_type::not_found) throw noSuchFile(file);
    if (error) throw cannot("read", file, error.message());
    if (!fs::is_regular_file(status)) throw cannot("read", file, whyNotOrdinary(status));
    const std::uintmax_t size = fs::file_size(file, error);
    if (error) throw cannot("read", file, error.message());
    checkSize(file, size, limitBytes);
    const OpenFile stream(std::fopen(file.string().c_str(), "rb"));
    if (!stream) throw cannot("read", file, lastError().message());
    std::string bytes(size, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), stream.get()));
    if (std::ferror(stream.get()) != 0) throw cannot("read", file, lastError().message());
    return bytes;
}

void checkReplaceable(const Path& file) {
    if (splitAtZip(file.parent_path())) throw cannot("write", file, "it is in a zip; unpack that first");
    std::error_code ignored;
    const fs::file_status old = fs::status(file, ignored);
    if (!fs::exists(old)) return;
    if (!fs::is_regular_file(old)) throw cannot("write", file, whyNotOrdinary(old));
    if ((old.permissions() & fs::perms::owner_write) == fs::perms::none) throw cannot("write", file, "it is read-only");
}

void writeFileAtomically(const Path& file, std::string_view bytes) {
    if (isNullDevice(file)) return;
    if (isNowhere(file)) throw InputError(Code::BadFile, "there is no home folder; set HOME");
    checkReplaceable(file);
    std::error_code ignored;
    const fs::file_status old = fs::status(file, ignored);
    const Path linkTarget = fs::exists(old) ? fs::canonical(file, ignored) : file;
    const Path draft = linkTarget.parent_path() / fmt::format(".castellan-{:08x}.tmp", std::random_device()());
    std::error_code error = writeNewFile(draft, bytes);
    if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    // Windows replaces no file that is open.
    if (isZipName(file)) ZipArchive::closeUnused();
    if (!error) error = renameOver(draft, linkTarget);
    if (!error) return;
    fs::remove(draft, ignored);
    throw cannot("write", file, error.message());
}

}  // namespace castellan
