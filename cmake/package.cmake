# What CPack makes, in packages/ under the build folder: a .deb, and an archive of the source.

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_VENDOR "The Cairn developers")
set(CPACK_PACKAGE_CONTACT "The Cairn developers <developers@cairn.invalid>") # dpkg wants an address.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "engine for systemic action roguelikes")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/finish_package.cmake")
set(CPACK_CAIRN_SOURCE_DIR "${PROJECT_SOURCE_DIR}")

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Cairn builds entities from stacks of systems that talk only through events,
and levels from authored tiles and rooms. A game is a folder of YAML and Lua.

This package has the cairn program with its editor, the game Thornwick, the
manual, and the C libraries with their headers.")

# What is opened at run time. finish_package.cmake adds what is linked.
get_property(built GLOBAL PROPERTY CAIRN_BUILT_MODULES)
set(CPACK_CAIRN_DEPENDS "")
if(font IN_LIST built)
  list(APPEND CPACK_CAIRN_DEPENDS fonts-dejavu-core)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-dejavu-extra) # The italics.
endif()
if(render IN_LIST built)
  list(APPEND CPACK_CAIRN_DEPENDS libgl1 libegl1 libgl1-mesa-dri)
endif()

# What it takes to link the static libraries.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS pkgconf)
cairn_gather(packages PACKAGES ${built})
foreach(name IN LISTS packages)
  cairn_debian_package(package ${name})
  string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", ${package}")
endforeach()

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME cairn-${PROJECT_VERSION})
string(REGEX REPLACE "[][.*+?^$()|\\]" "\\\\\\0" source_pattern "${PROJECT_SOURCE_DIR}")
string(REGEX REPLACE "[][.*+?^$()|\\]" "\\\\\\0" build_pattern "${PROJECT_BINARY_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(\\.git|\\.cache|build[^/]*)(/|$)" "^${build_pattern}/")

include(CPack)
