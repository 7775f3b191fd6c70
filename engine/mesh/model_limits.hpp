#pragma once

#include "engine/core/files.hpp"
#include "engine/core/problem.hpp"

namespace castellan {

inline constexpr std::size_t kModelLimitBytes = 64 * kMebibyte;

enum class ModelFormat : std::uint8_t { Obj, Ase, Gltf };

/// By its extension. Throws InputError.
ModelFormat formatOf(const Path& file);

InputError tooManyTriangles(const Path& file);

/// Assimp takes memory for whatever a file declares, so its counts are checked first. Throws InputError.
void checkDeclaredSize(const Path& file, std::string_view bytes);

}  // namespace castellan
