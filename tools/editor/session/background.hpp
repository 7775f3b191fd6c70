#pragma once

#include <chrono>
#include <future>

namespace castellan::editor {

/// Whether work on another thread has finished, or does within the time.
template <class Result>
bool isReady(const std::future<Result>& work, std::chrono::milliseconds patience = {}) {
    return work.valid() && work.wait_for(patience) == std::future_status::ready;
}

}  // namespace castellan::editor
