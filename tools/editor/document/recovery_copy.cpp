#include "tools/editor/document/recovery_copy.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <utility>

#include "engine/core/file_system.hpp"
#include "engine/core/system.hpp"
#include "tools/editor/document/fields.hpp"

namespace castellan::editor {
namespace {

constexpr int kRecoveryFormat = 1;

/// FNV-1a, which unlike std::hash is the same in every build.
std::string hashOf(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char byte : text) hash = (hash ^ byte) * 0x100000001b3;
    return fmt::format("{:016x}", hash);
}

std::string prefixFor(const Path& map) {
    std::error_code ignored;
    return hashOf(std::filesystem::weakly_canonical(map, ignored).string());
}

}  // namespace

RecoveryCopy::RecoveryCopy(const Path& folder, const Path& map)
    : map_(map), file_(folder / fmt::format("{}-{:08x}.json", prefixFor(map), std::random_device()())) {}

std::vector<std::shared_ptr<RecoveryCopy>> RecoveryCopy::leftBehind(const Path& folder, const Path& map,
                                                                    std::string_view mapText) {
    std::vector<std::shared_ptr<RecoveryCopy>> copies;
    for (const std::string& file : filesMatching(folder / (prefixFor(map) + "*.json"))) {
        const auto copy = std::make_shared<RecoveryCopy>(folder, map);
        copy->file_ = file;
        if (!copy->lock() || !copy->read(mapText)) continue;
        copy->text_ == mapText ? copy->remove() : copies.push_back(copy);
    }
    std::ranges::sort(copies, std::greater(), [](const auto& copy) { return statusOf(copy->file_).written; });
    return copies;
}

bool RecoveryCopy::read(std::string_view mapText) {
    try {
        const SharedJson json = parsed(readFile(file_, kJsonLimitBytes));
        const Json root = json->root();
        text_ = root["text"].string();
        baseHash_ = root["base"].string();
        if (!root["base"] && statusOf(map_).written <= statusOf(file_).written) baseHash_ = hashOf(mapText);
        return root["format"].number() == kRecoveryFormat && root["text"].isString();
    } catch (const InputError&) {
        return false;  // It must not keep the map itself from opening.
    }
}

bool RecoveryCopy::isBasedOn(std::string_view mapText) const {
    return baseHash_ == hashOf(mapText);
}

void RecoveryCopy::write(std::string_view text, std::string_view base) {
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(file_.parent_path(), reportedByTheWrite);
    if (lock_ == nullptr) lock();
    writeFileAtomically(file_, fmt::format("{{\"format\": {}, \"file\": {}, \"base\": \"{}\", \"text\": {}}}\n",
                                           kRecoveryFormat, jsonString(map_.string()), hashOf(base), jsonString(text)));
}

void RecoveryCopy::remove() {
    std::error_code ignored;
    std::filesystem::remove(file_, ignored);
    unlock();
}

bool RecoveryCopy::lock() {
    lock_ = std::fopen(Path(file_).replace_extension(".lock").string().c_str(), "a");
    // In a folder that cannot be written, no editor is keeping a copy.
    if (lock_ == nullptr || tryLock(lock_)) return true;
    std::fclose(std::exchange(lock_, nullptr));
    return false;
}

void RecoveryCopy::unlock() {
    if (lock_ == nullptr) return;
    std::error_code ignored;
    std::fclose(std::exchange(lock_, nullptr));
    std::filesystem::remove(Path(file_).replace_extension(".lock"), ignored);
}

}  // namespace castellan::editor
