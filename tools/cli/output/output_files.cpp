#include "tools/cli/output/output_files.hpp"

#include <fmt/core.h>

#include <fstream>

#include "engine/core/file_system.hpp"
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "engine/gfx/sheet.hpp"
#include "game/content/campaign.hpp"
#include "game/loader/load_level.hpp"
#include "game/persist/demo.hpp"

namespace castellan {
namespace {

namespace fs = std::filesystem;

bool isPng(const Path& file) {
    constexpr std::string_view kSignature = "\x89PNG\r\n\x1a\n";
    std::string start(kSignature.size(), '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return start == kSignature;
}

bool isOfItsKind(const OutputFile& output) {
    try {
        switch (output.kind) {
            case OutputFile::Kind::Demo: return !readDemo(output.path).texts.empty();
            case OutputFile::Kind::Picture: return isPng(output.path);
            case OutputFile::Kind::Sheet: return !readSheet(output.path).frames.empty();
            case OutputFile::Kind::Atlas: return isSameFile(readSheet(output.sheet).image, output.path);
            case OutputFile::Kind::Bundle: return !campaignFileIn(output.path).empty();
            case OutputFile::Kind::Imported: break;
        }
    } catch (const InputError&) {
        return false;
    }
    return false;
}

/// Empty if it may be replaced.
std::string_view reasonToKeep(const OutputFile& output, const std::vector<Path>& inputs) {
    std::error_code absent;
    if (!fs::exists(fs::symlink_status(output.path, absent))) return "";
    if (!statusOf(output.path).exists) return "it is a link that leads nowhere";
    if (std::ranges::any_of(inputs, [&](const Path& input) { return isSameFile(input, output.path); })) {
        return "this command reads it";
    }
    if (output.kind != OutputFile::Kind::Imported && fs::is_empty(output.path, absent)) return "";
    constexpr std::array kOtherKind{"it is not a demo",   "it is not a PNG",
                                    "it is not a sheet",  "it is not the atlas of a sheet of that name",
                                    "it is not a bundle", "it already exists"};
    return isOfItsKind(output) ? "" : kOtherKind[static_cast<int>(output.kind)];
}

}  // namespace

void checkOutputs(const std::vector<OutputFile>& outputs, const std::vector<Path>& inputs, bool force) {
    for (const OutputFile& output : outputs) {
        if (isNullDevice(output.path)) continue;
        checkReplaceable(output.path);
        const Path folder = Path(absolutePath(output.path)).parent_path();
        if (output.kind != OutputFile::Kind::Imported && !statusOf(folder).isFolder) {
            throw InputError(Code::BadFile,
                             fmt::format("cannot write \"{}\": there is no such folder", output.path.string()));
        }
        if (const std::string_view reason = force ? "" : reasonToKeep(output, inputs); !reason.empty()) {
            throw InputError(Code::BadFile, fmt::format("cannot write \"{}\": {}, so nothing was written; choose "
                                                        "another name, or add --force to replace it",
                                                        output.path.string(), reason));
        }
    }
}

std::vector<Path> filesReadFor(const std::vector<std::string>& mapsAndCampaigns) {
    std::vector<Path> files(mapsAndCampaigns.begin(), mapsAndCampaigns.end());
    LoadedLevel loaded;
    const auto addMap = [&](const std::string& map, const IncludingFile& campaign) {
        loaded = loadLevel(map, {loaded.assets.get(), false, campaign});
        for (const FileStamp& file : loaded.files) files.push_back(file.path);
    };
    for (const std::string& name : mapsAndCampaigns) {
        if (!isCampaignFile(name)) {
            addMap(name, {});
            continue;
        }
        const CampaignReading reading = readCampaign(name);
        for (const auto& [written, target] : reading.references) files.emplace_back(target.file);
        if (!reading.campaign) continue;
        for (const std::string& map : mapsOf(*reading.campaign)) addMap(map, reading.campaign->includingFile());
    }
    return files;
}

Path withSuffix(const Path& file, std::string_view suffix) {
    if (isNullDevice(file)) return file;
    return file.parent_path() / fmt::format("{}{}{}", file.stem().string(), suffix, file.extension().string());
}

void warnIfNotNamedPng(const Path& picture) {
    const std::string extension = picture.extension().string();
    if (extension.empty() || lowerCase(extension) == ".png") return;
    fmt::print(stderr, "castellan: warning: pictures are written as PNG, though this name ends in \"{}\"\n",
               printable(extension));
}

}  // namespace castellan
