if(PKG_CONFIG_FOUND)
  pkg_check_modules(model_files QUIET IMPORTED_TARGET GLOBAL assimp jansson stb)
endif()
if(NOT model_files_FOUND)
  message(STATUS "Leaving out model files and the renderer, which need Assimp, Jansson and stb")
  return()
endif()

cairn_add_module(gltf USES systems LIBRARIES PkgConfig::model_files m)
