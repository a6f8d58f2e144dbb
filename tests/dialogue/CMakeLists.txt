cairn_add_tests(cairn::dialogue)
