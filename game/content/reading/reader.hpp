#pragma once

#include "game/content/reading/texture_table.hpp"

namespace castellan {

/// One reading of a file and all that it names: the validator, with the files and textures that report to it.
struct Reader : Validator {
    explicit Reader(std::optional<std::vector<SourceText>> embedded = {}) : files(*this, std::move(embedded)) {}
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;

    /// File by file, in the order of their places.
    Problems sortedProblems() const { return files.inOrder(problems); }

    SourceFiles files;
    TextureTable textures{*this};
};

}  // namespace castellan
