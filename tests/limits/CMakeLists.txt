if(NOT UNIX)
    return()
endif()

castellan_test(limits app editor nlohmann_json::nlohmann_json)
target_sources(test_limits PRIVATE ../game/screens/rig.cpp)
add_dependencies(test_limits castellan)
target_compile_definitions(test_limits PRIVATE CASTELLAN_PROGRAM="$<TARGET_FILE:castellan>"
    SANITIZED=$<BOOL:${CASTELLAN_SANITIZE}>)
