if(PKG_CONFIG_FOUND)
  pkg_check_modules(sdl2 QUIET IMPORTED_TARGET GLOBAL sdl2)
endif()
if(NOT sdl2_FOUND)
  return()
endif()

cairn_add_module(platform USES base LIBRARIES PkgConfig::sdl2)
