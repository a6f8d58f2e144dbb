cairn_add_module(systems USES core space content)
