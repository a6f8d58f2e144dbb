cairn_add_tests(cairn::program)

# Any build compiles the entry point, so that the lint sees it. Only the `fuzz` preset can link it.
if(NOT CAIRN_SANITIZE MATCHES fuzzer)
  add_library(fuzz_entry OBJECT libfuzzer/entry.c)
  cairn_configure(fuzz_entry)
  target_compile_definitions(fuzz_entry PRIVATE FUZZ_TARGET=fuzz_content)
  target_link_libraries(fuzz_entry PRIVATE cairn_test_support)
  return()
endif()

# What the targets themselves do is no part of the coverage. The preset also leaves comparisons untraced, which
# costs more time than it saves beside the targets' own mutations.
target_compile_options(test_helpers_fuzz PRIVATE -fno-sanitize=fuzzer-no-link)
add_custom_target(all_fuzzers)
foreach(name content saves replays traces yarn tiled grids)
  add_executable(fuzz_${name} libfuzzer/entry.c)
  cairn_configure(fuzz_${name})
  set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  target_compile_definitions(fuzz_${name} PRIVATE FUZZ_TARGET=fuzz_${name})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${name} PRIVATE tests_fuzz)
  add_dependencies(all_fuzzers fuzz_${name})
endforeach()
