# Tests of the project's own scripts.
foreach(name layers links set_up skips)
  add_test(NAME project/${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.sh" "${PROJECT_SOURCE_DIR}")
endforeach()
