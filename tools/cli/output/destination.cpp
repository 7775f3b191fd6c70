#include "tools/cli/output/destination.hpp"

#include <fmt/core.h>

#include "engine/core/json.hpp"
#include "engine/core/text.hpp"

namespace castellan {
namespace {

namespace fs = std::filesystem;

bool isOtherJson(const Path& file, Product product) {
    std::error_code absent;
    if (lowerCase(file.extension().string()) != ".json" || !fs::is_regular_file(file, absent)) return false;
    if (product == Product::Picture) return true;
    Problems ignored;
    const JsonDocument document(file.string(), readFile(file, kJsonLimitBytes), ignored);
    const Json root = document.root();
    const bool isSameKind =
        product == Product::Sheet ? bool(root["frames"]) : root["kind"].string() == "castellan-demo";
    return !isSameKind && !document.text().empty();
}

}  // namespace

void checkDestination(const Path& file, Product product, const Path& input) {
    const auto refusal = [&](std::string_view reason) {
        return InputError(Code::BadFile, fmt::format("cannot write \"{}\": {}", file.string(), reason));
    };
    std::error_code absent;
    if (fs::equivalent(file, input, absent)) throw refusal("it is the input");
    if (fs::is_directory(file, absent)) throw refusal("it is a folder");
    if (!fs::is_directory(fs::absolute(file, absent).parent_path(), absent)) throw refusal("there is no such folder");
    if (isOtherJson(file, product)) throw refusal("it may be a map; choose another name, or delete it first");
}

void warnIfNotNamedPng(const Path& picture) {
    const std::string extension = picture.extension().string();
    if (extension.empty() || lowerCase(extension) == ".png") return;
    fmt::print(stderr, "castellan: warning: pictures are written as PNG, though this name ends in \"{}\"\n",
               printable(extension));
}

}  // namespace castellan
