#pragma once

#include <optional>
#include <vector>

#include "engine/core/files.hpp"
#include "game/content/source_text.hpp"

namespace castellan {

inline constexpr int kCampaignFormat = 1;

struct CampaignLevel {
    NamedFile map;
    std::string text;                 ///< Shown before the level.
    std::optional<NamedFile> secret;  ///< Where its secret exit leads; play then goes on with the next level.
    std::string secretText;           ///< Shown before that secret level.
};

struct Campaign {
    std::string name;
    std::vector<CampaignLevel> levels;  ///< At least one.
    std::string ending;                 ///< Shown after the last level.
};

struct CampaignReading {
    std::optional<Campaign> campaign;  ///< Unless a problem stops loading. Its maps exist, but have not been read.
    Problems problems;
};

/// Whether the file is a JSON object with "levels" and no "grid". Never throws.
bool isCampaignFile(const Path& file);

CampaignReading readCampaign(const Path& file);

/// In order of play, secret levels included, each once.
std::vector<std::string> mapsOf(const Campaign& campaign);

}  // namespace castellan
