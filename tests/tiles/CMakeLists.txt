cairn_add_tests(cairn::tiles)
