cairn_add_module(dialogue USES base)
