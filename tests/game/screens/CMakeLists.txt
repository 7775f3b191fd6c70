castellan_test(screens app test_allocations SDL2::SDL2)
target_compile_definitions(test_screens PRIVATE SAVE_SAMPLES="${PROJECT_SOURCE_DIR}/tests/game/persist/samples")
