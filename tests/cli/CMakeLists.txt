pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)

add_compile_definitions(CAIRN_PROGRAM="$<TARGET_FILE:cairn_cli>")
cairn_add_tests(PkgConfig::jansson)
add_dependencies(test_helpers_cli cairn_cli)
