pkg_check_modules(jansson IMPORTED_TARGET jansson)
pkg_check_modules(stb IMPORTED_TARGET stb)
if(NOT jansson_FOUND OR NOT stb_FOUND)
  message(STATUS "Leaving out the cairn program, which needs Jansson and stb")
  return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(cairn_cli ${sources})
cairn_configure_strictly(cairn_cli)
set_target_properties(cairn_cli PROPERTIES OUTPUT_NAME cairn RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(cairn_cli PRIVATE cairn::game cairn::nav cairn::vision cairn::font PkgConfig::jansson PkgConfig::stb)
target_compile_definitions(cairn_cli PRIVATE CAIRN_VERSION="${PROJECT_VERSION}"
                                             CAIRN_BUNDLED_GAME_DIR="${PROJECT_SOURCE_DIR}/games/thornwick")

if(TARGET cairn_gltf)
  target_link_libraries(cairn_cli PRIVATE cairn::gltf)
  target_compile_definitions(cairn_cli PRIVATE CAIRN_HAS_GLTF=1)
endif()

if(TARGET cairn_platform AND TARGET cairn_render)
  target_link_libraries(cairn_cli PRIVATE cairn::platform cairn::render cairn::ui)
  target_compile_definitions(cairn_cli PRIVATE CAIRN_HAS_GRAPHICS=1)
endif()
