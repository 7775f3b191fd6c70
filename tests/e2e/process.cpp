#include "tests/e2e/process.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>

namespace castellan {

using namespace std::chrono_literals;

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(40ms);
    }
    return true;
}

int spawn(CommandLine command, const std::function<void()>& prepare) {
    std::vector<char*> pointers;
    for (std::string& word : command) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    const int child = fork();
    if (child < 0) throw std::runtime_error("cannot start " + command[0]);
    if (child > 0) return child;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    prepare();
    execvp(pointers[0], pointers.data());
    _exit(127);
}

bool run(CommandLine command) {
    int status = 0;
    waitpid(spawn(std::move(command)), &status, 0);
    return status == 0;
}

}  // namespace castellan
