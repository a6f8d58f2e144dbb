cairn_add_tests(cairn::tiles)

if(TARGET cairn_content)
  target_link_libraries(test_tiles_tiled_sets PRIVATE cairn::content)
else()
  set_target_properties(test_tiles_tiled_sets PROPERTIES EXCLUDE_FROM_ALL ON)
  set_tests_properties(tiles/tiled_sets PROPERTIES DISABLED ON)
endif()
