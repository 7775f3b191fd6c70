#include "engine/core/zip.hpp"

#include "engine/core/file_system.hpp"
#include "engine/core/problem.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace castellan {
namespace {

using Names = std::vector<std::string>;

std::optional<Code> faultInReading(const Path& file, std::size_t limitBytes = kMebibyte) {
    try {
        readFile(file, limitBytes);
    } catch (const InputError& error) {
        return error.code;
    }
    return std::nullopt;
}

/// Overwrites a field of the first entry in the zip's list.
std::string withListed(std::string zip, std::size_t offset, std::string_view bytes) {
    return zip.replace(zip.find("PK\x01\x02") + offset, bytes.size(), bytes);
}

}  // namespace

TEST_CASE("a zip is read as a folder, with either slash in its names") {
    const ScratchFolder folder;
    const Path zip = folder.write(
        "Mod.ZIP", zipOf({{"a.txt", "first"}, {"art\\b10.txt", ""}, {"art/b2.txt", "second"}, {"art/.hidden", "x"}}));
    CHECK(readFile(zip / "a.txt", 5) == "first");
    CHECK(readFile(zip / "art/../art/./b2.txt", 6) == "second");
    CHECK(readFile(zip / "art/b10.txt", 0).empty());
    CHECK(namesIn(zip) == Names{"a.txt", "art"});
    CHECK(namesIn(zip / "art") == Names{"b2.txt", "b10.txt"});
    CHECK(statusOf(zip / "art").isFolder);
    CHECK(statusOf(zip / "art/b2.txt").size == 6);
    CHECK(FileFinder().find(zip, "ART/B2.TXT") == zip / "art/b2.txt");
    CHECK(faultInReading(zip / "c.txt") == Code::MissingFile);
    CHECK(faultInReading(zip / "a.txt", 4) == Code::TooLarge);
    CHECK_THROWS_AS(writeFileAtomically(zip / "a.txt", ""), InputError);

    folder.write("Mod.ZIP", zipOf({{"a.txt", "newer"}}));
    CHECK(readFile(zip / "a.txt", 5) == "newer");
}

TEST_CASE("no path leads out of a zip, and no name in one does") {
    const ScratchFolder folder;
    const Path secret = folder.write("secret.txt", "private");
    const Path zip = folder.write("mod.zip", zipOf({{"a/b.txt", ""}, {"../up.txt", ""}, {"/top.txt", ""}}));
    CHECK(namesIn(zip) == Names{"a"});
    CHECK(namesIn(zip / "..").empty());
    CHECK_FALSE(statusOf(absolutePath(zip / "../secret.txt")).exists);
    for (const Path& path :
         {Path("../../secret.txt"), Path("../../SECRET.txt"), Path("../../mod.zip/a/b.txt"), secret}) {
        CAPTURE(path);
        CHECK(faultInReading(FileFinder().find(zip / "a", path)) == Code::MissingFile);
    }
    CHECK(faultInReading(companionFile(zip / "a/sheet.json", secret.string())) == Code::MissingFile);
    CHECK(faultInReading(companionFile(zip / "a/sheet.json", "../../secret.txt")) == Code::MissingFile);
}

TEST_CASE("a zip that is damaged, or that lies about a size, is a bad file") {
    const ScratchFolder folder;
    const std::string whole = zipOf({{"a.txt", std::string(1000, 'a')}});
    constexpr std::size_t kChecksum = 16;
    constexpr std::size_t kSize = 24;
    CHECK(faultInReading(folder.write("cut.zip", whole.substr(0, whole.size() - 9)) / "a.txt") == Code::BadFile);
    CHECK(faultInReading(folder.write("sum.zip", withListed(whole, kChecksum, "????")) / "a.txt") == Code::BadFile);
    CHECK(faultInReading(folder.write("less.zip", withListed(whole, kSize + 1, "\x01")) / "a.txt") == Code::BadFile);
    CHECK(faultInReading(folder.write("more.zip", withListed(whole, kSize + 1, "\x09")) / "a.txt") == Code::BadFile);
}

TEST_CASE("a zip holds 20,000 files and 2 GiB") {
    const ScratchFolder folder;
    std::map<std::string, std::string> files;
    while (files.size() < 20'000) files.emplace(std::to_string(files.size()), "");
    CHECK_FALSE(faultInReading(folder.write("most.zip", zipOf(files)) / "7"));
    files["more"] = "";
    CHECK(faultInReading(folder.write("many.zip", zipOf(files)) / "7") == Code::TooLarge);
    const std::string huge = withListed(zipOf({{"a", "a"}, {"b", "b"}}), 24, "\x01\x01\x01\x80");
    CHECK(faultInReading(folder.write("huge.zip", huge) / "b") == Code::TooLarge);
}

}  // namespace castellan
