#include "tests/support/allocation_count.hpp"

#include <atomic>
#include <cstdlib>
#include <new>

namespace {

std::atomic<int> count = 0;

}  // namespace

int castellan::allocationCount() {
    return count;
}

void* operator new(std::size_t bytes, const std::nothrow_t& /*quietly*/) noexcept {
    ++count;
    return std::malloc(bytes);
}

void* operator new(std::size_t bytes) {
    if (void* block = operator new(bytes, std::nothrow)) return block;
    throw std::bad_alloc();
}

void operator delete(void* block) noexcept {
    std::free(block);
}

void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    std::free(block);
}
