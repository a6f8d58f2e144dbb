cairn_add_tests(cairn::base)
