cairn_add_tests(cairn::content)

# A locale with a decimal comma, built here because few machines have one installed.
find_program(CAIRN_LOCALEDEF localedef)
if(CAIRN_LOCALEDEF AND EXISTS /usr/share/i18n/locales/de_DE)
  set(locales "${CMAKE_CURRENT_BINARY_DIR}/locales")
  file(MAKE_DIRECTORY "${locales}")
  add_custom_command(OUTPUT "${locales}/de_DE/LC_NUMERIC"
                     COMMAND "${CAIRN_LOCALEDEF}" -i de_DE -f ISO-8859-15 "${locales}/de_DE" VERBATIM)
  target_sources(test_content_saved_files PRIVATE "${locales}/de_DE/LC_NUMERIC")
  target_compile_definitions(test_content_saved_files PRIVATE LOCALE_FOLDER="${locales}")
endif()
