add_library(test_support STATIC main.cpp scratch_folder.cpp)
target_link_libraries(test_support PUBLIC core $<IF:$<TARGET_EXISTS:Catch2::Catch2WithMain>,Catch2::Catch2WithMain,Catch2::Catch2>)
