# How every target in the project is compiled.

option(CAIRN_STRICT "Treat warnings as errors" OFF)
set(CAIRN_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON) # For clang-tidy and editors.
endif()

find_package(PkgConfig)
find_package(Threads REQUIRED)

# Fused multiply-add would change results from one machine to the next. The math in the public headers is
# inline, so users' code needs the flag too.
function(cairn_configure target)
  set_target_properties(${target} PROPERTIES C_STANDARD 17 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                                       PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_compile_definitions(${target} PRIVATE _XOPEN_SOURCE=700)
  target_compile_options(${target} PUBLIC -ffp-contract=off PRIVATE -fno-math-errno -Wall -Wextra)
  if(CAIRN_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${CAIRN_SANITIZE} -fno-sanitize-recover=all
                                             -fno-omit-frame-pointer)
    target_link_options(${target} PUBLIC -fsanitize=${CAIRN_SANITIZE})
  endif()
  get_target_property(type ${target} TYPE)
  if(CAIRN_SANITIZE MATCHES address AND type STREQUAL EXECUTABLE)
    target_sources(${target} PRIVATE "${PROJECT_SOURCE_DIR}/cmake/keep_libraries.c")
  endif()
endfunction()

# Builds all that is compiled strictly: the modules and the program, but not the tests or the benchmark.
if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(all_source)
endif()

function(cairn_configure_strictly target)
  cairn_configure(${target})
  if(PROJECT_IS_TOP_LEVEL)
    add_dependencies(all_source ${target})
  endif()
  target_compile_options(${target} PRIVATE -Wconversion -Wshadow -Wvla -Wformat=2
    $<$<C_COMPILER_ID:GNU>:-Wdouble-promotion> # clang's also flags each float that is passed as a double.
    $<$<COMPILE_LANGUAGE:C>:-Wpedantic -Wstrict-prototypes -Wmissing-prototypes> $<$<BOOL:${CAIRN_STRICT}>:-Werror>)
endfunction()

# Makes the library cairn::<name> from SOURCES, or else from every .c file under the current folder.
# USES names other modules; LIBRARIES names outside targets.
function(cairn_add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LIBRARIES;SOURCES")
  set(sources ${module_SOURCES})
  if(NOT sources)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  endif()
  add_library(cairn_${name} STATIC ${sources})
  add_library(cairn::${name} ALIAS cairn_${name})
  cairn_configure_strictly(cairn_${name})
  # The same objects make the shared libraries, which export only what is marked CAIRN_API.
  set_target_properties(cairn_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden
                                                 CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_compile_options(cairn_${name} PRIVATE -fno-semantic-interposition)
  list(TRANSFORM module_USES PREPEND cairn::)
  target_link_libraries(cairn_${name} PUBLIC ${module_USES} PRIVATE ${module_LIBRARIES})
endfunction()
