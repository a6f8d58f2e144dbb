cairn_add_module(tiles USES base)
