pkg_check_modules(jansson IMPORTED_TARGET GLOBAL jansson)
pkg_check_modules(stb IMPORTED_TARGET GLOBAL stb)
if(NOT jansson_FOUND OR NOT stb_FOUND)
  message(STATUS "Leaving out the cairn program, which needs Jansson and stb")
  return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/cli/play/[^/]*$|/cli/main\\.c$")
cairn_add_module(program SOURCES ${sources} USES game nav vision dialogue font LIBRARIES PkgConfig::jansson PkgConfig::stb)
target_compile_definitions(cairn_program PRIVATE CAIRN_VERSION="${PROJECT_VERSION}" CAIRN_BUNDLED_GAME="thornwick")
set_source_files_properties(data_folder.c PROPERTIES COMPILE_DEFINITIONS CAIRN_DATA_FROM_PROGRAM="../share/cairn")

add_executable(cairn_cli main.c)
cairn_configure_strictly(cairn_cli)
set_target_properties(cairn_cli PROPERTIES OUTPUT_NAME cairn RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(cairn_cli PRIVATE cairn::program)

# The program in the build folder plays the games in the source, so that an edit needs no build.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/cairn")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/games" "${PROJECT_BINARY_DIR}/share/cairn/games" SYMBOLIC)

if(TARGET cairn_gltf)
  target_link_libraries(cairn_program PRIVATE cairn::gltf)
  target_compile_definitions(cairn_program PRIVATE CAIRN_HAS_GLTF=1)
endif()

if(TARGET cairn_audio)
  target_link_libraries(cairn_program PRIVATE cairn::audio)
  target_compile_definitions(cairn_program PRIVATE CAIRN_HAS_AUDIO=1)
endif()

if(TARGET cairn_platform AND TARGET cairn_render AND TARGET cairn_audio)
  file(GLOB play_sources CONFIGURE_DEPENDS play/*.c)
  target_sources(cairn_program PRIVATE ${play_sources})
  target_link_libraries(cairn_program PRIVATE cairn::platform cairn::render cairn::ui Threads::Threads)
  target_compile_definitions(cairn_program PRIVATE CAIRN_HAS_GRAPHICS=1)
endif()

if(TARGET cairn_editor)
  target_link_libraries(cairn_program PRIVATE cairn::editor)
endif()
