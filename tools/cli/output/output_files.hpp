#pragma once

#include <vector>

#include "engine/core/files.hpp"

// Which files a command may write.
namespace castellan {

struct OutputFile {
    enum class Kind : std::uint8_t {
        Demo,
        Picture,
        Sheet,
        Atlas,
        Bundle,
        Imported,  ///< Of no kind that may be replaced. Its folder is made if need be.
    };

    Path path;
    Kind kind;
    Path sheet{};  ///< Of an atlas.
};

/// Ask before anything is written. Throws InputError if an output cannot be written, or, without `force`, if it would
/// replace anything but an empty file, or a file of its own kind that is none of the `inputs`.
void checkOutputs(const std::vector<OutputFile>& outputs, const std::vector<Path>& inputs, bool force);

/// These maps and campaigns, and every file that loading them reads.
std::vector<Path> filesReadFor(const std::vector<std::string>& mapsAndCampaigns);

/// "plan.png" and "-2" give "plan-2.png". The null device stays as it is.
Path withSuffix(const Path& file, std::string_view suffix);

/// Pictures are PNG whatever they are called. Says so on standard error if the name has another extension.
void warnIfNotNamedPng(const Path& picture);

}  // namespace castellan
