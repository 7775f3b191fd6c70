#pragma once

#include <optional>
#include <vector>

#include "engine/core/files.hpp"
#include "game/content/source_text.hpp"

namespace castellan {

inline constexpr int kCampaignFormat = 1;
inline constexpr std::string_view kCampaignFileName = "campaign.json";

struct Story {
    std::string text;
    std::optional<NamedFile> picture;

    bool empty() const { return text.empty() && !picture; }
};

struct CampaignLevel {
    NamedFile map;
    std::string text;                  ///< Shown before the level.
    std::optional<NamedFile> picture;  ///< Shown with that text.
    std::optional<NamedFile> secret;   ///< Where its secret exit leads; play then goes on with the next level.
    std::string secretText;            ///< Shown before that secret level.
    std::optional<NamedFile> secretPicture;

    const NamedFile& mapOf(bool inSecret) const { return inSecret ? *secret : map; }
    Story storyOf(bool inSecret) const { return inSecret ? Story{secretText, secretPicture} : Story{text, picture}; }
};

struct Campaign {
    std::string file;  ///< Its JSON, which may be in a bundle. Empty for a map that stands as a campaign.
    std::string name;
    std::string author;
    std::string description;
    std::vector<NamedFile> includes;    ///< For all its levels.
    std::vector<CampaignLevel> levels;  ///< At least one.
    std::string ending;                 ///< Shown after the last level.
    std::optional<NamedFile> endingPicture;
    std::string credits;  ///< Shown after that.

    Story endingStory() const { return {ending, endingPicture}; }
    /// What its maps are read under: its file if it has includes for them, and otherwise none.
    Path includingFile() const { return includes.empty() ? "" : file; }
};

struct CampaignReading {
    std::optional<Campaign> campaign;  ///< Unless a problem stops loading. Its maps exist, but have not been read.
    Problems problems;
    FileReferences references;
};

/// A folder or a zip.
bool isBundle(const Path& path);

/// The campaign.json at the top of a bundle, or in its only folder. Throws InputError, saying why there is none.
Path campaignFileIn(const Path& bundle);

/// Whether it is a bundle, or a JSON object with "levels" and no "grid". Never throws.
bool isCampaignFile(const Path& file);

/// Of a campaign's file, or of a bundle.
CampaignReading readCampaign(const Path& file);

/// The same, but a map stands as a campaign of one level.
CampaignReading readAsCampaign(const Path& file);

/// The campaign.json in the map's folder, or else in the one above, if that has a level in this folder. Empty if
/// there is none.
Path campaignAround(const Path& map);

/// What a map is read under when no campaign is named: the one around it, if that lists it and has includes.
Path includingFileOf(const Path& map);

/// In order of play, secret levels included, each once.
std::vector<std::string> mapsOf(const Campaign& campaign);

}  // namespace castellan
