pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

cairn_add_module(save USES core content LIBRARIES PkgConfig::zstd)
