if(PKG_CONFIG_FOUND)
  pkg_check_modules(sound_libraries QUIET IMPORTED_TARGET GLOBAL sdl2 stb)
endif()
if(NOT sound_libraries_FOUND)
  message(STATUS "Leaving out sound, which needs SDL2 and stb")
  return()
endif()

cairn_add_module(audio USES game LIBRARIES PkgConfig::sound_libraries m)
