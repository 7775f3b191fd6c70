castellan_test(persist persist nlohmann_json::nlohmann_json)
target_compile_definitions(test_persist PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
