#include "tools/import/import.hpp"

#include <fmt/core.h>

#include <random>

#include "engine/core/file_system.hpp"
#include "engine/core/problem.hpp"
#include "game/content/campaign.hpp"

namespace castellan {
namespace {

namespace fs = std::filesystem;

void makeFolder(const Path& folder, const Path& calledFor) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (!error) return;
    throw InputError(Code::BadFile,
                     fmt::format("cannot make the folder \"{}\": {}", calledFor.string(), error.message()));
}

/// A hidden folder on the same disk as the output, from which finished files are renamed into place.
class Staging {
public:
    explicit Staging(const Path& output) {
        Path existing = absolutePath(output);
        while (!statusOf(existing).exists && existing.has_relative_path()) existing = existing.parent_path();
        folder_ = existing / fmt::format(".castellan-{:08x}.tmp", std::random_device()());
        makeFolder(folder_, output);
    }
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;
    ~Staging() {
        std::error_code ignored;
        fs::remove_all(folder_, ignored);
    }

    const Path& folder() const { return folder_; }

private:
    Path folder_;
};

/// The recordings come first. Their library does not notice a full disk, but the files after them do.
void writeFiles(const Import& import, const Path& folder, const std::function<void(double)>& onProgress) {
    // Roughly: a song takes as long as a hundred other files.
    const auto work = [](const Path& file) { return file.extension() == ".ogg" ? 100 : 1; };
    double total = 0;
    for (const Path& file : filesOf(import, folder)) {
        makeFolder(file.parent_path(), file.parent_path());
        total += work(file);
    }
    double done = 0;
    const auto next = [&](const Path& name) {
        if (onProgress) onProgress(done / total);
        done += work(name);
        return folder / name;
    };
    for (const auto& [name, record] : import.recordings) {
        const Path file = next(name);
        writeRecording(file, record());
    }
    for (const auto& [name, image] : import.images) writePng(next(name), image);
    for (const auto& [name, text] : import.texts) writeFileAtomically(next(name), text);
    for (std::size_t i = 0; i < import.maps.size(); ++i) writeFileAtomically(next(mapFileName(i)), import.maps[i].text);
    if (!import.campaign.empty()) writeFileAtomically(next(kCampaignFileName), import.campaign);
}

}  // namespace

std::string mapFileName(std::size_t index) {
    return fmt::format("{:02}.json", index + 1);
}

std::vector<Path> filesOf(const Import& import, const Path& folder) {
    std::vector<Path> files;
    for (std::size_t i = 0; i < import.maps.size(); ++i) files.push_back(folder / mapFileName(i));
    for (const auto& image : import.images) files.push_back(folder / image.first);
    for (const auto& text : import.texts) files.push_back(folder / text.first);
    for (const auto& recording : import.recordings) files.push_back(folder / recording.first);
    if (!import.campaign.empty()) files.push_back(folder / kCampaignFileName);
    return files;
}

std::vector<Path> writeImport(const Import& import, const Path& folder, const std::function<void(double)>& onProgress) {
    const Staging staging(folder);
    writeFiles(import, staging.folder(), onProgress);
    const std::vector<Path> staged = filesOf(import, staging.folder());
    std::vector<Path> files = filesOf(import, folder);
    for (const Path& file : files) makeFolder(file.parent_path(), file.parent_path());
    for (std::size_t i = 0; i < files.size(); ++i) {
        std::error_code error;
        fs::rename(staged[i], files[i], error);
        // A link may lead to another disk.
        if (error) writeFileAtomically(files[i], readFile(staged[i], statusOf(staged[i]).size));
    }
    files.resize(import.maps.size());
    return files;
}

}  // namespace castellan
