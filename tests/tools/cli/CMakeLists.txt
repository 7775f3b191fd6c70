castellan_test(cli cli nlohmann_json::nlohmann_json)
add_dependencies(test_cli castellan)
