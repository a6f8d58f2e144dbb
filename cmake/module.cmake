# How every target in the project is compiled.

option(CAIRN_STRICT "Treat warnings as errors" OFF)
set(CAIRN_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON) # For clang-tidy and editors.
endif()

include("${CMAKE_CURRENT_LIST_DIR}/find_packages.cmake")
find_package(Threads REQUIRED)

# What a user's code gets too. Fused multiply-add would change results from one machine to the next, and the
# math in the public headers is inline.
function(cairn_pass_on target)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  target_compile_features(${target} PUBLIC c_std_17)
  target_compile_options(${target} PUBLIC -ffp-contract=off)
endfunction()

function(cairn_configure target)
  cairn_pass_on(${target})
  set_target_properties(${target} PROPERTIES C_STANDARD 17 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_compile_definitions(${target} PRIVATE _XOPEN_SOURCE=700)
  target_compile_options(${target} PRIVATE -fno-math-errno -Wall -Wextra)
  # gcc would clear and copy a struct of a hundred bytes with `rep`, which takes longer to start than a call.
  if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-mstringop-strategy=libcall>)
  endif()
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
  # An assertion names its file from the project's root.
  target_compile_options(${target} PRIVATE "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
  target_compile_options(${target} PRIVATE -Wconversion -Wshadow -Wvla -Wformat=2
    $<$<C_COMPILER_ID:GNU>:-Wdouble-promotion> # clang's also flags each float that is passed as a double.
    $<$<COMPILE_LANGUAGE:C>:-Wpedantic -Wstrict-prototypes -Wmissing-prototypes> $<$<BOOL:${CAIRN_STRICT}>:-Werror>)
  if(MINGW) # Its isnan and isfinite pass a double as a float, in a branch that is never taken.
    target_compile_options(${target} PRIVATE -Wno-float-conversion)
  endif()
endfunction()

# Says why a part is not built. Inside another project, which may want none of it, only at --log-level=VERBOSE.
function(cairn_leave_out part)
  list(JOIN ARGN ", " needs)
  if(PROJECT_IS_TOP_LEVEL)
    message(NOTICE "Leaving out ${part}, which needs ${needs}")
  else()
    message(VERBOSE "Leaving out ${part}, which needs ${needs}")
  endif()
endfunction()

# Makes the static library cairn::<name>, unless something that it needs is missing.
#   USES       other modules
#   PACKAGES   outside libraries, as pkg-config names them
#   LIBRARIES  parts of the system, such as m
#   SOURCES    by default, every .c file under the current folder
# The target's CAIRN_USES, CAIRN_PACKAGES and CAIRN_LIBRARIES also hold what it needs through other modules.
function(cairn_add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;PACKAGES;LIBRARIES;SOURCES")
  cairn_find_packages(missing ${module_PACKAGES})
  foreach(used IN LISTS module_USES)
    if(NOT TARGET cairn_${used})
      list(APPEND missing cairn::${used})
    endif()
  endforeach()
  if(missing)
    cairn_leave_out(cairn::${name} ${missing})
    return()
  endif()

  if(NOT module_SOURCES)
    file(GLOB_RECURSE module_SOURCES CONFIGURE_DEPENDS *.c)
  endif()
  add_library(cairn_${name} STATIC ${module_SOURCES})
  add_library(cairn::${name} ALIAS cairn_${name})
  cairn_configure_strictly(cairn_${name})
  # The same objects make the shared libraries, which export only what is marked CAIRN_API.
  set_target_properties(cairn_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden
                                                 CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_compile_options(cairn_${name} PRIVATE -fno-semantic-interposition)
  list(TRANSFORM module_USES PREPEND cairn:: OUTPUT_VARIABLE modules)
  list(TRANSFORM module_PACKAGES PREPEND PkgConfig::cairn_ OUTPUT_VARIABLE packages)
  target_link_libraries(cairn_${name} PUBLIC ${modules} PRIVATE ${packages} ${module_LIBRARIES})

  foreach(kind USES PACKAGES LIBRARIES)
    cairn_gather(needs ${kind} ${module_USES})
    list(APPEND needs ${module_${kind}})
    list(REMOVE_DUPLICATES needs)
    set_property(TARGET cairn_${name} PROPERTY CAIRN_${kind} ${needs})
  endforeach()
  set_property(GLOBAL APPEND PROPERTY CAIRN_BUILT_MODULES ${name})
endfunction()

# Sets `result` to the USES, PACKAGES or LIBRARIES of some modules, each once. A module follows all that it uses.
function(cairn_gather result kind)
  set(all "")
  foreach(module IN LISTS ARGN)
    get_property(some TARGET cairn_${module} PROPERTY CAIRN_${kind})
    list(APPEND all ${some})
  endforeach()
  list(REMOVE_DUPLICATES all)
  set(${result} "${all}" PARENT_SCOPE)
endfunction()
