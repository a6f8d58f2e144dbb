cairn_add_module(systems USES nav vision behavior core space content)
