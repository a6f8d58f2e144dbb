// A path is relative to the YAML file that it is written in, so one that is copied to another must change.
#include "editor/model/target.h"

#include <cairn/content/files.h>

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// With a slash at its end. False if there is no such folder.
static bool find_folder(const char* file, char real[PATH_MAX + 1])
{
    char folder[PATH_MAX];
    const char* slash = strrchr(file, '/');
    if (snprintf(folder, sizeof folder, "%.*s.", slash != NULL ? (int)(slash + 1 - file) : 0, file) >=
            PATH_MAX ||
        realpath(folder, real) == NULL) {
        return false;
    }
    const size_t length = strlen(real);
    memcpy(real + (length > 1 ? length : 0), "/", sizeof "/");
    return true;
}

static const cairn_node* carry_path(const cairn_work_target* target, const cairn_node* path)
{
    char from[PATH_MAX + 1];
    char to[PATH_MAX + 1];
    if (path->count == 0 || cairn_node_is_null(path) || path->place.file == NULL ||
        !find_folder(path->place.file, from) || !find_folder(target->root.file->path, to) ||
        strcmp(from, to) == 0) {
        return path;
    }
    size_t shared = 0;
    for (size_t i = 0; from[i] != '\0' && from[i] == to[i]; i++) {
        shared = from[i] == '/' ? i + 1 : shared;
    }
    cairn_text text = {.allocator = cairn_arena_allocator(&target->workspace->scratch)};
    for (const char* at = to + shared; *at != '\0'; at++) {
        cairn_text_add(&text, *at == '/' ? "../" : "");
    }
    cairn_text_format(&text, "%s%s", from + shared, path->text);
    cairn_node* carried = cairn_work_scratch(target->workspace, sizeof *carried);
    if (carried == NULL || !cairn_work_has_memory(target->workspace, !text.failed)) {
        return path;
    }
    *carried = (cairn_node){.place = {.file = target->root.file->path},
                            .text = text.bytes,
                            .count = (uint32_t)text.length,
                            .is_plain = true};
    return carried;
}

const cairn_node* cairn_work_carry(const cairn_work_target* target, cairn_work_shape shape,
                                   const cairn_node* node)
{
    if (node == NULL || shape.form == CAIRN_WORK_OPAQUE) {
        return node;
    }
    if (node->form == CAIRN_NODE_SCALAR) {
        const bool is_path = shape.field != NULL && shape.field->refers_to != NULL &&
                             strcmp(shape.field->refers_to, CAIRN_FILES) == 0;
        return is_path ? carry_path(target, node) : node;
    }
    cairn_node* copy = cairn_work_make_node(target->workspace, node->form, node->count, node);
    bool differs = false;
    for (uint32_t i = 0; copy != NULL && i < node->count; i++) {
        const cairn_spot step = {.key = node->form == CAIRN_NODE_MAPPING ? node->pairs[i].key->text : NULL,
                                 .index = i};
        const cairn_node* part = step.key != NULL ? node->pairs[i].value : node->items[i];
        const cairn_node* carried =
            cairn_work_carry(target, cairn_work_shape_within(target->workspace, shape, step), part);
        if (step.key != NULL) {
            copy->pairs[copy->count++] = (cairn_pair){.key = node->pairs[i].key, .value = carried};
        } else {
            copy->items[copy->count++] = carried;
        }
        differs = differs || carried != part;
    }
    return differs ? copy : node;
}
