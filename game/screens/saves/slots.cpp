#include "game/screens/saves/slots.hpp"

#include <fmt/core.h>

#include <map>

namespace castellan {
namespace {

namespace fs = std::filesystem;

void keepIfUnreadable(const Path& file) {
    std::error_code failure;
    if (!fs::is_regular_file(file, failure)) return;
    try {
        readSave(file);
    } catch (const InputError&) {
        fs::copy_file(file, Path(file) += ".unreadable", fs::copy_options::overwrite_existing, failure);
        if (!failure) return;
        throw InputError(Code::BadFile,
                         fmt::format("cannot keep a copy of \"{}\": {}", file.string(), failure.message()));
    }
}

bool holdsProgress(const Path& file) {
    try {
        const Save save = readSave(file);
        return save.label.ticksPlayed > 0 || save.progress.atEntry != Carried{};
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

Path slotFile(const Context& context, std::string_view slot) {
    return (context.dataFolder / "saves" / slot) += ".save";
}

std::vector<Path> savesNewestFirst(const Context& context) {
    std::multimap<fs::file_time_type, Path, std::greater<>> byTime;
    for (const Slot& slot : kSlots) {
        const Path file = slotFile(context, slot.name);
        std::error_code missing;
        const auto written = fs::last_write_time(file, missing);
        if (!missing) byTime.emplace(written, file);
    }
    std::vector<Path> files;
    files.reserve(byTime.size());
    for (const auto& [written, file] : byTime) files.push_back(file);
    return files;
}

void setAutosaveAside(const Context& context) {
    const Path file = slotFile(context, kAutosave);
    if (!holdsProgress(file)) return;
    const Path earlier = slotFile(context, kEarlierAutosave);
    keepIfUnreadable(earlier);
    std::error_code failure;
    fs::rename(file, earlier, failure);
    if (!failure) return;
    throw InputError(Code::BadFile, fmt::format("cannot write \"{}\": {}", earlier.string(), failure.message()));
}

void saveToSlot(const Context& context, std::string_view slot, const World& world, const Progress& progress,
                const Thumbnail& thumbnail) {
    keepIfUnreadable(slotFile(context, slot));
    writeSave(slotFile(context, slot), world, progress, thumbnail);
}

}  // namespace castellan
