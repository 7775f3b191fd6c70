#include "engine/platform/pacer.hpp"

#include "tests/support/catch.hpp"

using namespace castellan;
using namespace std::chrono_literals;

TEST_CASE("oversleeping does not slow the frame rate, and a stall is not made up") {
    const Pacer::Clock::time_point due{10s};
    CHECK((nextFrameDue(due, due + 3ms, 100) == due + 10ms));
    CHECK((nextFrameDue(due, due + 2s, 100) == due + 2s));
}
