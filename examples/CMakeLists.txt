# Each example links one module alone, and is a test that passes if what it prints matches a pattern. Any further
# arguments are the program's. README.md puts them in order.
function(cairn_add_example name module pattern)
  if(NOT TARGET cairn::${module})
    return()
  endif()
  add_executable(example_${name} ${name}.c)
  cairn_configure_strictly(example_${name})
  target_link_libraries(example_${name} PRIVATE cairn::${module})
  add_test(NAME examples/${name} COMMAND example_${name} ${ARGN})
  set_tests_properties(examples/${name} PROPERTIES PASS_REGULAR_EXPRESSION "${pattern}")
endfunction()

cairn_add_example(first core
  "^dong\ndong\ndong\n$")
cairn_add_example(events core
  "^health takes 5, and has 15 left\ngrit shrugs off 2\n$")
cairn_add_example(asks core
  "^laden: 451 kg\nunladen: 400 kg, and the sack 51 kg\n$")
cairn_add_example(embed_core core
  "frame 1: the knight has 14 hit points, the wolf 10\nframe 2: the knight has 14 hit points, the wolf 7\n")
cairn_add_example(embed_rooms rooms
  "L.*L.* rooms, 1 loop, 1 key\n")
cairn_add_example(embed_nav nav
  "guard: complete, 12 m, a door after 5 m\nhound: complete, 23 m\nhound: partial, 5 m\n")
cairn_add_example(embed_behavior behavior
  "patrol: gives up after 3 steps\ninvestigate: sets off for 3, 4\ninvestigate: gives up after 2 steps\n")
cairn_add_example(embed_vision vision
  "standing: seen\ncrouching: hidden\n.*ooo\\.\\.\\.")
cairn_add_example(embed_dialogue dialogue
  "Porter says: The gate is shut.\nyou pick: Offer a coin\ncommand: open gate\n")
cairn_add_example(presets content
  "^a bell rings at 150 Hz\nline 1: [^\n]*'pich'[^\n]*did you mean 'pitch'\\?\n$")
cairn_add_example(headless game
  "^saved at frame 120\nboth play on alike\n$" "${PROJECT_SOURCE_DIR}/games/thornwick")

# own_program's CMakeLists.txt is for an installed Cairn. Here it is built from this one, to follow the tutorial with.
if(TARGET cairn_cli)
  add_executable(example_own_program own_program/main.c)
  cairn_configure_strictly(example_own_program)
  target_link_libraries(example_own_program PRIVATE cairn::program)
  add_test(NAME examples/tutorial_page
           COMMAND "${PROJECT_SOURCE_DIR}/tests/project/test_tutorial_page.sh" "${PROJECT_SOURCE_DIR}"
                   $<TARGET_FILE:cairn_cli> $<TARGET_FILE:example_own_program>)
endif()
