#include "game/content/map/legend.hpp"

#include "game/content/map_keys.hpp"
#include "game/content/map_reader.hpp"

namespace castellan {
namespace {

constexpr std::size_t kIncludeLimit = 256;

Path identityOf(const Path& file) {
    std::error_code error;
    const Path real = std::filesystem::weakly_canonical(file, error);
    return error ? file : real;
}

struct IncludeWalk {
    void visit(Json root) {
        bool& isFinished = finished[identityOf(root.document().file())];
        if (const Json names = root["include"]; names.isString()) {
            include(names);
        } else if (reader.array(names)) {
            for (const Json name : names) include(name);
        }
        if (root["legend"]) parts.legends.push_back(root["legend"]);
        if (root["definitions"]) parts.definitions.push_back(root["definitions"]);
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

IncludedParts readIncludes(Reader& reader, Json map) {
    IncludeWalk walk{reader};
    if (map) walk.visit(map);
    return std::move(walk.parts);
}

}  // namespace castellan
