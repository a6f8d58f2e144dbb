cmake_minimum_required(VERSION 3.21)
project(cairn VERSION 0.1.0 LANGUAGES C DESCRIPTION "An engine for systemic action roguelikes")

option(CAIRN_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

include(cmake/module.cmake)

# Lowest row first. Each folder's CMakeLists.txt says what the module needs.
foreach(module base space core tiles content systems game platform render cli)
  if(EXISTS "${PROJECT_SOURCE_DIR}/src/${module}/CMakeLists.txt")
    add_subdirectory(src/${module})
  endif()
endforeach()

if(CAIRN_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
