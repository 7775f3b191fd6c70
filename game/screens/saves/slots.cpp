#include "game/screens/saves/slots.hpp"

#include <fmt/core.h>

#include <map>

#include "engine/core/file_system.hpp"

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

std::optional<Save> readSlot(const Context& context, std::string_view slot) {
    try {
        return readSave(slotFile(context, slot));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Those that have no file are left out.
std::vector<std::string> newestFirst(const Context& context, const std::vector<std::string>& slots) {
    std::multimap<fs::file_time_type, std::string, std::greater<>> byTime;
    for (const std::string& slot : slots) {
        const FileStatus status = statusOf(slotFile(context, slot));
        if (status.exists) byTime.emplace(status.written, slot);
    }
    std::vector<std::string> sorted;
    sorted.reserve(byTime.size());
    for (const auto& [written, slot] : byTime) sorted.push_back(slot);
    return sorted;
}

std::vector<std::string> autosaveSlots(const Context& context) {
    std::vector<std::string> slots;
    for (const Path name : namesIn(context.dataFolder / "saves")) {
        if (name.string().starts_with("auto") && name.extension() == ".save") slots.push_back(name.stem().string());
    }
    return newestFirst(context, slots);
}

}  // namespace

Path slotFile(const Context& context, std::string_view slot) {
    return (context.dataFolder / "saves" / slot) += ".save";
}

std::vector<std::string> playerSlots() {
    return {"1", "2", "3", "4", "5", "6", "7", "8", "9"};
}

std::vector<std::string> takenSlots(const Context& context) {
    std::vector<std::string> slots = autosaveSlots(context);
    slots.emplace(slots.begin(), kQuickSave);
    for (const std::string& slot : playerSlots()) slots.push_back(slot);
    std::erase_if(slots, [&](const std::string& slot) { return !statusOf(slotFile(context, slot)).exists; });
    return slots;
}

std::vector<Path> savesNewestFirst(const Context& context) {
    std::vector<Path> files;
    for (const std::string& slot : newestFirst(context, takenSlots(context))) files.push_back(slotFile(context, slot));
    return files;
}

std::string autosaveSlot(const Context& context, const Progress& progress) {
    if (progress.campaignFile.empty()) return std::string(kMapAutosave);
    // Version 0.1.0 had these two for all games. One that was begun there stays there.
    for (const char* slot : {"auto", "auto-earlier"}) {
        const std::optional<Save> save = readSlot(context, slot);
        if (save && save->progress.gameId == progress.gameId) return slot;
    }
    return fmt::format("auto-{:016x}", progress.gameId);
}

void removeUnplayedAutosaves(const Context& context, const Path& campaign) {
    for (const std::string& slot : autosaveSlots(context)) {
        const std::optional<Save> save = readSlot(context, slot);
        std::error_code ignored;
        if (!save || !isSameFile(save->progress.campaignFile, campaign)) continue;
        const bool inFirstLevel =
            save->progress.levelIndex == save->progress.firstLevelIndex && !save->progress.inSecretLevel;
        if (inFirstLevel && save->label.ticksPlayed == 0) fs::remove(slotFile(context, slot), ignored);
    }
}

void saveToSlot(const Context& context, std::string_view slot, const World& world, const Progress& progress,
                const Thumbnail& thumbnail) {
    keepIfUnreadable(slotFile(context, slot));
    writeSave(slotFile(context, slot), world, progress, thumbnail);
}

}  // namespace castellan
