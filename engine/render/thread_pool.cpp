#include "engine/render/thread_pool.hpp"

namespace castellan {
namespace {

/// Waking a sleeping thread takes longer than the gap between a frame's passes, so a helper yields this often first.
constexpr int kYieldsBeforeSleep = 200;

}  // namespace

void ThreadPool::setSize(int threads) {
    if (static_cast<int>(helpers_.size()) == threads - 1) return;
    leaving_ = true;
    ++round_;
    round_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
    helpers_.clear();
    leaving_ = false;
    bands_ = std::vector<Band>(threads);
    for (int worker = 1; worker < threads; ++worker) helpers_.emplace_back([this, worker] { serve(worker); });
}

void ThreadPool::runErased(int count, const void* task, Call call) {
    if (helpers_.empty()) {
        for (int index = 0; index < count; ++index) call(task, index, 0);
        return;
    }
    task_ = task;
    call_ = call;
    unfinished_ = count;
    const auto size = static_cast<int>(bands_.size());
    for (int worker = 0; worker < size; ++worker) {
        bands_[worker].end = count * (worker + 1) / size;
        bands_[worker].untaken = bands_[worker].end - count * worker / size;
    }
    ++round_;
    round_.notify_all();
    takeTasks(0);
    while (unfinished_ > 0) std::this_thread::yield();
}

void ThreadPool::takeTasks(int worker) {
    for (std::size_t turn = 0; turn < bands_.size(); ++turn) {
        Band& band = bands_[(worker + turn) % bands_.size()];
        for (int left = band.untaken--; left > 0; left = band.untaken--) {
            call_(task_, band.end - left, worker);
            --unfinished_;
        }
    }
}

void ThreadPool::serve(int worker) {
    for (int seen = round_; !leaving_; seen = round_) {
        takeTasks(worker);
        for (int yields = 0; yields < kYieldsBeforeSleep && round_ == seen; ++yields) std::this_thread::yield();
        round_.wait(seen);
    }
}

}  // namespace castellan
