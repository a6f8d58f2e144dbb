cairn_add_tests(cairn::ui cairn::font)
