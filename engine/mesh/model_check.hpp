#pragma once

#include "engine/core/files.hpp"
#include "engine/core/problem.hpp"

namespace castellan {

inline constexpr std::size_t kModelLimitBytes = 64 * kMebibyte;
/// Nodes and materials: far more than a prop needs, and few enough to be walked by recursion.
inline constexpr int kModelObjectLimit = 4096;

enum class ModelFormat : std::uint8_t { Obj, Ase, Gltf };

/// By its extension. Throws InputError.
ModelFormat formatOf(const Path& file);

InputError tooManyTriangles(const Path& file);
InputError tooManyObjects(const Path& file);

/// Assimp takes memory for whatever a file declares, so its counts are checked first; and what it would misread is
/// rewritten. Throws InputError.
void prepareModel(const Path& file, std::string& bytes);

/// Part of prepareModel. Assimp also trusts an ASE file's indices, and crashes on wrong ones.
void prepareAse(const Path& file, std::string& text);

}  // namespace castellan
