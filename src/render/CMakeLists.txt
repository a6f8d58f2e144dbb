cairn_add_module(render USES systems game font gltf PACKAGES epoxy cglm stb LIBRARIES m)
if(NOT TARGET cairn_render)
  return()
endif()

# With AVX, cglm would align its matrices more strictly than an allocator does.
target_compile_definitions(cairn_render PUBLIC $<BUILD_INTERFACE:CGLM_ALL_UNALIGNED>)

file(GLOB shaders CONFIGURE_DEPENDS shaders/*.glsl)
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/shader_sources.c")
add_custom_command(OUTPUT "${embedded}"
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/shaders" "-DOUTPUT=${embedded}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/embed_shaders.cmake"
  DEPENDS ${shaders} embed_shaders.cmake
  COMMENT "Embedding shaders"
  VERBATIM)
target_sources(cairn_render PRIVATE "${embedded}")
