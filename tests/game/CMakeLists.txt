cairn_add_tests(cairn::game)
