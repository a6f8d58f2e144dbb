get_target_property(has_window cairn_editor CAIRN_HAS_WINDOW)
if(has_window)
  cairn_add_tests(cairn::editor)
endif()
