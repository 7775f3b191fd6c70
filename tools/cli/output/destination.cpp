#include "tools/cli/output/destination.hpp"

#include <fmt/core.h>

#include "engine/core/problem.hpp"
#include "engine/core/text.hpp"

namespace castellan {

namespace fs = std::filesystem;

void checkDestination(const Path& file, const Path& input) {
    const auto refusal = [&](std::string_view reason) {
        return InputError(Code::BadFile, fmt::format("cannot write \"{}\": {}", file.string(), reason));
    };
    std::error_code absent;
    if (fs::equivalent(file, input, absent)) throw refusal("it is the input");
    if (fs::is_directory(file, absent)) throw refusal("it is a folder");
    if (!fs::is_directory(fs::absolute(file, absent).parent_path(), absent)) throw refusal("there is no such folder");
}

void warnIfNotNamedPng(const Path& picture) {
    const std::string extension = picture.extension().string();
    if (extension.empty() || lowerCase(extension) == ".png") return;
    fmt::print(stderr, "castellan: warning: pictures are written as PNG, though this name ends in \"{}\"\n",
               printable(extension));
}

}  // namespace castellan
