#include "editor/model/view.h"

#include <string.h>

cairn_node* cairn_work_make_node(cairn_workspace* workspace, cairn_node_form form, uint32_t room,
                                 const cairn_node* at)
{
    cairn_node* node = cairn_work_scratch(workspace, sizeof *node + room * sizeof(cairn_pair));
    if (node == NULL) {
        return NULL;
    }
    *node = (cairn_node){.place = at != NULL ? at->place : (cairn_place){0}, .form = form};
    if (form == CAIRN_NODE_MAPPING) {
        node->pairs = (void*)(node + 1);
    } else {
        node->items = (void*)(node + 1);
    }
    return node;
}

// Lists.

const cairn_node* cairn_work_items(cairn_workspace* workspace, cairn_work_shape list, const cairn_node* items)
{
    if (items != NULL && items->form == CAIRN_NODE_SEQUENCE &&
        !(list.type->item->is_vector && items->count > 0 && items->items[0]->form == CAIRN_NODE_SCALAR)) {
        return items;
    }
    cairn_node* sequence = cairn_work_make_node(workspace, CAIRN_NODE_SEQUENCE, 1, items);
    if (sequence != NULL && items != NULL && !cairn_node_is_null(items)) {
        sequence->items[sequence->count++] = items;
    }
    return sequence;
}

const cairn_node* cairn_work_kept_items(cairn_workspace* workspace, cairn_work_shape list,
                                        const cairn_node* base, const cairn_node* edit)
{
    const cairn_work_shape item = cairn_work_shape_within(workspace, list, (cairn_spot){0});
    const cairn_node* all = cairn_work_items(workspace, list, base);
    const cairn_node* removed = cairn_work_items(workspace, list, cairn_node_under(edit, "remove"));
    if (all == NULL || removed == NULL || removed->count == 0) {
        return all;
    }
    cairn_node* kept = cairn_work_make_node(workspace, CAIRN_NODE_SEQUENCE, all->count, all);
    for (uint32_t i = 0; kept != NULL && i < all->count; i++) {
        const uint64_t fingerprint = cairn_work_fingerprint(workspace, item, all->items[i]);
        uint32_t k = 0;
        while (k < removed->count &&
               cairn_work_fingerprint(workspace, item, removed->items[k]) != fingerprint) {
            k++;
        }
        if (k == removed->count) {
            kept->items[kept->count++] = all->items[i];
        }
    }
    return kept;
}

static const cairn_node* merge_lists(cairn_workspace* workspace, cairn_work_shape list,
                                     const cairn_node* base, const cairn_node* edit)
{
    const cairn_node* parts[] = {cairn_work_kept_items(workspace, list, base, edit),
                                 cairn_work_items(workspace, list, cairn_node_under(edit, "append"))};
    cairn_node* merged =
        parts[0] != NULL && parts[1] != NULL
            ? cairn_work_make_node(workspace, CAIRN_NODE_SEQUENCE, parts[0]->count + parts[1]->count, edit)
            : NULL;
    for (uint32_t i = 0; merged != NULL && i < CAIRN_COUNT_OF(parts); i++) {
        for (uint32_t k = 0; k < parts[i]->count; k++) {
            merged->items[merged->count++] = parts[i]->items[k];
        }
    }
    return merged;
}

// Mappings.

static uint32_t pair_count(const cairn_node* node)
{
    return node != NULL && node->form == CAIRN_NODE_MAPPING ? node->count : 0;
}

// A mapping less the keys that are named, with room for more pairs.
static cairn_node* copy_without(cairn_workspace* workspace, const cairn_node* mapping,
                                const cairn_node* names, uint32_t more)
{
    cairn_node* copy =
        cairn_work_make_node(workspace, CAIRN_NODE_MAPPING, pair_count(mapping) + more, mapping);
    for (uint32_t i = 0; copy != NULL && mapping != NULL && i < pair_count(mapping); i++) {
        if (cairn_work_index_of(names, mapping->pairs[i].key->text) == UINT32_MAX) {
            copy->pairs[copy->count++] = mapping->pairs[i];
        }
    }
    return copy;
}

