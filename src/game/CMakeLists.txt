cairn_add_module(game USES systems tiles rooms save script)
