cairn_add_tests(cairn::nav)
