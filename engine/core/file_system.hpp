#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/core/files.hpp"

// A level reaches its files only through readFile, statusOf and namesIn, which see into zips. All else here is
// built on those.
namespace castellan {

struct FileStatus {
    bool exists = false;
    bool isFolder = false;
    std::filesystem::file_time_type written;  ///< Of a file, as is its size.
    std::uintmax_t size = 0;

    friend bool operator==(const FileStatus&, const FileStatus&) = default;
};

/// It follows links and, outside a zip, allocates nothing. A file in a zip is as old as the zip.
FileStatus statusOf(const Path& path);

/// In natural order. Hidden ones are left out, such as the "._frame1.png" that macOS adds to archives.
std::vector<std::string> namesIn(const Path& folder);

/// Whether both exist, and are one.
bool isSameFile(const Path& a, const Path& b);

/// As a path that was written on any system is read.
std::string withForwardSlashes(std::string_view path);

/// With forward slashes. `..` is kept, since after a linked folder only the system knows where it leads.
std::string absolutePath(const Path& file);

/// "frame2" comes before "frame10".
bool naturallyBefore(std::string_view a, std::string_view b);

/// The files whose names fit the pattern's last part, in which `*` is any text and `?` any character. In natural order.
/// Letter case counts, unless that leaves none.
std::vector<std::string> filesMatching(const Path& pattern);

/// In lower case, for the Latin, Greek and Cyrillic alphabets.
std::string caseFolded(std::string_view name);

/// Finds files whose paths were typed in another letter case. It lists each folder once.
class FileFinder {
public:
    /// `folder / path` if that exists. Otherwise the one file that it matches but for case, if just one does.
    /// From a folder in a zip, no path finds anything outside it.
    Path find(const Path& folder, const Path& path);

private:
    std::vector<Path> namesakes(const Path& folder, const Path& name);

    std::map<Path, std::multimap<std::string, std::string>> namesByFolder_;
};

/// `; did you mean "Banner.png"?` if the folder of a missing file has one of nearly its name.
std::string similarFileHint(const Path& missing);

/// The file that a sheet or a model means by a name. Exporters write paths of the machine that they ran on, so if there
/// is nothing at that path, a file of the same name beside `owner` serves, or one that the end of the path leads to
/// from there. Any may be in another letter case.
Path companionFile(const Path& owner, std::string_view name);

}  // namespace castellan
