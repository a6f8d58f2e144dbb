cairn_add_module(audio USES game PACKAGES sdl2 stb LIBRARIES m)
