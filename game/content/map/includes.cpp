#include "game/content/map/legend.hpp"

#include "engine/core/zip.hpp"
#include "game/content/map_keys.hpp"
#include "game/content/map_reader.hpp"

namespace castellan {
namespace {

constexpr std::size_t kIncludeLimit = 256;

Path identityOf(const Path& file) {
    std::error_code error;
    const Path real = std::filesystem::weakly_canonical(file, error);
    return error || (splitAtZip(file) && !statusOf(file).exists) ? file : real;
}

struct IncludeWalk {
    void visit(Json root) {
        bool& isFinished = finished[identityOf(root.document().file())] = false;
        for (const Json name : includesOf(reader, root)) include(name);
        if (root["legend"]) parts.legends.push_back(root["legend"]);
        if (root["definitions"]) parts.definitions.push_back(root["definitions"]);
        if (root["sounds"]) parts.sounds.push_back(root["sounds"]);
        if (root["status-bar"]) parts.statusBars.push_back(root["status-bar"]);
        isFinished = true;
    }

    void include(Json name) {
        const std::optional<Path> file = filesOpened > kIncludeLimit ? std::nullopt : reader.files.path(name);
        if (!file) return;
        if (const auto met = finished.find(identityOf(*file)); met != finished.end()) {
            if (!met->second)
                reader.report(Code::BadValue, name, excerpt(name) + " ends up including itself; remove it here");
            return;
        }
        if (!reader.within(++filesOpened, kIncludeLimit, "included files", name.place())) return;
        const Json root = reader.files.open(*file, name);
        if (reader.format(root, kMapFormat) && reader.object(root, keyNames(scope::kMap))) visit(root);
    }

    Reader& reader;
    IncludedParts parts;
    std::map<Path, bool> finished;  ///< Of each file met; false while its own includes are being read.
    std::size_t filesOpened = 0;
};

}  // namespace

std::vector<Json> includesOf(Validator& validator, Json root) {
    const Json names = root["include"];
    if (names.isString()) return {names};
    std::vector<Json> all;
    for (const Json name : validator.array(names) ? names : Json()) all.push_back(name);
    return all;
}

IncludedParts readIncludes(Reader& reader, Json map, Json campaign) {
    IncludeWalk walk{reader};
    // A campaign may share its first level's legend with the others.
    if (map) walk.finished[identityOf(map.document().file())] = true;
    for (const Json name : includesOf(reader, campaign)) walk.include(name);
    if (map) walk.visit(map);
    return std::move(walk.parts);
}

}  // namespace castellan
