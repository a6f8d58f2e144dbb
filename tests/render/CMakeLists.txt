# The platform gives these tests their OpenGL context.
if(TARGET cairn_platform)
  cairn_add_tests(cairn::game cairn::render cairn::platform PkgConfig::cairn_epoxy PkgConfig::cairn_cglm)
endif()
