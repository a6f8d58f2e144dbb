# Each example links one module alone, and is a test that passes if what it prints matches a pattern.
function(cairn_add_example module pattern)
  add_executable(example_embed_${module} embed_${module}.c)
  cairn_configure_strictly(example_embed_${module})
  target_link_libraries(example_embed_${module} PRIVATE cairn::${module})
  add_test(NAME examples/embed_${module} COMMAND example_embed_${module})
  set_tests_properties(examples/embed_${module} PROPERTIES PASS_REGULAR_EXPRESSION "${pattern}")
endfunction()

cairn_add_example(core
  "frame 1: the knight has 14 hit points, the wolf 10\nframe 2: the knight has 14 hit points, the wolf 7\n")
cairn_add_example(rooms
  "L.*L.* rooms, 1 loop, 1 key\n")
cairn_add_example(nav
  "guard: complete, 12 m, a door after 5 m\nhound: complete, 23 m\nhound: partial, 5 m\n")
cairn_add_example(behavior
  "patrol: gives up after 3 steps\ninvestigate: sets off for 3, 4\ninvestigate: gives up after 2 steps\n")
cairn_add_example(vision
  "standing: seen\ncrouching: hidden\n.*ooo\\.\\.\\.")
cairn_add_example(dialogue
  "Porter says: The gate is shut.\nyou pick: Offer a coin\ncommand: open gate\n")
