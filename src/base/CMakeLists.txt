cairn_add_module(base LIBRARIES Threads::Threads m)
