#include "game/loader/load_level.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "engine/core/file_system.hpp"
#include "game/analysis/findings.hpp"

namespace castellan {
namespace {

/// A file that the map's reader found missing is not reported again.
void addAssetProblems(Problems& problems, Problems found, const Place& mapStart, bool onlyWarn) {
    std::set<std::tuple<std::string, int, int>> reported;
    for (const Problem& problem : problems) {
        if (problem.code == Code::MissingFile || problem.code == Code::MissingTexture) {
            reported.insert({problem.place.file, problem.place.line, problem.place.column});
        }
    }
    for (Problem& problem : found) {
        if (reported.contains({problem.place.file, problem.place.line, problem.place.column})) continue;
        if (problem.place.file.empty()) problem.place = mapStart;
        if (onlyWarn) problem.code = Code::MissingTexture;
        problems.push_back(std::move(problem));
    }
}

void addFindings(Problems& problems, const Level& level, const MapSource& source) {
    for (Finding& finding : analyse(level)) {
        const Place place = finding.thing  ? source.placeOfThing(*finding.thing)
                            : finding.cell ? source.placeOf(*finding.cell)
                                           : source.grid.place();
        problems.push_back({finding.code, place, std::move(finding.message), finding.cell});
    }
}

void sortByPlace(Problems& problems, const std::string& map) {
    std::ranges::stable_sort(problems, {}, [&](const Problem& problem) {
        const Place& place = problem.place;
        return std::tuple(place.file != map, std::string_view(place.file), place.line, place.column);
    });
}

/// Of two stamps of a file, the earlier one is kept.
void dropRepeats(std::vector<FileStamp>& files) {
    std::set<std::string> seen;
    std::erase_if(files, [&](const FileStamp& file) { return !seen.insert(file.path.string()).second; });
}

LoadedLevel finishLoading(MapReading reading, std::vector<FileStamp> files, const LoadOptions& options, bool embedded) {
    LoadedLevel loaded{.problems = std::move(reading.problems),
                       .source = std::move(reading.source),
                       .references = std::move(reading.references)};
    for (const std::string& file : reading.namedFiles) files.push_back(stampOf(file));
    if (std::optional<Level>& read = reading.level ? reading.level : reading.draft) {
        const Place mapStart{loaded.source.document->file()};
        loaded.draft = std::make_shared<Level>(std::move(*read));
        Problems found;
        loaded.assets =
            std::make_shared<LevelAssets>(loadAssets(*loaded.draft, mapStart, options.earlier, found, files));
        // These two are for a map's maker, and say nothing to one who plays a save or a demo of it.
        const auto isAdvice = [](const Problem& each) {
            return each.code == Code::UnknownKey || each.code == Code::MissingFrame;
        };
        if (embedded) std::erase_if(loaded.problems, isAdvice);
        if (embedded || !reading.level) std::erase_if(found, isAdvice);
        addAssetProblems(loaded.problems, std::move(found), mapStart, embedded);
        if (reading.level && options.analyse) addFindings(loaded.problems, *loaded.draft, loaded.source);
        sortByPlace(loaded.problems, mapStart.file);
        if (std::ranges::none_of(loaded.problems, stopsLoading, &Problem::code)) loaded.level = loaded.draft;
    }
    dropRepeats(files);
    loaded.files = std::move(files);
    return loaded;
}

}  // namespace

LoadedLevel loadLevel(const Path& file, const LoadOptions& options) {
    const FileStamp before = stampOf(absolutePath(file));
    return finishLoading(readMapUnder(options.campaign, file), {before}, options, false);
}

LoadedLevel loadLevel(const Path& file, std::string text, const LoadOptions& options) {
    return finishLoading(readMap(file, std::move(text), options.campaign), {}, options, false);
}

LoadedLevel loadEmbeddedLevel(std::vector<SourceText> texts, const LevelAssets* earlier) {
    return finishLoading(readEmbeddedMap(std::move(texts)), {}, {earlier, false}, true);
}

}  // namespace castellan
