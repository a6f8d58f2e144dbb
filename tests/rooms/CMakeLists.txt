cairn_add_tests(cairn::rooms)
