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
    bands_ = std::vector<Band>(threads);
    for (int member = 1; member < threads; ++member) helpers_.emplace_back([this, member] { serve(member); });
}

void Crew::runErased(int count, const void* task, Call call) {
    if (helpers_.empty()) {
        for (int index = 0; index < count; ++index) call(task, index, 0);
        return;
    }
    task_ = task;
    call_ = call;
    unfinished_ = count;
    const auto size = static_cast<int>(bands_.size());
    for (int member = 0; member < size; ++member) {
        bands_[member].first = count * member / size;
        bands_[member].untaken = count * (member + 1) / size - bands_[member].first;
    }
    ++round_;
    round_.notify_all();
    takeTasks(0);
    while (unfinished_ > 0) std::this_thread::yield();
}

void Crew::takeTasks(int member) {
    for (std::size_t turn = 0; turn < bands_.size(); ++turn) {
        Band& band = bands_[(member + turn) % bands_.size()];
        for (int left = band.untaken--; left > 0; left = band.untaken--) {
            call_(task_, band.first + left - 1, member);
            --unfinished_;
        }
    }
}

void Crew::serve(int member) {
    for (int seen = round_; !leaving_; seen = round_) {
        takeTasks(member);
        for (int yields = 0; yields < kYieldsBeforeSleep && round_ == seen; ++yields) std::this_thread::yield();
        round_.wait(seen);
    }
}

}  // namespace castellan
