#include "engine/render/crew.hpp"

namespace castellan {
namespace {

/// Waking a sleeping thread takes longer than the gap between a frame's passes, so a helper yields this often first.
constexpr int kYieldsBeforeSleep = 200;

}  // namespace

void Crew::setSize(int threads) {
    if (static_cast<int>(helpers_.size()) == threads - 1) return;
    leaving_ = true;
    ++round_;
    round_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
    helpers_.clear();
    leaving_ = false;
    for (int i = 1; i < threads; ++i) helpers_.emplace_back([this] { serve(); });
}

void Crew::runErased(int count, const void* task, Call call) {
    if (helpers_.empty()) {
        for (int index = 0; index < count; ++index) call(task, index);
        return;
    }
    task_ = task;
    call_ = call;
    unfinished_ = count;
    untaken_ = count;
    ++round_;
    round_.notify_all();
    takeTasks();
    while (unfinished_ > 0) std::this_thread::yield();
}

void Crew::takeTasks() {
    for (int left = untaken_--; left > 0; left = untaken_--) {
        call_(task_, left - 1);
        --unfinished_;
    }
}

void Crew::serve() {
    for (int seen = round_; !leaving_; seen = round_) {
        takeTasks();
        for (int yields = 0; yields < kYieldsBeforeSleep && round_ == seen; ++yields) std::this_thread::yield();
        round_.wait(seen);
    }
}

}  // namespace castellan
