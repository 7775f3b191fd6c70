#include "game/screens/campaign/slots.hpp"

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
        if (failure) throw;
    }
}

}  // namespace

Path slotFile(const Context& context, std::string_view slot) {
    return (context.dataFolder / "saves" / slot) += ".save";
}

std::optional<Path> newestSave(const Context& context) {
    std::optional<Path> newest;
    auto latest = fs::file_time_type::min();
    for (const Slot& slot : kSlots) {
        std::error_code missing;
        const auto written = fs::last_write_time(slotFile(context, slot.name), missing);
        if (missing || written <= latest) continue;
        latest = written;
        newest = slotFile(context, slot.name);
    }
    return newest;
}

void saveToSlot(const Context& context, std::string_view slot, const World& world, const Progress& progress,
                const Thumbnail& thumbnail) {
    keepIfUnreadable(slotFile(context, slot));
    writeSave(slotFile(context, slot), world, progress, thumbnail);
}

}  // namespace castellan
