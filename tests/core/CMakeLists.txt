cairn_add_tests(cairn::core)