static const cairn_node* merge_pairs(cairn_workspace* workspace, cairn_work_shape shape,
                                     const cairn_node* base, const cairn_node* over)
{
    const cairn_node* dropped = cairn_node_under(over, "without");
    cairn_node* merged = copy_without(workspace, base, dropped, pair_count(over));
    if (merged == NULL) {
        return NULL;
    }
    merged->place = over->place;
    const cairn_node inherited = *merged;
    for (uint32_t i = 0; shape.form == CAIRN_WORK_PRESET && dropped != NULL && i < merged->count; i++) {
        if (cairn_node_is(merged->pairs[i].key, "systems")) {
            const cairn_node* systems = copy_without(workspace, merged->pairs[i].value, dropped, 0);
            merged->pairs[i].value = systems != NULL ? systems : merged->pairs[i].value;
        }
    }
    for (uint32_t i = 0; i < pair_count(over); i++) {
        const cairn_pair* pair = &over->pairs[i];
        if (cairn_node_is(pair->key, "without")) {
            continue;
        }
        const cairn_pair* old = cairn_node_find(&inherited, pair->key->text);
        const cairn_node* value = cairn_work_merge(
            workspace, cairn_work_shape_within(workspace, shape, (cairn_spot){.key = pair->key->text}),
            old != NULL ? old->value : NULL, pair->value);
        merged->pairs[old != NULL ? (uint32_t)(old - merged->pairs) : merged->count++] =
            (cairn_pair){.key = pair->key, .value = value};
    }
    return merged;
}

static const cairn_node* merge_vectors(cairn_workspace* workspace, cairn_work_shape shape,
                                       const cairn_node* base, const cairn_node* over)
{
    if (base == NULL || cairn_work_is_relative(over) || cairn_work_is_relative(base)) {
        return over;
    }
    if (base->form != CAIRN_NODE_SEQUENCE || base->count != shape.type->field_count) {
        return merge_pairs(workspace, shape, base, over);
    }
    cairn_node* merged = cairn_work_make_node(workspace, CAIRN_NODE_SEQUENCE, base->count, over);
    for (uint32_t i = 0; merged != NULL && i < base->count; i++) {
        const cairn_node* part = cairn_node_under(over, shape.type->fields[i].name);
        merged->items[merged->count++] = part != NULL ? part : base->items[i];
    }
    return merged;
}

const cairn_node* cairn_work_merge(cairn_workspace* workspace, cairn_work_shape shape, const cairn_node* base,
                                   const cairn_node* over)
{
    const bool is_mapping = over->form == CAIRN_NODE_MAPPING;
    const cairn_node* merged = NULL;
    if (cairn_work_merges(shape) && (is_mapping || (base != NULL && cairn_node_is_null(over)))) {
        merged = merge_pairs(workspace, shape, base, over);
    } else if (shape.form == CAIRN_WORK_VECTOR && is_mapping) {
        merged = merge_vectors(workspace, shape, base, over);
    } else if (shape.form == CAIRN_WORK_LIST &&
               (cairn_node_under(over, "append") != NULL || cairn_node_under(over, "remove") != NULL)) {
        merged = merge_lists(workspace, shape, base, over);
    }
    return merged != NULL ? merged : over;
}

// Lineages.

static void gather(cairn_workspace* workspace, const cairn_work_trail* trail, const char* id, uint32_t depth,
                   cairn_work_lineage* lineage)
{
    cairn_work_definition* definition = cairn_work_find_definition(workspace, trail->kind, id);
    if (definition == NULL || definition->visit == workspace->visit || depth > CAIRN_NESTING_LIMIT) {
        return;
    }
    definition->visit = workspace->visit;
    const cairn_work_shape list =
        cairn_work_shape_within(workspace, trail->shapes[0], (cairn_spot){.key = "extends"});
    const cairn_node* parents = NULL;
    for (const cairn_work_layer* layer = definition->first; layer != NULL; layer = layer->next) {
        const cairn_node* written = cairn_node_under(layer->body, "extends");
        parents = written != NULL ? cairn_work_merge(workspace, list, parents, written) : parents;
    }
    for (uint32_t i = 0; parents != NULL && i < cairn_node_one_or_many(parents); i++) {
        const cairn_node* parent = cairn_node_one_of(parents, i);
        if (parent->form == CAIRN_NODE_SCALAR) {
            gather(workspace, trail, parent->text, depth + 1, lineage);
        }
    }
    lineage->first_own = lineage->layers.count;
    lineage->replaced = definition->replaced;
    for (const cairn_work_layer* layer = definition->first; layer != NULL; layer = layer->next) {
        cairn_work_has_memory(workspace, CAIRN_ARRAY_PUSH(cairn_arena_allocator(&workspace->scratch),
                                                          &lineage->layers, *layer));
    }
}

