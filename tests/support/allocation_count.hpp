#pragma once

namespace castellan {

/// Calls to operator new so far. Link test_allocations.
int allocationCount();

}  // namespace castellan
