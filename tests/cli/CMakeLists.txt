add_compile_definitions(CAIRN_PROGRAM="$<TARGET_FILE:cairn_cli>")
cairn_add_tests(PkgConfig::cairn_jansson)
add_dependencies(test_helpers_cli cairn_cli)

# Some forms of option and of value belong to no command, so this test links the frame's own code.
set(frame call.c json.c option_value.c output.c)
list(TRANSFORM frame PREPEND "${PROJECT_SOURCE_DIR}/src/cli/")
target_sources(test_cli_forms PRIVATE ${frame})
target_link_libraries(test_cli_forms PRIVATE cairn::content)

# This one reads pictures back, and seeks labels in them, with the program's own drawing code.
set(drawing font.c image.c labels.c)
list(TRANSFORM drawing PREPEND "${PROJECT_SOURCE_DIR}/src/cli/gen/draw/")
target_sources(test_cli_gen_pictures PRIVATE ${drawing})
target_link_libraries(test_cli_gen_pictures PRIVATE cairn::game cairn::font)

if(TARGET cairn_gltf)
  target_compile_definitions(test_cli_gltf PRIVATE CAIRN_HAS_GLTF=1)
endif()

if(TARGET cairn_render AND TARGET cairn_platform)
  add_test(NAME cli/whole_run
           COMMAND "${PROJECT_SOURCE_DIR}/tests/project/test_whole_run.sh" "${PROJECT_SOURCE_DIR}" $<TARGET_FILE:cairn_cli>)
  set_tests_properties(cli/whole_run PROPERTIES SKIP_RETURN_CODE 77)
endif()

if(TARGET cairn_editor)
  get_target_property(has_editor cairn_editor CAIRN_HAS_WINDOW)
endif()
if(has_editor)
  add_test(NAME cli/editor
           COMMAND "${PROJECT_SOURCE_DIR}/tests/project/test_editor.sh" "${PROJECT_SOURCE_DIR}" $<TARGET_FILE:cairn_cli>)
  add_test(NAME cli/inspector
           COMMAND "${PROJECT_SOURCE_DIR}/tests/project/test_inspector.sh" "${PROJECT_SOURCE_DIR}" $<TARGET_FILE:cairn_cli>)
  set_tests_properties(cli/editor cli/inspector PROPERTIES SKIP_RETURN_CODE 77)
endif()

add_test(NAME cli/modding_page
         COMMAND "${PROJECT_SOURCE_DIR}/tests/project/test_modding_page.sh" "${PROJECT_SOURCE_DIR}" $<TARGET_FILE:cairn_cli>)
add_test(NAME cli/soak_crash
         COMMAND "${PROJECT_SOURCE_DIR}/tests/project/test_soak_crash.sh" "${PROJECT_SOURCE_DIR}" $<TARGET_FILE:cairn_cli>)
