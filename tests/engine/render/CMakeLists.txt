castellan_test(render render plain hwy::hwy)
target_compile_definitions(test_render PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
