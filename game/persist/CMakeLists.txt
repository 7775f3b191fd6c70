castellan_module(persist USES sim PRIVATE nlohmann_json::nlohmann_json)
