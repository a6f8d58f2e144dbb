cairn_add_tests(cairn::platform PkgConfig::cairn_sdl2)

# The settings file is the program's, but is mostly names of keys.
target_sources(test_platform_settings PRIVATE "${PROJECT_SOURCE_DIR}/src/cli/play/settings_file.c")
target_link_libraries(test_platform_settings PRIVATE cairn::content)
