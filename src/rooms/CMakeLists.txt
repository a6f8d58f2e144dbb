cairn_add_module(rooms USES base)
