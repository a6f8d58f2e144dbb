pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(expat REQUIRED IMPORTED_TARGET expat)

set(uses core)
if(TARGET cairn::tiles)
  list(APPEND uses tiles)
endif()
cairn_add_module(content USES behavior dialogue ${uses} LIBRARIES PkgConfig::yaml PkgConfig::expat)
