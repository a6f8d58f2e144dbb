cairn_add_tests(cairn::gltf)
