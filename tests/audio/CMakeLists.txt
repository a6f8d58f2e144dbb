cairn_add_tests(cairn::audio)
