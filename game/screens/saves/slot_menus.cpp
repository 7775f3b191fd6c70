#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "engine/core/file_system.hpp"
#include "engine/gfx/colour_mapper.hpp"
#include "game/screens/menu/choice_menu.hpp"
#include "game/screens/saves/slots.hpp"

namespace castellan {
namespace {

constexpr Size kPictureSize{96, 60};

struct Entry {
    std::string slot;
    std::string label;
    std::string help;
    bool taken = false;
    std::string title = "Empty";
    std::string details;
    IndexedImage picture;
};

std::string dateText(std::time_t moment) {
    std::array<char, 32> text{};
    if (const std::tm* local = std::localtime(&moment))
        std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", local);
    return text.data();
}

Entry emptyEntry(const std::string& slot) {
    if (slot == kQuickSave) return {slot, "Quick", "Made by the quick save key."};
    if (slot == kMapAutosave) return {slot, "Map", "The autosave of a map played by itself."};
    if (std::ranges::count(playerSlots(), slot) == 0) return {slot, "Auto", "Made as each level begins and ends."};
    return {slot, slot};
}

Entry entryFor(const Context& context, ColourMapper& mapper, const std::string& slot) {
    Entry entry = emptyEntry(slot);
    const Path file = slotFile(context, slot);
    entry.taken = statusOf(file).exists;
    if (!entry.taken) return entry;
    try {
        const Save save = readSave(file);
        const SaveLabel& label = save.label;
        if (!save.progress.campaignName.empty()) entry.help = save.progress.campaignName;
        entry.title = label.levelName;
        entry.details = fmt::format("{}, {}\n{}", labelOf(label.difficulty),
                                    clockText(label.ticksPlayed / kTicksPerSecond).view(), dateText(label.savedAt));
        entry.picture = IndexedImage(label.thumbnail.size());
        forEachCell(rectOf(label.thumbnail.size()),
                    [&](Pixel at) { entry.picture[at] = mapper.nearest(label.thumbnail[at]); });
    } catch (const InputError& error) {
        entry.title = error.code == Code::NewerFormat ? "From a newer version" : "Damaged";
        entry.details = "It cannot be loaded.";
    }
    return entry;
}

/// Slots in a list, beside the picture of the one selected: at first, the newest.
class SlotMenu : public Menu {
public:
    void listRows(std::vector<Row>& all) override {
        for (const Entry& entry : entries_)
            all.push_back({entry.title, [&] { choose(entry); }, entry.help, entry.label});
        all.push_back({"Back", [this] { close(); }});
    }

protected:
    SlotMenu(Context& shared, Backdrop behind, std::string heading, const std::vector<std::string>& slots)
        : Menu(shared, std::move(behind),
               {.heading = std::move(heading), .width = 304, .sideWidth = 108, .leastRows = 8}) {
        showSlots(slots);
        for (const Path& file : savesNewestFirst(shared)) {
            const auto listed = std::ranges::find(slots, file.stem().string());
            if (listed == slots.end()) continue;
            select(static_cast<int>(listed - slots.begin()));
            break;
        }
    }

    void showSlots(const std::vector<std::string>& slots) {
        ColourMapper mapper(context.palette);
        entries_.clear();
        for (const std::string& slot : slots) entries_.push_back(entryFor(context, mapper, slot));
    }

    virtual void choose(const Entry& entry) = 0;

private:
    void drawExtras(Canvas& canvas, const Layout& layout) override {
        const Rect box{layout.panel.right() - kPictureSize.width - 10, layout.list.y + 4, kPictureSize.width,
                       kPictureSize.height};
        canvas.fill(box, Ink::Black);
        canvas.outline(grown(box, 1), Ink::Bronze);
        if (selected() >= static_cast<int>(entries_.size())) return;
        const Entry& entry = entries_[selected()];
        if (entry.picture.size().width > 0) canvas.image(entry.picture.view(), box);
        canvas.paragraph(entry.details, {box.x - 4, box.bottom() + 5, box.width + 8, 48}, Ink::Plain, Align::Centre);
    }

    std::vector<Entry> entries_;
};

class DeleteMenu : public SlotMenu {
public:
    DeleteMenu(Context& shared, Backdrop behind)
        : SlotMenu(shared, std::move(behind), "Delete a save", takenSlots(shared)) {}

    void uncovered() override { showSlots(takenSlots(context)); }

private:
    void choose(const Entry& entry) override {
        const auto remove = [this, file = slotFile(context, entry.slot)] {
            std::error_code failure;
            std::filesystem::remove(file, failure);
            if (failure) context.notify(fmt::format("Not deleted: {}", failure.message()));
            return closing();
        };
        open(choiceMenu(context, backdrop,
                        {"Delete this save?", fmt::format("{}\n{}", entry.title, entry.details), 220},
                        {{"Keep it", closing}, {"Delete it", remove}}));
    }
};

class LoadMenu : public SlotMenu {
public:
    LoadMenu(Context& shared, Backdrop behind, Loader load)
        : SlotMenu(shared, std::move(behind), "Load game", takenSlots(shared)), load_(std::move(load)) {}

    void listRows(std::vector<Row>& all) override {
        SlotMenu::listRows(all);
        if (all.size() == 1) return;
        all.insert(all.end() - 1, {"Delete a save", [this] { open(std::make_unique<DeleteMenu>(context, backdrop)); }});
    }

    void uncovered() override { showSlots(takenSlots(context)); }

private:
    void choose(const Entry& entry) override {
        try {
            go(restarting(load_(slotFile(context, entry.slot))));
        } catch (const InputError& error) {
            open(loadFailure(context, backdrop, error));
        }
    }

    Loader load_;
};

class SaveMenu : public SlotMenu {
public:
    SaveMenu(Context& shared, Backdrop behind, Saver save)
        : SlotMenu(shared, std::move(behind), "Save game", playerSlots()), save_(std::move(save)) {}

private:
    void choose(const Entry& entry) override {
        const std::string& slot = entry.slot;
        if (!entry.taken) return saveAndClose(slot);
        const auto replace = [this, slot] {
            saveAndClose(slot);
            return closing();
        };
        open(confirmationBox(context, backdrop, "Replace save", fmt::format("Slot {} holds: {}", slot, entry.title),
                             {"Replace it", replace}));
    }

    void saveAndClose(const std::string& slot) {
        if (!save_(slot)) return;
        context.notify(fmt::format("Saved in slot {}", slot));
        close();
    }

    Saver save_;
};

}  // namespace

ScreenPtr loadMenu(Context& context, Backdrop backdrop, Loader load) {
    return std::make_unique<LoadMenu>(context, std::move(backdrop), std::move(load));
}

ScreenPtr saveMenu(Context& context, Backdrop backdrop, Saver save) {
    return std::make_unique<SaveMenu>(context, std::move(backdrop), std::move(save));
}

ScreenPtr loadFailure(Context& context, Backdrop backdrop, const InputError& error) {
    return messageBox(context, std::move(backdrop), "Not loaded",
                      fmt::format("This game cannot be loaded: {}.", error.what()));
}

}  // namespace castellan
