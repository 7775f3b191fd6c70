castellan_module(core USES fmt::fmt PRIVATE nlohmann_json::nlohmann_json)
