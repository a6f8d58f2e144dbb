cairn_add_module(core USES base)