bool cairn_work_gather(cairn_workspace* workspace, const cairn_work_trail* trail, cairn_work_lineage* lineage)
{
    *lineage = (cairn_work_lineage){0};
    workspace->visit++;
    gather(workspace, trail, trail->id, 0, lineage);
    return lineage->layers.count > lineage->first_own;
}

const cairn_node* cairn_work_follow(const cairn_work_trail* trail, uint32_t depth, const cairn_node* body)
{
    for (uint32_t i = 0; i < depth; i++) {
        body = cairn_work_part(trail->shapes[i], body, trail->steps[i]);
    }
    return body;
}

uint32_t cairn_work_without_depth(const cairn_work_trail* trail, uint32_t step)
{
    if (step >= trail->merged_count || trail->shapes[step].form == CAIRN_WORK_PRESET ||
        trail->shapes[step + 1].is_personal) {
        return UINT32_MAX;
    }
    return trail->shapes[step].form == CAIRN_WORK_SYSTEMS ? step - 1 : step;
}

bool cairn_work_drops(const cairn_work_trail* trail, uint32_t depth, const cairn_node* body)
{
    for (uint32_t i = 0; i < depth; i++) {
        const uint32_t holder = cairn_work_without_depth(trail, i);
        if (holder != UINT32_MAX &&
            cairn_work_index_of(cairn_node_under(cairn_work_follow(trail, holder, body), "without"),
                                trail->steps[i].key) != UINT32_MAX) {
            return true;
        }
    }
    return false;
}

// What an ancestor's heirs do not get from it.
static const cairn_node* strip(cairn_workspace* workspace, cairn_work_shape shape,
                               const cairn_node* definition)
{
    cairn_node* kept =
        cairn_work_make_node(workspace, CAIRN_NODE_MAPPING, pair_count(definition), definition);
    for (uint32_t i = 0; kept != NULL && i < pair_count(definition); i++) {
        if (!cairn_work_shape_within(workspace, shape, (cairn_spot){.key = definition->pairs[i].key->text})
                 .is_personal) {
            kept->pairs[kept->count++] = definition->pairs[i];
        }
    }
    return kept;
}

const cairn_node* cairn_work_fold(cairn_workspace* workspace, const cairn_work_trail* trail, uint32_t depth,
                                  const cairn_work_lineage* lineage)
{
    const cairn_work_shape shape = trail->shapes[depth];
    const cairn_node* value = NULL;
    for (uint32_t i = shape.is_personal ? lineage->first_own : 0; i < lineage->layers.count; i++) {
        const cairn_node* body = lineage->layers.items[i].body;
        const cairn_node* written = cairn_work_follow(trail, depth, body);
        if (depth == 0 && i == lineage->first_own && value != NULL) {
            value = strip(workspace, shape, value);
        }
        if (cairn_work_drops(trail, depth, body)) {
            value = NULL;
        }
        // A preset's `without` lies beside its systems.
        if (shape.form == CAIRN_WORK_SYSTEMS && value != NULL && cairn_node_under(body, "without") != NULL) {
            value = copy_without(workspace, value, cairn_node_under(body, "without"), 0);
        }
        value = written != NULL ? cairn_work_merge(workspace, shape, value, written) : value;
    }
    return value;
}

const cairn_node* cairn_work_descend(cairn_workspace* workspace, const cairn_work_trail* trail,
                                     uint32_t depth, const cairn_node* node)
{
    for (uint32_t i = depth; i < trail->count && node != NULL; i++) {
        node = cairn_work_part(trail->shapes[i], node, trail->steps[i]);
        if (node != NULL && trail->shapes[i + 1].form == CAIRN_WORK_LIST) {
            node = cairn_work_merge(workspace, trail->shapes[i + 1], NULL, node);
        }
    }
    return node;
}

const cairn_node* cairn_workspace_written(cairn_workspace* workspace, const cairn_spot* spot)
{
    cairn_work_trail trail;
    cairn_work_lineage lineage;
    if (!cairn_work_trace(workspace, spot, &trail) || !cairn_work_gather(workspace, &trail, &lineage)) {
        return NULL;
    }
    return cairn_work_descend(workspace, &trail, trail.merged_count,
                              cairn_work_fold(workspace, &trail, trail.merged_count, &lineage));
}
