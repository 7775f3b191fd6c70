add_library(test_support STATIC main.cpp scratch_folder.cpp environment_$<IF:$<BOOL:${WIN32}>,windows,linux>.cpp)
target_link_libraries(test_support PUBLIC core $<IF:$<TARGET_EXISTS:Catch2::Catch2WithMain>,Catch2::Catch2WithMain,Catch2::Catch2>)

# Apart, because it replaces operator new, and so hides mismatched deletes from the sanitizer.
add_library(test_allocations STATIC allocation_count.cpp)
target_link_libraries(test_allocations PUBLIC core)
