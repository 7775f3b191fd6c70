#pragma once

// For a file that Highway compiles once for each instruction set, before any of its headers. Vectors of unknown size
// cannot be members, so not for SVE.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
