#include "game/screens/campaign/slot_menus.hpp"

#include <fmt/core.h>

#include <ctime>

#include "engine/gfx/colour_mapper.hpp"
#include "game/screens/campaign/journey.hpp"
#include "game/screens/campaign/slots.hpp"
#include "game/screens/menu/choice_menu.hpp"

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
                    fmt::format("{}, {}\n{}", kDifficultyLabels[static_cast<int>(label.difficulty)],
                                clockText(label.ticksPlayed / kTicksPerSecond), dateText(label.savedAt)),
                    IndexedImage(label.thumbnail.size())};
        forEachCell(rectOf(label.thumbnail.size()),
                    [&](Pixel at) { entry.picture[at] = mapper.nearest(label.thumbnail[at]); });
        return entry;
    } catch (const InputError& error) {
        return {slot, true, error.code == Code::NewerFormat ? "From a newer version" : "Damaged"};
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

/// Slots in a list, beside the picture of the one selected.
class SlotMenu : public Menu {
public:
    std::vector<Row> rows() override {
        std::vector<Row> all;
        for (const Entry& entry : entries_) {
            all.push_back(
                {.label = entry.title, .choose = [&] { choose(entry); }, .value = std::string(entry.slot.label)});
        }
        all.push_back({"Back", [this] { close(); }});
        return all;
    }

protected:
    SlotMenu(Context& shared, Backdrop behind, std::string heading, std::vector<Entry> entries)
        : Menu(shared, std::move(behind),
               {.heading = std::move(heading), .width = 304, .sideWidth = 108, .leastRows = 8}),
          entries_(std::move(entries)) {
        const std::optional<Path> newest = newestSave(shared);
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            if (slotFile(shared, entries_[index].slot.name) == newest) select(static_cast<int>(index));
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
    LoadMenu(Context& shared, Backdrop behind, std::function<ScreenPtr(const Path&)> load)
        : SlotMenu(shared, std::move(behind), "Load game", takenEntries(shared)), load_(std::move(load)) {}

private:
    void choose(const Entry& entry) override {
        try {
            go(restarting(load_(slotFile(context, entry.slot.name))));
        } catch (const InputError& error) {
            open(apology(context, backdrop, "Not loaded", error.what()));
        }
    }

    std::function<ScreenPtr(const Path&)> load_;
};

class SaveMenu : public SlotMenu {
public:
    SaveMenu(Context& shared, Backdrop behind, std::function<bool(std::string_view)> save)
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
        open(question(context, backdrop, "Replace save", fmt::format("Slot {} holds: {}", slot.label, entry.title),
                      {"Replace it", replace}));
    }

    void saveAndClose(Slot slot) {
        if (!save_(slot.name)) return;
        context.notify(fmt::format("Saved in slot {}", slot.label));
        close();
    }

    std::function<bool(std::string_view)> save_;
};

}  // namespace

ScreenPtr loadMenu(Context& context, Backdrop backdrop, std::function<ScreenPtr(const Path&)> load) {
    return std::make_unique<LoadMenu>(context, std::move(backdrop), std::move(load));
}

ScreenPtr saveMenu(Context& context, Backdrop backdrop, std::function<bool(std::string_view)> save) {
    return std::make_unique<SaveMenu>(context, std::move(backdrop), std::move(save));
}

}  // namespace castellan
