cairn_add_module(font USES base PACKAGES stb LIBRARIES m)
if(TARGET cairn_font)
  # Its private headers, which other modules include, include stb's.
  target_link_libraries(cairn_font INTERFACE $<BUILD_INTERFACE:PkgConfig::cairn_stb>)
endif()
