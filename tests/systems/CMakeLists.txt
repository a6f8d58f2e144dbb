cairn_add_tests(cairn::systems)
