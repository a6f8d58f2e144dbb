add_executable(example_embed_core embed_core.c)
cairn_configure_strictly(example_embed_core)
target_link_libraries(example_embed_core PRIVATE cairn::core)
add_test(NAME examples/embed_core COMMAND example_embed_core)
set_tests_properties(examples/embed_core PROPERTIES
  PASS_REGULAR_EXPRESSION "frame 1: the knight has 14 hit points, the wolf 10\nframe 2: the knight has 14 hit points, the wolf 7\n")

add_executable(example_embed_rooms embed_rooms.c)
cairn_configure_strictly(example_embed_rooms)
target_link_libraries(example_embed_rooms PRIVATE cairn::rooms)
add_test(NAME examples/embed_rooms COMMAND example_embed_rooms)
set_tests_properties(examples/embed_rooms PROPERTIES PASS_REGULAR_EXPRESSION "L.*L.* rooms, 1 loop, 1 key\n")

add_executable(example_embed_nav embed_nav.c)
cairn_configure_strictly(example_embed_nav)
target_link_libraries(example_embed_nav PRIVATE cairn::nav)
add_test(NAME examples/embed_nav COMMAND example_embed_nav)
set_tests_properties(examples/embed_nav PROPERTIES
  PASS_REGULAR_EXPRESSION "guard: complete, 12 m, a door after 5 m\nhound: complete, 23 m\nhound: partial, 5 m\n")

add_executable(example_embed_vision embed_vision.c)
cairn_configure_strictly(example_embed_vision)
target_link_libraries(example_embed_vision PRIVATE cairn::vision)
add_test(NAME examples/embed_vision COMMAND example_embed_vision)
set_tests_properties(examples/embed_vision PROPERTIES
  PASS_REGULAR_EXPRESSION "standing: seen\ncrouching: hidden\n.*ooo\\.\\.\\.")
