cairn_add_module(platform USES base PACKAGES sdl2)
