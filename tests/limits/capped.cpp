#include "tests/limits/capped.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

namespace castellan {
namespace {

/// These only end a run that would never end.
constexpr rlim_t kProcessorSeconds = SANITIZED ? 300 : 30;
constexpr unsigned kClockSeconds = 600;

void cap(auto resource, rlim_t most) {
    const rlimit limit{most, most};
    setrlimit(resource, &limit);
}

}  // namespace

Ending Capped::run(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), CASTELLAN_PROGRAM);
    std::vector<char*> words;
    for (std::string& argument : arguments) words.push_back(argument.data());
    words.push_back(nullptr);
    std::array<int, 2> ends{};
    REQUIRE(pipe2(ends.data(), O_CLOEXEC) == 0);
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        std::filesystem::current_path(path());
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            unsetenv(name);
        // Or else each thread reserves address space of its own, and the cap would depend on the number of cores.
        setenv("MALLOC_ARENA_MAX", "1", 1);
        if (!SANITIZED) cap(RLIMIT_AS, mebibytes * kMebibyte);
        cap(RLIMIT_CPU, kProcessorSeconds);
        cap(RLIMIT_CORE, 0);
        alarm(kClockSeconds);
        prepare();
        execv(words[0], words.data());
        _exit(127);
    }
    close(ends[1]);
    Ending ending;
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; (count = read(ends[0], buffer.data(), buffer.size())) > 0;) {
        ending.output.append(buffer.data(), count);
    }
    close(ends[0]);
    int status = 0;
    waitpid(child, &status, 0);
    ending.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return ending;
}

Ending Capped::render(const std::string& map) const {
    write("map.json", map);
    return run({"render", "map.json", "--out", "map.png", "--size", "32x24"});
}

void checkDone(const Ending& ending) {
    INFO(ending.output.substr(0, 2000));
    CHECK(ending.status == 0);
}

void checkRefused(const Ending& ending, const std::string& words) {
    INFO("wanted: " << words << "\ngot: " << ending.output.substr(0, 2000));
    CHECK(ending.status == 1);
    CHECK(ending.output.find(words) != std::string::npos);
    // A sanitizer's report ends with the same status.
    CHECK(ending.output.find("Sanitizer") == std::string::npos);
}

std::string mapWith(const std::string& members) {
    return R"({"grid": ["####", "#@.X", "####"], )" + members + "}";
}

std::string listOf(int count, const std::string& item) {
    std::string list;
    for (int index = 0; index < count; ++index) {
        std::string numbered = item;
        for (std::size_t at = 0; (at = numbered.find("{0}", at)) != std::string::npos;) {
            numbered.replace(at, 3, fmt::format("{:06}", index + 10));
        }
        list += index > 0 ? ',' + numbered : numbered;
    }
    return list;
}

std::string imageOf(int width, int height) {
    constexpr char kGreyRuns = 11;
    constexpr int kLongestRun = 128;
    std::string bytes{0, 0, kGreyRuns, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    for (const int side : {width, height}) bytes += {static_cast<char>(side), static_cast<char>(side >> 8)};
    bytes += {8, 0x20};
    for (int left = width * height; left > 0; left -= kLongestRun) {
        bytes += {static_cast<char>(0x7f + std::min(left, kLongestRun)), 0};
    }
    return bytes;
}

}  // namespace castellan
