cairn_add_tests(cairn::space)
