cairn_add_module(base LIBRARIES ${CMAKE_THREAD_LIBS_INIT} m)
