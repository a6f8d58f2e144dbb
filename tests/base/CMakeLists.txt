cairn_add_tests(cairn::base)
target_compile_definitions(test_base_version PRIVATE PROJECT_VERSION="${PROJECT_VERSION}")
