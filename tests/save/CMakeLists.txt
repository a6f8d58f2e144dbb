# The core's random worlds and its rig are used here too.
cairn_add_tests(cairn::save test_helpers_core)

# The tests of content build a locale with a decimal comma, where they can.
set(locales "${PROJECT_BINARY_DIR}/tests/content/locales")
if(EXISTS "${locales}")
  add_dependencies(test_save_exactness test_content_saved_files)
  target_compile_definitions(test_save_exactness PRIVATE LOCALE_FOLDER="${locales}")
endif()

target_link_options(test_save_writing PRIVATE "LINKER:--wrap=write,--wrap=fsync,--wrap=rename,--wrap=link,--wrap=flock")
