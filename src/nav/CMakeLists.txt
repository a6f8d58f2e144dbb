cairn_add_module(nav USES base)
