# The model needs no window. The rest is added to it where Dear ImGui, C++ and the graphics packages are found.
if(NOT TARGET cairn_game)
  return()
endif()

if(TARGET cairn_platform AND TARGET cairn_render AND TARGET cairn_audio AND TARGET cairn_ui)
  pkg_check_modules(imgui QUIET IMPORTED_TARGET GLOBAL imgui)
endif()

if(NOT imgui_FOUND OR NOT CMAKE_CXX_COMPILER_LOADED)
  message(STATUS "Leaving out the editor's window, which needs Dear ImGui, C++ and the graphics packages")
  file(GLOB sources CONFIGURE_DEPENDS model/*.c)
  add_library(cairn_editor ${sources})
  add_library(cairn::editor ALIAS cairn_editor)
  cairn_configure_strictly(cairn_editor)
  target_link_libraries(cairn_editor PUBLIC cairn::game)
  return()
endif()

cairn_add_module(editor USES game platform render audio ui font LIBRARIES PkgConfig::imgui ${CMAKE_DL_LIBS} m)
file(GLOB bridge CONFIGURE_DEPENDS gui/*.cpp)
target_sources(cairn_editor PRIVATE ${bridge})
target_compile_options(cairn_editor PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions -fno-rtti>)
target_compile_definitions(cairn_editor PUBLIC CAIRN_HAS_EDITOR=1)
set_target_properties(cairn_editor PROPERTIES CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF
                                              CAIRN_HAS_WINDOW TRUE)
