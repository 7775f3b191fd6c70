castellan_test(layers core)
list(JOIN CASTELLAN_LAYERS " " layers)
target_compile_definitions(test_layers PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" LAYERS="${layers}")
