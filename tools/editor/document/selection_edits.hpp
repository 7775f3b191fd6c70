#pragma once

#include "game/content/definitions.hpp"
#include "game/content/map_keys.hpp"
#include "tools/editor/document/document.hpp"

namespace castellan::editor {

/// The scopes of the keys that a thing or the start in an entry takes.
Scopes occupantScopes(const Definitions& definitions, const Fields& entry);
/// Those, and the ones that its kind of cell takes.
Scopes entryScopes(const Definitions& definitions, const Fields& entry);

/// Gives the key to each cell and each loose thing in `cells` that takes it. An empty value removes it.
void setInAll(Document& document, const Definitions& definitions, Rect cells, const std::string& key,
              const std::string& value);

}  // namespace castellan::editor
