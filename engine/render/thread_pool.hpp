#pragma once

#include <atomic>
#include <thread>
#include <vector>

namespace castellan {

/// Threads that live from frame to frame, and share out numbered tasks with the thread that calls them.
/// Each starts on a band of its own, whose memory its cache may still hold, and then helps with the others.
class ThreadPool {
public:
    ThreadPool() = default;
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool() { setSize(1); }

    /// Counting the caller.
    void setSize(int threads);

    /// Returns when task(index, worker) has run for each index below `count`. The caller is worker 0.
    template <class Task>
    void run(int count, const Task& task) {
        runErased(count, &task, [](const void* erased, int index, int worker) {
            (*static_cast<const Task*>(erased))(index, worker);
        });
    }

private:
    using Call = void (*)(const void* task, int index, int worker);

    struct alignas(64) Band {
        int end = 0;
        /// Counts down. A helper that wakes late finds none left, so the caller never waits for it to wake.
        std::atomic<int> untaken = 0;
    };

    void runErased(int count, const void* task, Call call);
    void takeTasks(int worker);
    void serve(int worker);

    std::vector<std::thread> helpers_;
    std::vector<Band> bands_;
    const void* task_ = nullptr;
    Call call_ = nullptr;
    std::atomic<bool> leaving_ = false;
    std::atomic<int> round_ = 0;
    std::atomic<int> unfinished_ = 0;
};

}  // namespace castellan
