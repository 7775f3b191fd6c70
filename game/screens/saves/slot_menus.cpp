#include "game/screens/saves/slot_menus.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "engine/gfx/colour_mapper.hpp"
#include "game/screens/difficulty_label.hpp"
#include "game/screens/menu/choice_menu.hpp"
#include "game/screens/saves/slots.hpp"

namespace castellan {
namespace {

constexpr Size kPictureSize{96, 60};

struct Entry {
    Slot slot;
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

Entry entryFor(const Context& context, ColourMapper& mapper, Slot slot) {
    const Path file = slotFile(context, slot.name);
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return {slot};
    try {
        const SaveLabel label = readSave(file).label;
        Entry entry{slot, true, label.levelName,
                    fmt::format("{}, {}\n{}", labelOf(label.difficulty),
                                clockText(label.ticksPlayed / kTicksPerSecond).view(), dateText(label.savedAt)),
                    IndexedImage(label.thumbnail.size())};
        forEachCell(rectOf(label.thumbnail.size()),
                    [&](Pixel at) { entry.picture[at] = mapper.nearest(label.thumbnail[at]); });
        return entry;
    } catch (const InputError& error) {
        return {slot, true, error.code == Code::NewerFormat ? "From a newer version" : "Damaged",
                "It cannot be loaded."};
    }
}

std::vector<Entry> entriesFor(const Context& context, std::span<const Slot> slots) {
    ColourMapper mapper(context.palette);
    std::vector<Entry> entries;
    for (const Slot& slot : slots) entries.push_back(entryFor(context, mapper, slot));
    return entries;
}

std::vector<Entry> takenEntries(const Context& context) {
    std::vector<Entry> entries = entriesFor(context, kSlots);
    std::erase_if(entries, [](const Entry& entry) { return !entry.taken; });
    return entries;
}

/// Slots in a list, beside the picture of the one selected: at first, the newest.
class SlotMenu : public Menu {
public:
    void listRows(std::vector<Row>& all) override {
        for (const Entry& entry : entries_) {
            all.push_back({entry.title, [&] { choose(entry); }, entry.slot.help, entry.slot.label});
        }
        all.push_back({"Back", [this] { close(); }});
    }

protected:
    SlotMenu(Context& shared, Backdrop behind, std::string heading, std::vector<Entry> entries)
        : Menu(shared, std::move(behind),
               {.heading = std::move(heading), .width = 304, .sideWidth = 108, .leastRows = 8}),
          entries_(std::move(entries)) {
        for (const Path& file : savesNewestFirst(shared)) {
            const auto listed = std::ranges::find(
                entries_, file, [&](const Entry& entry) { return slotFile(shared, entry.slot.name); });
            if (listed == entries_.end()) continue;
            select(static_cast<int>(listed - entries_.begin()));
            break;
        }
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

class LoadMenu : public SlotMenu {
public:
    LoadMenu(Context& shared, Backdrop behind, Loader load)
        : SlotMenu(shared, std::move(behind), "Load game", takenEntries(shared)), load_(std::move(load)) {}

private:
    void choose(const Entry& entry) override {
        try {
            go(restarting(load_(slotFile(context, entry.slot.name))));
        } catch (const InputError& error) {
            open(loadFailure(context, backdrop, error));
        }
    }

    Loader load_;
};

class SaveMenu : public SlotMenu {
public:
    SaveMenu(Context& shared, Backdrop behind, Saver save)
        : SlotMenu(shared, std::move(behind), "Save game",
                   entriesFor(shared, std::span(kSlots).subspan(kFirstPlayerSlot))),
          save_(std::move(save)) {}

private:
    void choose(const Entry& entry) override {
        const Slot slot = entry.slot;
        if (!entry.taken) return saveAndClose(slot);
        const auto replace = [this, slot] {
            saveAndClose(slot);
            return closing();
        };
        open(confirmationBox(context, backdrop, "Replace save",
                             fmt::format("Slot {} holds: {}", slot.label, entry.title), {"Replace it", replace}));
    }

    void saveAndClose(Slot slot) {
        if (!save_(slot.name)) return;
        context.notify(fmt::format("Saved in slot {}", slot.label));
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
