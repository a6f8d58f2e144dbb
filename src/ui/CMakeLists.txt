if(TARGET cairn_game AND TARGET cairn_font)
  cairn_add_module(ui USES game LIBRARIES cairn::font)
endif()
