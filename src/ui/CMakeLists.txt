cairn_add_module(ui USES game font)
