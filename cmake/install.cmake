# What `cmake --install` copies. No file holds the prefix, so the tree can be moved.

include(CMakePackageConfigHelpers)

# Builds all that is installed, without the tests and the examples.
add_custom_target(all_installed)

set(staged "${PROJECT_BINARY_DIR}/installed")
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/cairn")

# Installs <name>.pc. The remaining arguments are what to link, in order.
function(cairn_install_pc name description packages)
  file(RELATIVE_PATH to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
  string(REGEX REPLACE "/$" "" to_prefix "${to_prefix}")
  file(RELATIVE_PATH libdir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_LIBDIR}")
  file(RELATIVE_PATH includedir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  list(JOIN packages " " requires)
  list(TRANSFORM ARGN PREPEND -l REGEX "^[^-]" OUTPUT_VARIABLE libs)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # Dear ImGui comes later on the line, by when --as-needed would have dropped the C++ library that it needs.
    list(TRANSFORM libs REPLACE "^.*c\\+\\+.*$" "-Wl,--push-state,--no-as-needed,\\0,--pop-state")
  endif()
  list(JOIN libs " " libs)
  configure_file(cmake/cairn.pc.in "${staged}/${name}.pc" @ONLY)
  install(FILES "${staged}/${name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

# Each library is exported to a file of its own, so that the package can load just those that are asked for.
# `components` and `component_needs` gather its table.
set(components "")
set(component_needs "")
function(cairn_install_library name uses packages)
  set(components ${components} ${name} PARENT_SCOPE)
  set(component_needs "${component_needs}  set(${name}_uses \"${uses}\")\n  set(${name}_packages \"${packages}\")\n"
      PARENT_SCOPE)
  add_dependencies(all_installed cairn_${name})
  set_target_properties(cairn_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS cairn_${name} EXPORT cairn-${name}-target INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(EXPORT cairn-${name}-target NAMESPACE cairn:: DESTINATION "${package_folder}")
endfunction()

get_property(built GLOBAL PROPERTY CAIRN_BUILT_MODULES)
foreach(module IN LISTS built)
  cairn_gather(uses USES ${module})
  cairn_gather(packages PACKAGES ${module})
  cairn_gather(libraries LIBRARIES ${module})
  cairn_install_library(${module} "${uses}" "${packages}")
  # A module has no shared form, so its file lists all that it needs with or without --static.
  list(REVERSE uses)
  list(TRANSFORM uses PREPEND cairn_)
  cairn_install_pc(cairn-${module} "Cairn's ${module} module, as a static library" "${packages}"
                   cairn_${module} ${uses} ${libraries})
endforeach()

if(TARGET cairn_shared_lite)
  cairn_install_library(shared_lite "" "")
  cairn_install_pc(cairn-lite "Cairn's modules that need only the C library, as a shared library" "" cairn-lite m)
endif()
if(TARGET cairn_shared)
  cairn_install_library(shared "" "")
  cairn_install_pc(cairn "${PROJECT_DESCRIPTION}, as a shared library" "" cairn m)
endif()

configure_file(cmake/cairn-config.cmake.in "${staged}/cairn-config.cmake" @ONLY)
write_basic_package_version_file("${staged}/cairn-config-version.cmake" COMPATIBILITY AnyNewerVersion)
install(FILES "${staged}/cairn-config.cmake" "${staged}/cairn-config-version.cmake" cmake/find_packages.cmake
        DESTINATION "${package_folder}")
install(DIRECTORY include/cairn TYPE INCLUDE FILES_MATCHING PATTERN "*.h")

install(FILES README.md LICENSE TYPE DOC)
install(FILES CONTRIBUTING.md TYPE DOC OPTIONAL)
install(DIRECTORY docs TYPE DOC)
# The examples' own CMakeLists.txt works only inside the project.
install(DIRECTORY examples TYPE DOC REGEX "/examples/CMakeLists\\.txt$" EXCLUDE)

# The manual's links name these folders as they lie in the source.
function(cairn_install_link name destination)
  cmake_path(RELATIVE_PATH destination BASE_DIRECTORY "${CMAKE_INSTALL_FULL_DOCDIR}")
  file(MAKE_DIRECTORY "${staged}/links")
  file(CREATE_LINK "${destination}" "${staged}/links/${name}" SYMBOLIC)
  install(FILES "${staged}/links/${name}" TYPE DOC)
endfunction()
cairn_install_link(include "${CMAKE_INSTALL_FULL_INCLUDEDIR}")

if(NOT TARGET cairn_cli)
  return()
endif()

add_dependencies(all_installed cairn_cli)
install(TARGETS cairn_cli)
install(DIRECTORY games lua DESTINATION "${CMAKE_INSTALL_DATADIR}/cairn")
cairn_install_link(games "${CMAKE_INSTALL_FULL_DATADIR}/cairn/games")
cairn_install_link(lua "${CMAKE_INSTALL_FULL_DATADIR}/cairn/lua")
if(render IN_LIST built)
  install(FILES cmake/thornwick.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
endif()

# The program writes its own man page.
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  cairn_leave_out("the man page" CMAKE_CROSSCOMPILING_EMULATOR)
else()
  add_custom_command(OUTPUT "${staged}/cairn.1" COMMAND cairn_cli help --man > "${staged}/cairn.1"
                     DEPENDS cairn_cli COMMENT "Writing the man page" VERBATIM)
  add_custom_target(cairn_man_page ALL DEPENDS "${staged}/cairn.1")
  add_dependencies(all_installed cairn_man_page)
  install(FILES "${staged}/cairn.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()
