// The faults of content that show only once its model files are opened.
#ifndef CAIRN_SRC_GLTF_CHECK_H
#define CAIRN_SRC_GLTF_CHECK_H

#include <cairn/content.h>

/// Loads each file that resolved content names, and looks in it for what its models and rigs name. Faults are
/// reported at their places in the YAML. Definitions with other faults are passed over.
CAIRN_MUST_USE cairn_status cairn_gltf_check_content(cairn_allocator allocator, const cairn_content* content,
                                                     cairn_report* report);

#endif
