#include "plain_tree.h"

#include <string.h>

plain* plain_of(cairn_arena* arena, const cairn_node* node)
{
    plain* made = cairn_arena_allocate(arena, sizeof *made);
    if (node == NULL || cairn_node_is_null(node)) {
        return made;
    }
    made->form = node->form;
    if (node->form == CAIRN_NODE_SCALAR) {
        made->text = cairn_arena_copy_text(arena, node->text, node->count);
        return made;
    }
    plain** link = &made->first;
    for (uint32_t i = 0; i < node->count; i++, link = &(*link)->next) {
        const bool is_pair = node->form == CAIRN_NODE_MAPPING;
        *link = plain_of(arena, is_pair ? node->pairs[i].value : node->items[i]);
        (*link)->key = is_pair
                           ? cairn_arena_copy_text(arena, node->pairs[i].key->text, node->pairs[i].key->count)
                           : NULL;
    }
    return made;
}

uint32_t plain_count(const plain* owner)
{
    uint32_t count = 0;
    for (const plain* child = owner->first; child != NULL; child = child->next) {
        count++;
    }
    return count;
}

bool plain_is_null(const plain* value)
{
    return value->form == CAIRN_NODE_SCALAR && value->text == NULL;
}

bool plain_agrees(const plain* model, const cairn_node* node)
{
    if (node == NULL || model->form != node->form || plain_is_null(model) != cairn_node_is_null(node)) {
        return false;
    }
    if (model->form == CAIRN_NODE_SCALAR) {
        return plain_is_null(model) || cairn_node_is(node, model->text);
    }
    bool is_same = plain_count(model) == node->count;
    uint32_t index = 0;
    for (const plain* child = model->first; is_same && child != NULL; child = child->next) {
        const cairn_pair* pair = child->key != NULL ? cairn_node_find(node, child->key) : NULL;
        is_same = child->key != NULL ? pair != NULL && plain_agrees(child, pair->value)
                                     : plain_agrees(child, node->items[index++]);
    }
    return is_same;
}

plain** plain_link(cairn_arena* arena, plain** root, const cairn_spot* spot)
{
    if (spot == NULL) {
        return root;
    }
    plain** link = plain_link(arena, root, spot->parent);
    if (*link == NULL) {
        *link = plain_of(arena, NULL);
        (*link)->key = spot->parent != NULL ? spot->parent->key : NULL;
    }
    (*link)->form = spot->key != NULL ? CAIRN_NODE_MAPPING : CAIRN_NODE_SEQUENCE;
    link = &(*link)->first;
    for (uint32_t i = 0;
         *link != NULL && (spot->key != NULL ? strcmp((*link)->key, spot->key) != 0 : i < spot->index); i++) {
        link = &(*link)->next;
    }
    return link;
}

void plain_place(plain** link, const plain* value, const char* key, plain* room, bool inserts)
{
    plain* next = inserts || *link == NULL ? *link : (*link)->next;
    *room = (plain){value->form, key, value->text, value->first, next};
    *link = room;
}

void plain_remove(plain* owner, const plain* gone)
{
    for (plain** link = &owner->first; *link != NULL; link = &(*link)->next) {
        if (*link == gone) {
            *link = gone->next;
            return;
        }
    }
}
