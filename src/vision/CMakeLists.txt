cairn_add_module(vision USES base)
