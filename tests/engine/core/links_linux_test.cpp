#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace castellan {

TEST_CASE("an atomic write keeps links and permissions") {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    const Path file = folder.write("map", "old");
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink(file, folder / "link");
    writeFileAtomically(folder / "link", "new");
    CHECK(readFile(file, 9) == "new");
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
}

}  // namespace castellan
