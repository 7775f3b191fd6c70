#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>

#include "engine/core/files.hpp"

struct zip;

// A zip file is read where it lies, as if it were a folder: "mod.zip/art/wall.png".
namespace castellan {

inline constexpr std::size_t kZipFileLimit = 20'000;
inline constexpr std::uintmax_t kZipLimitBytes = 2048 * kMebibyte;

bool isZipName(const Path& file);

struct ZipPath {
    Path zip;
    std::optional<std::string> entry;  ///< Empty for the top. None if the path tries to lead out.
};

/// If the path is that of a zip file, or goes through one.
std::optional<ZipPath> splitAtZip(const Path& path);

/// Ask before asking the system: Windows would follow "mod.zip/.." to the folder around it.
bool goesThroughZip(const Path& path);

/// Any thread may use it.
class ZipArchive {
public:
    /// The same one for as long as the file is unchanged. Throws InputError if it is no zip, or is past a limit.
    static std::shared_ptr<const ZipArchive> open(const Path& file);
    static void closeUnused();
    explicit ZipArchive(Path file);

    /// Unpacked. None if there is no such file.
    std::optional<std::uintmax_t> sizeOf(const std::string& entry) const;
    bool isFolder(const std::string& entry) const { return folders_.contains(entry); }
    std::set<std::string> namesIn(const std::string& folder) const;
    /// Of a file that is there. Throws InputError.
    std::string read(const std::string& entry) const;

private:
    struct Stored {
        std::uint64_t index = 0;
        std::uintmax_t size = 0;
    };

    void add(const std::string& name, Stored stored);

    Path file_;
    std::unique_ptr<zip, void (*)(zip*)> handle_;
    mutable std::mutex reading_;
    std::map<std::string, Stored> files_;
    std::map<std::string, std::set<std::string>> folders_{{"", {}}};
};

/// A zip of these files, by name. The same files give the same bytes, on any day and in any place.
std::string zipOf(const std::map<std::string, std::string>& files);

/// Throws InputError if so many files, of that size in all, are more than a zip may hold.
void checkZipLimits(const Path& zip, std::size_t files, std::uintmax_t bytes);

}  // namespace castellan
