#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/core/files.hpp"

namespace castellan {

enum class Media : std::uint8_t { Texture, Mesh, Sound, Music };

/// The built-in files of one kind by name, which is the file's stem. A sheet wins over the image beside it.
const std::map<std::string, Path>& builtInFiles(Media media);

/// The file of that name, or else where it would be.
Path builtInFile(Media media, const std::string& name);

/// Sorted. Textures of the interface and of held weapons are left out: they are not for maps.
std::vector<std::string> builtInNames(Media media);

}  // namespace castellan
