cairn_add_tests(cairn::behavior)
