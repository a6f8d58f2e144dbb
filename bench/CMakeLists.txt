# Every contestant is in one program, and has the flags that Cairn itself is built with.

enable_language(CXX)
find_package(EnTT CONFIG QUIET PATHS "${PROJECT_SOURCE_DIR}/build/entt") # Where scripts/get-entt puts it.

file(GLOB sources CONFIGURE_DEPENDS *.c rows/*.c peers/*.c peers/*.cpp)
if(NOT EnTT_FOUND)
  message(STATUS "EnTT was not found, so its comparisons will be skipped")
  list(FILTER sources EXCLUDE REGEX "_entt\\.cpp$")
endif()

add_executable(cairn-bench ${sources})
cairn_configure(cairn-bench)
set_target_properties(cairn-bench PROPERTIES CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF
                                             RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_include_directories(cairn-bench PRIVATE .)
target_link_libraries(cairn-bench PRIVATE cairn::game m)
target_compile_definitions(cairn-bench PRIVATE CAIRN_BUNDLED_GAME_DIR="${PROJECT_SOURCE_DIR}/games/thornwick")

if(EnTT_FOUND)
  # Without its mixin, a storage no longer signals each change to observers, of which there are none.
  target_compile_definitions(cairn-bench PRIVATE BENCH_HAS_ENTT ENTT_NO_MIXIN)
  target_link_libraries(cairn-bench PRIVATE EnTT::EnTT)
endif()
