cairn_add_module(systems USES nav core space content)
