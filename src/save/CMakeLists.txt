cairn_add_module(save USES core content PACKAGES libzstd)
