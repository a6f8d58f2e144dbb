# Lua itself is linked as the plain peer of the patterns.
cairn_add_tests(cairn::game PkgConfig::cairn_lua5.4)

# The locale that the tests of content build.
if(CAIRN_LOCALEDEF AND EXISTS /usr/share/i18n/locales/de_DE)
  add_dependencies(test_script_reproducible test_content_saved_files)
  target_compile_definitions(test_script_reproducible PRIVATE
                             LOCALE_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/../content/locales")
endif()
