// Adds the meshes of glTF files to a model's. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_IMPORT_H
#define CAIRN_SRC_RENDER_IMPORT_H

#include "gltf/asset.h"
#include "render/mesh.h"

/// The model's own file: skinned if it has clips, and otherwise at rest. False when out of memory.
CAIRN_MUST_USE bool cairn_import_model(cairn_allocator allocator, const cairn_model* model,
                                       const cairn_asset* asset, cairn_mesh* mesh);

/// Each copy of a part, with its file at rest and stretched to fill it.
CAIRN_MUST_USE bool cairn_import_part(cairn_allocator allocator, const cairn_model* model,
                                      const cairn_model_part_map_entry* part, const cairn_asset* asset,
                                      cairn_mesh* mesh);

#endif
