# Someone else's project, for test_install.sh. It takes Cairn from REPOSITORY, or else finds COMPONENTS installed.
# PROGRAMS lists what to build, each as library=source.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(cairn GIT_REPOSITORY "${REPOSITORY}" GIT_TAG main)
  FetchContent_MakeAvailable(cairn)
else()
  find_package(cairn 1.0 REQUIRED ${COMPONENTS})
endif()

foreach(program IN LISTS PROGRAMS)
  string(REGEX MATCH "^([a-z_]+)=(.*)" _ "${program}")
  add_executable(${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
  target_link_libraries(${CMAKE_MATCH_1} PRIVATE cairn::${CMAKE_MATCH_1})
endforeach()

get_directory_property(imported IMPORTED_TARGETS)
get_property(found GLOBAL PROPERTY PACKAGES_FOUND)
get_property(not_found GLOBAL PROPERTY PACKAGES_NOT_FOUND)
message(STATUS "Imported: ${imported}.")
message(STATUS "Looked for: ${found}${not_found}.")
