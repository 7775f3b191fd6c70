castellan_module(persist USES sim nlohmann_json::nlohmann_json)
