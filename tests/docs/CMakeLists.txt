# The samples use every command, and an installed Cairn.
if(TARGET cairn_editor)
  get_target_property(has_editor cairn_editor CAIRN_HAS_WINDOW)
endif()
if(has_editor AND TARGET cairn_cli AND CAIRN_INSTALL)
  add_test(NAME project/samples
           COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check-samples" "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
  add_test(NAME project/broken_samples
           COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_broken_samples.sh" "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
endif()
