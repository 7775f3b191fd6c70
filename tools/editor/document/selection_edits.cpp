#include "tools/editor/document/selection_edits.hpp"

#include "engine/core/text.hpp"
#include "tools/editor/document/cell_edits.hpp"
#include "tools/editor/document/geometry.hpp"
#include "tools/editor/document/object_edits.hpp"

namespace castellan::editor {
namespace {

Scopes cellScope(const Fields& entry) {
    if (isWall(entry)) return scope::kWall;
    if (const PanelKind* panel = panelKindIn(entry)) return panel->scope;
    return scope::kOpen | (entry.contains("place") ? scope::kPlace : 0) |
           (entry.contains("hazard") ? scope::kHazard : 0);
}

}  // namespace

Scopes occupantScopes(const Definitions& definitions, const Fields& entry) {
    const DefinitionId id = definitions.find(lowerCase(stringIn(entry, "thing")));
    Scopes scopes = isSet(entry, "start") ? scope::kStart : 0;
    if (id != kNoDefinition && definitions[id].category == Category::Enemy) scopes |= scope::kEnemy;
    if (entry.contains("thing")) scopes |= scope::kNamed;
    if (entry.contains("sprite")) scopes |= scope::kSprite | scope::kScenery;
    if (entry.contains("mesh")) scopes |= scope::kMesh | scope::kScenery;
    return scopes;
}

Scopes entryScopes(const Definitions& definitions, const Fields& entry) {
    return cellScope(entry) | occupantScopes(definitions, entry);
}

void setInAll(Document& document, const Definitions& definitions, Rect cells, const std::string& key,
              const std::string& value) {
    const Scopes takers = mapKey(key, scope::kEntry).scopes;
    document.edit([&] {
        const std::vector<std::string_view> order = keyNames(scope::kThing | scope::kPosition);
        Splices splices;
        for (const Json thing : document.root()["things"]) {
            if (cells.contains(cellOf(thing)) && (occupantScopes(definitions, fieldsOf(thing)) & takers) != 0)
                setMember(splices, thing, key, value, order);
        }
        document.splice(std::move(splices));
        changeCells(document, cellsOf(intersection(cells, rectOf(document.size()))), [&](const Fields& entry) {
            return (entryScopes(definitions, entry) & takers) == 0 ? entry : withField(entry, key, value);
        });
    });
}

}  // namespace castellan::editor
