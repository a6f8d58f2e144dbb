# Finds outside libraries, both for Cairn's build and for its installed CMake package.

# Makes the target PkgConfig::cairn_<name> for each pkg-config name that is found. Sets `missing` to words for
# the rest. Given no names, it looks for nothing.
function(cairn_find_packages missing)
  set(absent "")
  foreach(name IN LISTS ARGN)
    if(TARGET PkgConfig::cairn_${name})
      continue()
    endif()
    find_package(PkgConfig QUIET)
    if(NOT PKG_CONFIG_FOUND)
      list(JOIN ARGN " and " names)
      set(absent "pkg-config, to find ${names}")
      break()
    endif()
    pkg_check_modules(cairn_${name} QUIET IMPORTED_TARGET GLOBAL ${name})
    if(NOT TARGET PkgConfig::cairn_${name})
      cairn_debian_package(package ${name})
      list(APPEND absent "${name} (${package} on Debian)")
    endif()
  endforeach()
  set(${missing} "${absent}" PARENT_SCOPE)
endfunction()

# Sets `result` to the Debian package that has a pkg-config name.
function(cairn_debian_package result name)
  if(name STREQUAL "expat")
    set(name expat1)
  endif()
  string(REGEX REPLACE "^lib|-[0-9.]+$" "" name "${name}")
  set(${result} lib${name}-dev PARENT_SCOPE)
endfunction()
