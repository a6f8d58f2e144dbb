if(PKG_CONFIG_FOUND)
  pkg_check_modules(graphics QUIET IMPORTED_TARGET GLOBAL epoxy cglm stb)
endif()
if(NOT graphics_FOUND OR NOT TARGET cairn_gltf)
  return()
endif()

cairn_add_module(render USES systems game font gltf LIBRARIES PkgConfig::graphics m)
# With AVX, cglm would align its matrices more strictly than an allocator does.
target_compile_definitions(cairn_render PUBLIC CGLM_ALL_UNALIGNED)

file(GLOB shaders CONFIGURE_DEPENDS shaders/*.glsl)
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/shader_sources.c")
add_custom_command(OUTPUT "${embedded}"
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/shaders" "-DOUTPUT=${embedded}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/embed_shaders.cmake"
  DEPENDS ${shaders} embed_shaders.cmake
  COMMENT "Embedding shaders"
  VERBATIM)
target_sources(cairn_render PRIVATE "${embedded}")
