// What a step should come to, worked out on nodes alone.
#include "content/outline/revision.h"

#include <string.h>

const cairn_node* cairn_key_node(cairn_revision* edit, const char* key)
{
    cairn_node* node = cairn_revision_allocate(edit, 1, sizeof *node);
    if (node != NULL) {
        *node = (cairn_node){.text = key, .count = (uint32_t)strlen(key), .is_plain = true};
        node->is_plain = !cairn_node_is_null(node);
    }
    return node;
}

// A copy of a collection with `taken` entries fewer at `index`, and there a gap of `added`.
static cairn_node* respliced(cairn_revision* edit, const cairn_node* old, uint32_t index, uint32_t taken,
                             uint32_t added)
{
    const bool is_mapping = old->form == CAIRN_NODE_MAPPING;
    const size_t size = is_mapping ? sizeof(cairn_pair) : sizeof(cairn_node*);
    cairn_node* node = cairn_revision_allocate(edit, 1, sizeof *node);
    void* entries = cairn_revision_allocate(edit, (size_t)old->count + added, size);
    if (node == NULL || entries == NULL) {
        return NULL;
    }
    if (old->count > 0) {
        const char* from = is_mapping ? (const char*)old->pairs : (const char*)old->items;
        memcpy(entries, from, index * size);
        memcpy((char*)entries + (index + added) * size, from + (index + taken) * size,
               (old->count - index - taken) * size);
    }
    *node = (cairn_node){.form = old->form, .count = old->count - taken + added};
    if (is_mapping) {
        node->pairs = entries;
    } else {
        node->items = entries;
    }
    return node;
}

static const cairn_node* changed(cairn_revision* edit, const cairn_node* old, const cairn_spot* spot,
                                 cairn_effect effect, const cairn_node* value)
{
    uint32_t index = spot->index;
    if (spot->key != NULL) {
        const cairn_pair* pair = cairn_node_find(old, spot->key);
        index = pair != NULL ? (uint32_t)(pair - old->pairs) : old->count;
    }
    const bool takes = effect != CAIRN_EFFECT_INSERT && index < old->count;
    const bool adds = effect != CAIRN_EFFECT_REMOVE;
    cairn_node* node = respliced(edit, old, index, takes ? 1 : 0, adds ? 1 : 0);
    if (node == NULL || !adds) {
        return node;
    }
    if (spot->key == NULL) {
        node->items[index] = value;
    } else if (effect == CAIRN_EFFECT_RENAME) {
        node->pairs[index] = (cairn_pair){.key = value, .value = old->pairs[index].value};
    } else {
        node->pairs[index] = (cairn_pair){.key = cairn_key_node(edit, spot->key), .value = value};
    }
    return edit->status == CAIRN_OK ? node : NULL;
}

const cairn_node* cairn_wrap(cairn_revision* edit, const cairn_spot* spot, const cairn_node* value)
{
    const cairn_node empty = {.form = spot->key != NULL ? CAIRN_NODE_MAPPING : CAIRN_NODE_SEQUENCE};
    return changed(edit, &empty, spot, CAIRN_EFFECT_INSERT, value);
}

const cairn_node* cairn_intend(cairn_revision* edit, const cairn_revision_step* step)
{
    if (step->effect == CAIRN_EFFECT_NONE) {
        return cairn_node_at(edit, NULL);
    }
    const cairn_node* value = step->source != NULL ? cairn_node_at(edit, step->source) : step->value;
    cairn_effect effect = step->effect;
    for (const cairn_spot* spot = step->spot; spot != NULL && edit->status == CAIRN_OK; spot = spot->parent) {
        value = changed(edit, cairn_node_at(edit, spot->parent), spot, effect, value);
        effect = CAIRN_EFFECT_SET;
    }
    return value;
}

// Each search goes on from the last, so mappings in the same order cost one pass.
static const cairn_node* first_difference_in_pairs(const cairn_node* meant, const cairn_node* found)
{
    uint32_t at = 0;
    for (uint32_t i = 0; i < meant->count; i++) {
        uint32_t tries = 0;
        for (; tries < found->count && !cairn_node_is(found->pairs[at].key, meant->pairs[i].key->text);
             tries++) {
            at = (at + 1) % found->count;
        }
        const cairn_node* lost = tries < found->count
                                     ? cairn_first_difference(meant->pairs[i].value, found->pairs[at].value)
                                     : meant;
        if (lost != NULL) {
            return lost;
        }
        at = at + 1 < found->count ? at + 1 : 0;
    }
    return NULL;
}

const cairn_node* cairn_first_difference(const cairn_node* meant, const cairn_node* found)
{
    if (meant->form == CAIRN_NODE_SCALAR) {
        const bool is_null = cairn_node_is_null(meant);
        return is_null == cairn_node_is_null(found) && (is_null || cairn_node_is(found, meant->text)) ? NULL
                                                                                                      : meant;
    }
    if (meant->form != found->form || meant->count != found->count) {
        return meant;
    }
    if (meant->form == CAIRN_NODE_MAPPING) {
        return first_difference_in_pairs(meant, found);
    }
    const cairn_node* lost = NULL;
    for (uint32_t i = 0; i < meant->count && lost == NULL; i++) {
        lost = cairn_first_difference(meant->items[i], found->items[i]);
    }
    return lost;
}

bool cairn_nodes_match(const cairn_node* a, const cairn_node* b)
{
    if (a->form != b->form || a->count != b->count) {
        return false;
    }
    if (a->form == CAIRN_NODE_SCALAR) {
        return a->is_plain == b->is_plain && cairn_node_is(a, b->text);
    }
    for (uint32_t i = 0; i < a->count; i++) {
        if (a->form == CAIRN_NODE_SEQUENCE ? !cairn_nodes_match(a->items[i], b->items[i])
                                           : !cairn_node_is(a->pairs[i].key, b->pairs[i].key->text) ||
                                                 !cairn_nodes_match(a->pairs[i].value, b->pairs[i].value)) {
            return false;
        }
    }
    return true;
}
