#pragma once

#include <initializer_list>
#include <map>
#include <optional>
#include <set>
#include <span>

#include "engine/core/angle.hpp"
#include "engine/core/json.hpp"
#include "game/content/built_in.hpp"
#include "game/content/source_text.hpp"
#include "game/content/texture_source.hpp"

namespace castellan {

/// No coordinate or distance in a file is greater, so each fits in a Fixed.
inline constexpr int kFarthestCells = 30'000;

using Words = std::initializer_list<std::string_view>;

/// Turns JSON values into typed ones, and gathers the problems, textures and files met on the way.
/// Every getter takes an absent value quietly and gives nothing; a wrong value gives nothing and a problem.
/// So `speed = reader.fixed(entry["speed"], 0, 20).value_or(speed)` reads an optional key.
/// A path is relative to the file that its value was written in.
class Reader {
public:
    Reader() = default;
    /// Takes JSON files from `embedded`, not the disk. A missing image, mesh or sound is then only a warning.
    explicit Reader(std::vector<SourceText> embedded) : embedded_(std::move(embedded)) {}

    /// The root of a file, valid while the reader lives; absent, with a problem, if it cannot be had.
    Json open(const Path& file, Json namedBy = {});
    Json open(const Path& file, std::string text);
    /// Such as "data/walls.json".
    Json openBuiltIn(const std::string& file);

    /// Past a hundred problems of one code, the rest are dropped.
    void report(Problem problem);
    void report(Code code, Json at, std::string message);
    /// False once a code is being dropped, so that a costly message need not be made.
    bool wants(Code code) const;
    /// `"speed" should be <wanted>, not "fast"`.
    void badValue(Json value, std::string_view wanted);
    /// `there is no <kind> "gaurd"; did you mean "guard"?`
    void unknownName(Json value, std::string_view kind, std::span<const std::string> names);
    /// Whether `count` is at most `limit`. If not, `over the limit of <limit> <units>`, once for each kind of unit.
    bool within(std::size_t count, std::size_t limit, std::string_view units, const Place& at);
    /// Whether any problem so far stops loading.
    bool failed() const;
    /// File by file, in the order of their places.
    Problems sortedProblems() const;

    /// Whether it is an object. The second form also warns of keys that are not among `keys`.
    bool object(Json value);
    bool object(Json value, std::span<const std::string_view> keys);
    bool object(Json value, Words keys) { return object(value, std::span(keys.begin(), keys.size())); }
    bool array(Json value);
    /// The member; if the object lacks it, a problem too.
    Json required(Json object, std::string_view key);
    /// Whether the root's "format" is absent or at most `newest`.
    bool format(Json root, int newest);

    std::optional<bool> boolean(Json value);
    std::optional<int> integer(Json value, int lowest, int highest);
    std::optional<double> number(Json value, double lowest, double highest);
    std::optional<Fixed> fixed(Json value, double lowest, double highest);
    std::optional<std::string> text(Json value);
    /// Text in lower case.
    std::optional<std::string> name(Json value);
    /// Which of the words it is, in any letter case.
    std::optional<int> choice(Json value, std::span<const std::string_view> words);
    std::optional<int> choice(Json value, Words words) { return choice(value, std::span(words.begin(), words.size())); }
    /// Degrees or a compass word.
    std::optional<Angle> angle(Json value);
    /// An object's "x" and "y", both required. It may be outside any grid.
    std::optional<Position> position(Json object);

    /// Where a path leads from the file that it was written in, whether or not anything is there.
    static Path resolve(Json writtenIn, std::string_view path);
    std::optional<Path> path(Json value);
    /// A file that exists.
    std::optional<NamedFile> file(Json value);
    /// A built-in name, or a file that exists.
    std::optional<NamedFile> media(Json value, Media kind);

    /// "#rrggbb".
    std::optional<Rgb> colour(Json value);
    /// Any form of texture. Equal textures get the same id.
    std::optional<TextureId> texture(Json value);
    TextureId builtInTexture(const std::string& name, Json usedBy);
    TextureId colourTexture(Rgb colour, Json usedBy);
    TextureId darkened(TextureId base);
    TextureId tinted(TextureId base, Rgb colour, Json usedBy);

    Problems problems;
    std::vector<TextureSource> textures;  ///< By TextureId.
    std::vector<SourceText> texts;        ///< Every JSON file opened, in order.
    std::vector<SharedJson> documents;    ///< The same files, parsed.
    std::set<std::string> namedFiles;     ///< Absolute: every user's file opened or named, the missing ones too.

private:
    Json parse(const Path& file, const std::string& storedAs, std::string text);
    Json load(const Path& file, const std::string& storedAs, Json namedBy);
    void missing(Json at, const std::string& message);
    std::optional<NamedFile> existing(Json namedBy, const Path& file);
    std::optional<NamedFile> builtIn(Json namedBy, std::string_view name, Media kind);
    std::optional<TextureId> newTexture(Json value);
    std::optional<TextureId> textureFromText(Json value);
    std::optional<TextureId> framesTexture(Json value);
    std::optional<TextureId> effectTexture(Json value);
    TextureId intern(TextureSource source);

    std::optional<std::vector<SourceText>> embedded_;
    std::map<Code, int> counts_;
    std::set<std::string, std::less<>> limitsPassed_;
    std::size_t textBytes_ = 0;
    std::size_t frames_ = 0;
    std::map<std::string, TextureId> textureIds_;
    std::map<std::pair<const JsonDocument*, std::string_view>, std::optional<TextureId>> texturesByText_;
    std::map<Path, std::vector<std::string>> patternMatches_;
    std::set<const JsonDocument*> builtInDocuments_;
};

/// A value as a message quotes it: short, and on one line.
std::string excerpt(Json value);

}  // namespace castellan
