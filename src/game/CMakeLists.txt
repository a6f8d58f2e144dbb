cairn_add_module(game USES systems tiles save script)
