// The merge rule, applied to YAML as it is written. Unlike the content's, it needs no sound definition, and
// leaves `times` and `plus` as they are. The nodes that it makes last until the next settling.
#ifndef CAIRN_SRC_EDITOR_MODEL_VIEW_H
#define CAIRN_SRC_EDITOR_MODEL_VIEW_H

#include "editor/model/layers.h"
#include "editor/model/trail.h"

/// The layers of a definition's ancestors and then its own, in the order that they apply.
typedef struct cairn_work_lineage {
    CAIRN_ARRAY(cairn_work_layer) layers;
    uint32_t first_own; // Where the definition's own start.
    const cairn_node* replaced;
} cairn_work_lineage;

/// An empty list or mapping with room for some parts, at the place of another node. Null when out of memory.
cairn_node* cairn_work_make_node(cairn_workspace* workspace, cairn_node_form form, uint32_t room,
                                 const cairn_node* at);

/// False if there is no such definition.
bool cairn_work_gather(cairn_workspace* workspace, const cairn_work_trail* trail,
                       cairn_work_lineage* lineage);

/// What one layer has after `depth` steps of a trail, or null.
const cairn_node* cairn_work_follow(const cairn_work_trail* trail, uint32_t depth, const cairn_node* body);

/// After how many steps the `without` lies that would drop the key of a step; or UINT32_MAX if none could.
uint32_t cairn_work_without_depth(const cairn_work_trail* trail, uint32_t step);

/// Whether a layer's `without` drops what any of the first `depth` steps leads to.
bool cairn_work_drops(const cairn_work_trail* trail, uint32_t depth, const cairn_node* body);

/// What a lineage comes to after `depth` steps, which is at most the trail's `merged_count`; or null.
const cairn_node* cairn_work_fold(cairn_workspace* workspace, const cairn_work_trail* trail, uint32_t depth,
                                  const cairn_work_lineage* lineage);

/// `over` applied to `base`, which may be null.
const cairn_node* cairn_work_merge(cairn_workspace* workspace, cairn_work_shape shape, const cairn_node* base,
                                   const cairn_node* over);

/// What an `append` or a `remove`, which may be null, holds, as a sequence. Null when out of memory.
const cairn_node* cairn_work_items(cairn_workspace* workspace, cairn_work_shape list,
                                   const cairn_node* items);

/// The items of `base` that are left after an edit's `remove`, as a sequence. Both may be null.
const cairn_node* cairn_work_kept_items(cairn_workspace* workspace, cairn_work_shape list,
                                        const cairn_node* base, const cairn_node* edit);

/// Goes on from the value after `depth` steps to the end of the trail.
const cairn_node* cairn_work_descend(cairn_workspace* workspace, const cairn_work_trail* trail,
                                     uint32_t depth, const cairn_node* node);

#endif
