cairn_add_module(behavior USES base)
