pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4)

cairn_add_module(script USES content space nav LIBRARIES PkgConfig::lua)

# Each use of a field makes several calls into Lua's library.
target_compile_options(cairn_script PRIVATE -fno-plt)
