#include "tests/e2e/desktop.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>

#include "tests/e2e/process.hpp"
#include "tests/e2e/x_display.hpp"

namespace castellan {

Desktop::Desktop() {
    const auto require = [](bool done, const char* what) {
        if (!done) throw std::runtime_error(std::string(what) + " did not start; tools/test.sh installs it");
    };
    const Path number = home_.write("display", "");
    const auto apart = [&] {
        setenv("HOME", (home_ / "").c_str(), 1);
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME"}) unsetenv(name);
        dup2(open(number.c_str(), O_WRONLY | O_APPEND), STDOUT_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    };
    // It picks a free display, and prints its number once it is ready.
    server_ = spawn({"Xvfb", "-displayfd", "1", "-screen", "0", "1440x600x24", "-noreset", "-nolisten", "tcp"}, apart);
    require(eventually([&] { return readFile(number, kMebibyte).ends_with('\n'); }), "Xvfb");
    if (const char* outer = std::getenv("DISPLAY")) outerDisplay_ = outer;
    setenv("DISPLAY", (":" + std::to_string(std::stoi(readFile(number, kMebibyte)))).c_str(), 1);
    require(x11::visitServer(), "Xvfb");
    x11::addMonitor("left", kLeftMonitor);
    x11::addMonitor("right", kRightMonitor);
    movePointer({10, 10});

    // It runs the command once it is ready for windows.
    const Path ready = home_ / "ready";
    windowManager_ = spawn({"openbox", "--sm-disable", "--startup", "touch '" + ready.string() + "'"}, apart);
    require(eventually([&] { return std::filesystem::exists(ready); }), "openbox");
}

Desktop::~Desktop() {
    x11::leaveServer();
    for (const auto& [process, signal] : {std::pair{windowManager_, SIGKILL}, {server_, SIGTERM}}) {
        kill(process, signal);
        waitpid(process, nullptr, 0);
    }
    outerDisplay_ ? setenv("DISPLAY", outerDisplay_->c_str(), 1) : unsetenv("DISPLAY");
}

void Desktop::setLayout(const std::string& layout) {
    if (!run({"setxkbmap", layout})) throw std::runtime_error("setxkbmap failed");
}

void Desktop::movePointer(Pixel to) {
    run({"xdotool", "mousemove", std::to_string(to.x), std::to_string(to.y)});
}

}  // namespace castellan
