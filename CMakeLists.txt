cmake_minimum_required(VERSION 3.21)
project(cairn VERSION 1.0.0 LANGUAGES C DESCRIPTION "An engine for systemic action roguelikes")

option(CAIRN_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(CAIRN_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(CAIRN_BUILD_BENCH "Build cairn-bench" OFF)
option(CAIRN_GRAPHICS "Build the window and the renderer, where their packages are found" ON)
set(CAIRN_MODULES "" CACHE STRING "Only these modules, lowest first, such as base;nav. Empty for all")

include(cmake/module.cmake)

include(CMakeDependentOption)
option(CAIRN_INSTALL "Make the rules that install and package Cairn" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(CAIRN_BUILD_SHARED "Build libcairn.so and libcairn-lite.so" ${PROJECT_IS_TOP_LEVEL}
                       "UNIX;NOT APPLE;NOT CAIRN_SANITIZE" OFF)
if(CAIRN_INSTALL)
  include(GNUInstallDirs)
endif()

# Lowest row first. Each folder's CMakeLists.txt says what the module needs.
set(lite_modules base space core tiles rooms nav vision behavior dialogue)
set(modules ${lite_modules} content save script systems game font)
if(CAIRN_GRAPHICS)
  list(APPEND modules gltf platform render audio)
endif()
list(APPEND modules ui editor cli)
if(CAIRN_MODULES)
  set(modules ${CAIRN_MODULES})
endif()

# Only the editor's bridge to Dear ImGui is C++, and the rest builds without it. Inside another project,
# it is that project's choice: CMake can link C++ only where the language is enabled.
if(PROJECT_IS_TOP_LEVEL AND CAIRN_GRAPHICS AND editor IN_LIST modules)
  include(CheckLanguage)
  check_language(CXX)
  if(CMAKE_CXX_COMPILER)
    enable_language(CXX)
  endif()
endif()

# Inside another project, only what it links is compiled.
if(NOT PROJECT_IS_TOP_LEVEL AND NOT CAIRN_INSTALL)
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

foreach(module ${modules})
  add_subdirectory(src/${module})
endforeach()
if(CAIRN_BUILD_SHARED)
  include(cmake/shared.cmake)
endif()
if(CAIRN_INSTALL)
  include(cmake/install.cmake)
endif()

enable_testing()
if(CAIRN_BUILD_TESTS)
  add_subdirectory(tests)
endif()
if(CAIRN_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(CAIRN_BUILD_BENCH)
  add_subdirectory(bench)
endif()
