castellan_module(render USES gfx cast mesh PRIVATE hwy::hwy Threads::Threads KERNELS kernels/*_vector.cpp)
# A pixel loop that straddles two cache lines is slower, and otherwise that is left to where the linker puts it.
set_property(SOURCE kernels/column_scalar.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
set_property(SOURCE kernels/column_scalar.cpp kernels/column_vector.cpp APPEND PROPERTY COMPILE_OPTIONS -falign-loops=64)
