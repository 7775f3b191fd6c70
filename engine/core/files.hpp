#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace castellan {

using Path = std::filesystem::path;

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

/// On disk or in a zip. Throws InputError if it is missing, is not an ordinary file, cannot be read, or is over the
/// limit.
std::string readFile(const Path& file, std::size_t limitBytes);

/// Throws InputError if something is there that is read-only, or is no ordinary file.
void checkReplaceable(const Path& file);

/// Whatever happens, the file holds either its old bytes or all of the new ones. Throws InputError, saying why.
void writeFileAtomically(const Path& file, std::string_view bytes);

}  // namespace castellan
