cairn_add_tests(cairn::platform PkgConfig::sdl2)
