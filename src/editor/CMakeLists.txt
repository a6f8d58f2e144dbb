# The model needs no window. The rest is added to it where Dear ImGui, C++ and the graphics packages are found.
set(missing "the graphics modules")
if(TARGET cairn_platform AND TARGET cairn_render AND TARGET cairn_audio AND TARGET cairn_ui)
  cairn_find_packages(missing imgui)
  if(NOT CMAKE_CXX_COMPILER_LOADED)
    list(APPEND missing "a C++ compiler")
  endif()
endif()

if(missing)
  if(CAIRN_GRAPHICS)
    cairn_leave_out("the editor's window" ${missing})
  endif()
  file(GLOB model CONFIGURE_DEPENDS model/*.c)
  cairn_add_module(editor USES game SOURCES ${model})
  return()
endif()

# Named, so that a C compiler can link the installed library.
set(cxx_library ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_library INCLUDE REGEX "c\\+\\+")

cairn_add_module(editor USES game platform render audio ui font PACKAGES imgui LIBRARIES ${cxx_library} ${CMAKE_DL_LIBS} m)
file(GLOB bridge CONFIGURE_DEPENDS gui/*.cpp)
target_sources(cairn_editor PRIVATE ${bridge})
target_compile_options(cairn_editor PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions -fno-rtti>)
target_compile_definitions(cairn_editor PUBLIC $<BUILD_INTERFACE:CAIRN_HAS_EDITOR=1>)
set_target_properties(cairn_editor PROPERTIES CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF
                                              CAIRN_HAS_WINDOW TRUE)
