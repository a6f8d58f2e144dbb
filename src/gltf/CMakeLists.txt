cairn_add_module(gltf USES systems PACKAGES assimp jansson stb LIBRARIES m)
