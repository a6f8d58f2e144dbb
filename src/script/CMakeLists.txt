cairn_add_module(script USES content space nav PACKAGES lua5.4)
if(TARGET cairn_script)
  # Each use of a field makes several calls into Lua's library.
  target_compile_options(cairn_script PRIVATE -fno-plt)
endif()
