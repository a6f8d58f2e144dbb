# Every contestant is in one program, and has the flags that Cairn itself is built with.

enable_language(CXX)
find_package(EnTT CONFIG QUIET PATHS "${PROJECT_SOURCE_DIR}/build/entt") # Where scripts/get-entt puts it.

file(GLOB sources CONFIGURE_DEPENDS *.c rows/*.c peers/*.c peers/*.cpp)
if(NOT EnTT_FOUND)
  message(STATUS "EnTT was not found, so its comparisons will be skipped")
  list(FILTER sources EXCLUDE REGEX "_entt\\.cpp$")
endif()

# Debian's package has no file for CMake or pkg-config.
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation)
find_library(RECAST_LIBRARY Recast)
find_library(DETOUR_LIBRARY Detour)
find_library(DETOUR_CROWD_LIBRARY DetourCrowd)
if(RECAST_INCLUDE_DIR AND RECAST_LIBRARY AND DETOUR_LIBRARY AND DETOUR_CROWD_LIBRARY)
  set(recast_found TRUE)
else()
  message(STATUS "Recast and Detour were not found, so their comparisons will be skipped")
  list(FILTER sources EXCLUDE REGEX "_(recast|detour)\\.cpp$")
endif()

find_path(LIBTCOD_INCLUDE_DIR libtcod/fov.h)
find_library(LIBTCOD_LIBRARY tcod)
if(LIBTCOD_INCLUDE_DIR AND LIBTCOD_LIBRARY)
  set(libtcod_found TRUE)
else()
  message(STATUS "libtcod was not found, so its comparisons will be skipped")
  list(FILTER sources EXCLUDE REGEX "_libtcod\\.c$")
endif()

if(NOT (TARGET cairn_cli AND TARGET cairn_platform AND TARGET cairn_render))
  list(FILTER sources EXCLUDE REGEX "rows/play\\.c$")
endif()

if(TARGET cairn_editor)
  get_target_property(has_editor cairn_editor CAIRN_HAS_WINDOW)
endif()
if(NOT has_editor)
  list(FILTER sources EXCLUDE REGEX "rows/edit[a-z_]*\\.c$")
endif()

add_executable(cairn-bench ${sources})
cairn_configure(cairn-bench)
set_target_properties(cairn-bench PROPERTIES CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF
                                             RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_include_directories(cairn-bench PRIVATE .)
target_link_libraries(cairn-bench PRIVATE cairn::game cairn::nav cairn::vision cairn::behavior m)
target_compile_definitions(cairn-bench PRIVATE CAIRN_BUNDLED_GAME_DIR="${PROJECT_SOURCE_DIR}/games/thornwick")

if(has_editor)
  target_link_libraries(cairn-bench PRIVATE cairn::editor)
endif()

if(TARGET cairn_render)
  target_compile_definitions(cairn-bench PRIVATE BENCH_HAS_RENDER)
  target_link_libraries(cairn-bench PRIVATE cairn::render PkgConfig::cairn_epoxy PkgConfig::cairn_cglm)
endif()

if(TARGET cairn_cli AND TARGET cairn_platform AND TARGET cairn_render)
  add_dependencies(cairn-bench cairn_cli)
  target_compile_definitions(cairn-bench PRIVATE CAIRN_PROGRAM="$<TARGET_FILE:cairn_cli>"
                                                 CAIRN_BUILD_DIR="${PROJECT_BINARY_DIR}")
endif()

if(EnTT_FOUND)
  # Without its mixin, a storage no longer signals each change to observers, of which there are none.
  target_compile_definitions(cairn-bench PRIVATE BENCH_HAS_ENTT ENTT_NO_MIXIN)
  target_link_libraries(cairn-bench PRIVATE EnTT::EnTT)
endif()

if(recast_found)
  target_compile_definitions(cairn-bench PRIVATE BENCH_HAS_RECAST)
  target_include_directories(cairn-bench SYSTEM PRIVATE "${RECAST_INCLUDE_DIR}")
  target_link_libraries(cairn-bench PRIVATE "${RECAST_LIBRARY}" "${DETOUR_LIBRARY}" "${DETOUR_CROWD_LIBRARY}")
endif()

if(libtcod_found)
  target_compile_definitions(cairn-bench PRIVATE BENCH_HAS_LIBTCOD)
  target_include_directories(cairn-bench SYSTEM PRIVATE "${LIBTCOD_INCLUDE_DIR}")
  target_link_libraries(cairn-bench PRIVATE "${LIBTCOD_LIBRARY}")
endif()
