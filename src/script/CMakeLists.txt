pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4)

cairn_add_module(script USES content space LIBRARIES PkgConfig::lua)
