// A file described for the person who will write content for it.
#ifndef CAIRN_SRC_GLTF_DRAFT_H
#define CAIRN_SRC_GLTF_DRAFT_H

#include "base/text.h"
#include "gltf/asset.h"

/// Adds YAML comments that list its size, bones, meshes and clips.
void cairn_asset_write_listing(const cairn_asset* asset, cairn_text* text);

/// Adds YAML that defines a model and its rig, named after the file. A relative `path` is written as it is,
/// and any other as if the file lay beside the YAML.
void cairn_asset_write_draft(const cairn_asset* asset, const char* path, cairn_text* text);

#endif
