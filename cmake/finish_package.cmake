# CPack runs this between laying out a package's files and packing them.

cmake_policy(VERSION 3.21)
set(root "${CPACK_TEMPORARY_DIRECTORY}")

# Removes whatever lay in a checkout and is unknown to git.
function(remove_stray_files)
  if(NOT EXISTS "${CPACK_CAIRN_SOURCE_DIR}/.git")
    return()
  endif()
  execute_process(COMMAND git -c core.quotePath=false ls-files --others --directory
                  WORKING_DIRECTORY "${CPACK_CAIRN_SOURCE_DIR}" OUTPUT_VARIABLE lines COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "[^\n]+" strays "${lines}")
  foreach(stray IN LISTS strays)
    string(REGEX REPLACE "/$" "" stray "${stray}")
    file(REMOVE_RECURSE "${root}/${stray}")
  endforeach()
endfunction()

# Debian wants a copyright file and a changelog, and the latter and man pages compressed.
function(add_debian_documents)
  set(folder "${root}/usr/share/doc/cairn")
  file(RENAME "${folder}/LICENSE" "${folder}/copyright")
  string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
  file(WRITE "${folder}/changelog" "cairn (${CPACK_PACKAGE_VERSION}) stable; urgency=medium\n\n"
             "  * Cairn ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
  file(CHMOD "${folder}/changelog" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  file(GLOB pages "${root}/usr/share/man/man1/*.1")
  execute_process(COMMAND gzip -9n "${folder}/changelog" ${pages} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# CPack could run dpkg-shlibdeps itself, but would examine every file, and call ldconfig where a trigger is wanted.
function(describe_libraries)
  set(work "${CPACK_TOPLEVEL_DIRECTORY}/libraries")
  file(WRITE "${work}/debian/control" "")
  file(GLOB_RECURSE programs "${root}/usr/bin/*")
  file(GLOB_RECURSE libraries "${root}/usr/*.so.${CPACK_PACKAGE_VERSION}")

  set(depends ${CPACK_CAIRN_DEPENDS})
  if(programs OR libraries)
    execute_process(COMMAND dpkg-shlibdeps -O ${programs} ${libraries} WORKING_DIRECTORY "${work}"
                    OUTPUT_VARIABLE linked OUTPUT_STRIP_TRAILING_WHITESPACE
                    ERROR_VARIABLE complaints RESULT_VARIABLE result)
    if(NOT result EQUAL 0)
      message(FATAL_ERROR "dpkg-shlibdeps, of the package dpkg-dev, failed: ${result}\n${complaints}")
    endif()
    string(REPLACE "shlibs:Depends=" "" linked "${linked}")
    list(PREPEND depends "${linked}")
  endif()
  list(JOIN depends ", " depends)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "${depends}" PARENT_SCOPE)

  if(libraries)
    # A soname lasts for one minor version.
    set(version ${CPACK_PACKAGE_VERSION_MAJOR}.${CPACK_PACKAGE_VERSION_MINOR})
    math(EXPR next "${CPACK_PACKAGE_VERSION_MINOR} + 1")
    set(range "cairn (>= ${version}), cairn (<< ${CPACK_PACKAGE_VERSION_MAJOR}.${next})")
    foreach(library IN LISTS libraries)
      get_filename_component(name "${library}" NAME_WE)
      file(APPEND "${work}/shlibs" "${name} ${version} ${range}\n")
    endforeach()
    file(WRITE "${work}/triggers" "activate-noawait ldconfig\n")
    set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${work}/shlibs" "${work}/triggers" PARENT_SCOPE)
  endif()
endfunction()

if(CPACK_GENERATOR STREQUAL "DEB")
  add_debian_documents()
  describe_libraries()
elseif(CPACK_INSTALLED_DIRECTORIES)
  remove_stray_files()
endif()
