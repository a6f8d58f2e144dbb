# The guards of what was released. The surface is that of a build with every module.
if(NOT (TARGET cairn_platform AND TARGET cairn_render AND TARGET cairn_audio AND TARGET cairn_gltf))
  return()
endif()

add_executable(released_helper helper.c)
cairn_configure(released_helper)
target_link_libraries(released_helper PRIVATE cairn::program cairn::editor cairn::game cairn::platform cairn::render)

foreach(name surface files)
  add_test(NAME project/released_${name}
           COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.sh" "${PROJECT_SOURCE_DIR}" $<TARGET_FILE:cairn_cli>
                   $<TARGET_FILE:released_helper>)
endforeach()
