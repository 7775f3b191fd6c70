castellan_test(cli cli nlohmann_json::nlohmann_json)
add_dependencies(test_cli castellan)
target_compile_definitions(test_cli PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
    SANITIZED=$<BOOL:${CASTELLAN_SANITIZE}>)
