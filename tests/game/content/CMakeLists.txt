castellan_test(content content)
target_compile_definitions(test_content PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
