#include "tools/import/tiled/cells.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace castellan {
namespace {

constexpr std::size_t kEntryLimit = 50'000;

bool isSet(const Keys& keys, const std::string& flag) {
    return keys.contains(flag) && keys.at(flag) != "false";
}

Scopes cellScopeOf(const Keys& keys) {
    if (const PanelKind* panel = panelKindOf([&](const std::string& key) { return keys.contains(key); }))
        return panel->scope;
    return keys.contains("wall") || isSet(keys, "push") ? scope::kWall : scope::kOpen;
}

}  // namespace

CellEntries::Id CellEntries::idOf(const Keys& keys, std::uint32_t number) {
    const auto [known, isNew] = ids_.try_emplace(keys, static_cast<Id>(entries_.size()));
    if (!isNew) return known->second;
    entries_.push_back({keys, number});
    bytes_ += membersOf(keys).size();
    if (entries_.size() <= kEntryLimit && bytes_ <= kJsonLimitBytes) return known->second;
    throw InputError(Code::TooLarge, fmt::format("its kinds of cell are over the limit of {}, or of {} MiB",
                                                 kEntryLimit, kJsonLimitBytes / kMebibyte));
}

void CellEntries::lay(Cell cell, Id above) {
    Id& id = cells_[cell];
    if (id == 0 || above == 0) {
        id = std::max(id, above);
        return;
    }
    const auto [known, isNew] = laid_.try_emplace({id, above});
    if (isNew) {
        Keys below = entries_[id].keys;
        const Numbered top = entries_[above];
        if (const Scopes kind = cellScopeOf(top.keys); kind != scope::kOpen) {
            below = takeKeys(below, kind);
            for (const char* replaced : {"push", "exit", "key"}) below.erase(replaced);
            if (kind == scope::kWall) below.erase("floor");
        }
        known->second = idOf(overlaid(below, top.keys), top.number != 0 ? top.number : entries_[id].number);
    }
    id = known->second;
}

bool CellEntries::isOpen(Cell cell) const {
    return cellScopeOf(entries_[cells_[cell]].keys) == scope::kOpen;
}

Grid<std::uint8_t> CellEntries::writeTo(MapDraft& draft, Properties& properties) const {
    std::vector<std::uint8_t> used(entries_.size());
    for (const Id id : cells_.values()) used[id] = 1;
    std::vector<std::string> names(entries_.size());
    std::vector<std::uint8_t> opens(entries_.size(), 1);
    names[0] = "0";
    const auto claim = [&](Id id, std::uint32_t number) {
        if (number == 0 || draft.legend.contains(std::to_string(number))) return;
        const Keys& keys = properties.accepted(entries_[id].keys, scope::kEntry);
        draft.legend[names[id] = std::to_string(number)] = membersOf(keys);
        opens[id] = cellScopeOf(keys) == scope::kOpen;
    };
    for (Id id = 1; id < entries_.size(); ++id) {
        if (used[id] != 0) claim(id, entries_[id].number);
    }
    for (Id id = 1, spare = 1; id < entries_.size(); ++id) {
        while (used[id] != 0 && names[id].empty()) claim(id, spare++);
    }
    draft.cells = Grid<std::string>(size());
    Grid<std::uint8_t> open(size());
    forEachCell(rectOf(size()), [&](Cell cell) {
        draft.cells[cell] = names[cells_[cell]];
        open[cell] = opens[cells_[cell]];
    });
    return open;
}

std::string cellKindOf(const std::string& className, const Keys& keys) {
    const bool namesPanel = panelKindOf([&](const std::string& key) { return className == key; }) != nullptr;
    if (namesPanel || className == "pushwall" || className == "exit" || className == "floor") return className;
    if (const PanelKind* panel = panelKindOf([&](const std::string& key) { return keys.contains(key); }))
        return std::string(panel->key);
    if (keys.contains("wall")) return "wall";
    return keys.contains("floor") && keys.at("floor") == "true" ? "floor" : "";
}

Keys entryOfKind(const std::string& kind, Keys keys, const std::string& texture, Properties& properties) {
    const std::string key = kind == "pushwall" || kind == "exit" ? "wall" : kind;
    if (kind == "pushwall") keys.try_emplace("push", "true");
    if (kind == "exit") keys.try_emplace("exit", "true");
    if (keys.contains(key) && keys[key] == "true") keys.erase(key);
    if (!texture.empty()) keys.try_emplace(key, texture);
    keys = properties.accepted(keys, scope::kEntry);
    if (!texture.empty()) keys.try_emplace(key, texture);
    return keys;
}

}  // namespace castellan
