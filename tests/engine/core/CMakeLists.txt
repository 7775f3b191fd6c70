castellan_test(core core nlohmann_json::nlohmann_json)
