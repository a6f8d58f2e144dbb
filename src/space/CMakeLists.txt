cairn_add_module(space USES base)
