#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/core/problem.hpp"

namespace castellan {

[[noreturn]] inline void damaged(std::string_view how) {
    throw InputError(Code::BadFile, std::string(how));
}

/// Little-endian numbers, never past the end.
struct Bytes {
    std::string_view rest;

    std::string_view take(std::size_t count) {
        if (count > rest.size()) damaged("its data is cut off");
        const std::string_view taken = rest.substr(0, count);
        rest.remove_prefix(count);
        return taken;
    }
    std::uint32_t byte() { return static_cast<unsigned char>(take(1).front()); }
    std::uint32_t word() {
        const std::uint32_t low = byte();
        return low | byte() << 8;
    }
    std::uint32_t doubleWord() {
        const std::uint32_t low = word();
        return low | word() << 16;
    }
};

inline Bytes bytesFrom(std::string_view file, std::size_t offset) {
    Bytes bytes{file};
    bytes.take(offset);
    return bytes;
}

}  // namespace castellan
