#include "tools/editor/panels/inspector/inspector.hpp"

#include <fmt/core.h>

#include "game/content/map_format.hpp"
#include "game/screens/problem_text.hpp"
#include "tools/editor/document/includes.hpp"
#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {
namespace {

using CampaignChange = std::function<void(CampaignFile&)>;

void changeCampaign(Session& session, const CampaignChange& change) {
    if (session.campaign) change(*session.campaign);
}

bool campaignButton(Session& session, const char* label, bool enabled, const CampaignChange& change) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(label);
    ImGui::EndDisabled();
    if (pressed) session.later([&session, change] { changeCampaign(session, change); });
    return pressed;
}

/// Files beside the map, as the campaign names them.
std::vector<std::string> forCampaign(const Session& session, std::vector<std::string> files) {
    const Path folder = session.campaign->file().parent_path().lexically_normal();
    for (std::string& file : files)
        file = (session.document().file().parent_path() / file)
                   .lexically_normal()
                   .lexically_relative(folder)
                   .generic_string();
    return files;
}

void showCampaignKey(Session& session, Form& form, Json object, const MapKey& key,
                     const std::function<void(CampaignFile&, const std::string& value)>& set) {
    const Field field{key, object[key.name] ? formatEntry(object[key.name]) : "",
                      [&session, set](const std::string& value) {
                          changeCampaign(session, [&](CampaignFile& campaign) { set(campaign, value); });
                      }};
    if (key.type.kind == KeyType::File) {
        const OwnFiles& own = session.ownFiles();
        form.name(field, [&] { return forCampaign(session, key.name.ends_with("picture") ? own.pictures : own.maps); });
    } else if (key.type.kind == KeyType::Text) {
        key.name == "name" || key.name == "author" ? form.text(field) : form.prose(field);
    }
}

void showOwnKeys(Session& session, Form& form, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        showCampaignKey(session, form, session.campaign->root(), mapKey(name, scope::kCampaign),
                        [name](CampaignFile& campaign, const std::string& value) { campaign.set(name, value); });
    }
}

}  // namespace

void CampaignPanel::showLevel(Session& session, Form& form, int level) {
    const CampaignFile& campaign = *session.campaign;
    const Json entry = campaign.root()["levels"].at(level);
    ImGui::PushID(level);
    const auto opener = [&session, level](const char* key) {
        return [&session, level, key](CampaignFile& open) { session.openMap(open.mapAt(level, key)); };
    };
    campaignButton(session, "Open", entry["map"].isString(), opener("map"));
    for (const auto& [label, other] : {std::pair{"Earlier", level - 1}, {"Later", level + 1}}) {
        ImGui::SameLine();
        const auto swap = [level, with = other](CampaignFile& changed) { changed.swapLevels(level, with); };
        if (campaignButton(session, label, other >= 0 && other < campaign.levelCount(), swap)) chosen_ = other;
    }
    ImGui::SameLine();
    campaignButton(session, "Remove", campaign.levelCount() > 1,
                   [level](CampaignFile& changed) { changed.removeLevel(level); });
    showTip("From the campaign. Its file stays.");
    for (const MapKey& key : mapKeys()) {
        const bool isIdle = key.name.starts_with("secret-") && !entry["secret"] && !entry[key.name];
        if ((key.scopes & scope::kCampaignLevel) == 0 || key.name == "map" || isIdle) continue;
        showCampaignKey(session, form, entry, key,
                        [level, name = key.name](CampaignFile& changed, const std::string& value) {
                            changed.setOfLevel(level, name, value);
                        });
    }
    if (entry["secret"].isString()) campaignButton(session, "Open the secret level", true, opener("secret"));
    ImGui::PopID();
}

void CampaignPanel::show(Session& session, Form& form) {
    if (!session.campaign) {
        showWrapped("A campaign puts levels in order, and tells their story. This map is in none.", kMuted);
        if (ImGui::Button("Start a campaign")) session.later([&session] { session.startCampaign(); });
        return;
    }
    const CampaignFile& campaign = *session.campaign;
    const std::optional<int> openLevel = campaign.levelOf(session.document().file());
    if (std::exchange(mapsOpened_, session.mapsOpened()) != session.mapsOpened()) chosen_ = openLevel.value_or(0);
    if (!campaign.problems().empty()) showWrapped(worstProblemText(campaign.problems()), kErrorInk);
    if (!campaign.root().isObject()) return;

    campaignButton(session, "New level", true, [&session](CampaignFile&) { session.newLevel(); });
    ImGui::SameLine();
    campaignButton(session, "Add this map", !openLevel, [&session](CampaignFile&) {
        session.afterSaving([&session] {
            changeCampaign(session, [&](CampaignFile& changed) { changed.addLevel(session.document().file()); });
        });
    });
    ImGui::SameLine();
    campaignButton(session, "Undo", campaign.canUndo(), &CampaignFile::undo);
    showTip("The last change to the campaign. Each is saved at once.");
    chosen_ = std::min(chosen_, campaign.levelCount() - 1);
    for (int level = 0; level < campaign.levelCount(); ++level) {
        const std::string row = fmt::format("{}. {}{}", level + 1, campaign.root()["levels"].at(level)["map"].string(),
                                            openLevel == level ? " (open)" : "");
        if (clickableRow(level, row, kPlain, level == chosen_)) chosen_ = level;
    }
    if (chosen_ >= 0) showLevel(session, form, chosen_);
    ImGui::Separator();
    showOwnKeys(session, form, {"name", "author", "description", "ending", "ending-picture", "credits"});
    showIncludes(
        session, form, campaign.root(), forCampaign(session, session.ownFiles().includes),
        [&session](const std::string& file, bool wanted) {
            changeCampaign(session, [&](CampaignFile& changed) {
                changed.change([&](Json root) { return (wanted ? addingInclude : removingInclude)(root, file); });
            });
        });
}

}  // namespace castellan::editor
