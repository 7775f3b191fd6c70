// What libFuzzer calls. Give a fuzzer libFuzzer's own flags, and a folder to keep what it learns or files to replay.

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "engine/core/json.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/fuzz/json_mutation.hpp"
#include "tests/support/scratch_folder.hpp"

namespace castellan::fuzz {
namespace {

JsonMutator& mutator() {
    static JsonMutator shared;
    return shared;
}

bool staysInside(Json value) {
    std::string path = '/' + std::string(value.string()) + '/';
    std::replace(path.begin(), path.end(), '\\', '/');
    if (!value.string().empty() && (path.starts_with("//") || path.find("/../") != std::string::npos)) return false;
    for (const Json item : value) {
        if (!staysInside(item)) return false;
    }
    return true;
}

std::string seedFlag() {
    std::string flag = "-seed_inputs=";
    int count = 0;
    for (const std::string& seed : prepare()) {
        mutator().learn(seed);
        flag += (count > 0 ? "," : "") + writeScratch(fmt::format("seeds/{}", count), seed).string();
        ++count;
    }
    return flag;
}

}  // namespace

std::string projectFile(const Path& file) {
    return readFile(SOURCE_FOLDER / file, kMebibyte);
}

Path scratchFile(std::string_view name) {
    static const ScratchFolder kFolder;
    return kFolder / name;
}

Path writeScratch(std::string_view name, std::string_view bytes) {
    Path file = scratchFile(name);
    std::filesystem::create_directories(file.parent_path());
    // Some file systems wait for the disk when a file is written over.
    std::filesystem::remove(file);
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

bool staysInside(const std::string& json) {
    Problems ignored;
    return staysInside(JsonDocument("", json, ignored).root());
}

bool isSampled(const std::string& bytes) {
    return std::hash<std::string>()(bytes) % 32 == 0;
}

void promise(bool kept, std::string_view what) {
    if (kept) return;
    fmt::print(stderr, "broken promise: {}\n", what);
    std::abort();
}

void checkProblems(const Problems& problems) {
    for (const Problem& problem : problems) {
        const std::string line = describe(problem);
        promise(problem.place.line > 0 && problem.place.column > 0 && !problem.message.empty(), line);
        promise(std::none_of(line.begin(), line.end(), [](unsigned char c) { return c < ' ' || c == 0x7f; }), line);
    }
}

}  // namespace castellan::fuzz

using namespace castellan;

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* count, char*** words) {
    // Later flags win, so the caller's go after these. The entropic schedule takes longer than the inputs do.
    static std::vector<std::string> usual{fuzz::seedFlag(), "-max_len=32768", "-timeout=60", "-print_final_stats=1",
                                          "-entropic=0"};
    static std::vector<char*> all{**words};
    for (std::string& flag : usual) all.push_back(flag.data());
    all.insert(all.end(), *words + 1, *words + *count);
    *count = static_cast<int>(all.size());
    *words = all.data();
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        fuzz::tryInput({data, data + size});
    } catch (const InputError& error) {
        fuzz::promise(*error.what() != '\0', "a refusal says why");
    }
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    Rng rng{seed};
    const std::string changed = rng.chance(7, 8) ? fuzz::mutator().mutated({data, data + size}, rng) : "";
    if (changed.empty() || changed.size() > room) return LLVMFuzzerMutate(data, size, room);
    std::copy(changed.begin(), changed.end(), data);
    return changed.size();
}
}
// NOLINTEND(readability-identifier-naming)
