# The slow tests of `make test-limits`, which CTest does not run.
if(NOT TARGET cairn_cli OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

add_executable(limits_game_memory EXCLUDE_FROM_ALL game_memory.c)
cairn_configure(limits_game_memory)
target_link_libraries(limits_game_memory PRIVATE cairn_test_support cairn::game)

add_executable(limits_program_memory EXCLUDE_FROM_ALL program_memory.c)
cairn_configure(limits_program_memory)
target_link_libraries(limits_program_memory PRIVATE cairn::program ${CMAKE_DL_LIBS})
target_link_options(limits_program_memory PRIVATE "LINKER:--wrap=pthread_mutex_lock,--wrap=pthread_mutex_unlock")

add_custom_target(test_limits
  COMMAND limits_game_memory
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_memory.sh" "${PROJECT_SOURCE_DIR}" $<TARGET_FILE:cairn_cli>
          $<TARGET_FILE:limits_program_memory>
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_limits.sh" "${PROJECT_SOURCE_DIR}" $<TARGET_FILE:cairn_cli>
  USES_TERMINAL)
