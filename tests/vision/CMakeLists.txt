cairn_add_tests(cairn::vision)
