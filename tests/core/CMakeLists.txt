cairn_add_tests(cairn::core)

if(CMAKE_CXX_COMPILER_LOADED)
  add_executable(test_core_from_cpp from_cpp.cpp)
  cairn_configure(test_core_from_cpp)
  set_target_properties(test_core_from_cpp PROPERTIES CXX_STANDARD 20 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF)
  target_compile_options(test_core_from_cpp PRIVATE -Wconversion -Wshadow -Wpedantic -Wno-missing-field-initializers
                                                    $<$<BOOL:${CAIRN_STRICT}>:-Werror>)
  target_link_libraries(test_core_from_cpp PRIVATE cairn::core)
  add_dependencies(all_tests_core test_core_from_cpp)
  add_test(NAME core/from_cpp COMMAND test_core_from_cpp)
endif()
