#include "content/verbatim.h"

#include "base/text.h"
#include "content/change.h"

#include <string.h>

const cairn_type cairn_type_of_cairn_verbatim = {
    .name = "verbatim", .form = CAIRN_FORM_NAME, .size = sizeof(cairn_verbatim)};

static void spell_scalar(cairn_text* text, const cairn_node* node)
{
    if (node->is_plain && strpbrk(node->text, ",:[]{}'") == NULL) {
        cairn_text_add(text, node->text);
        return;
    }
    cairn_text_add(text, "'");
    for (const char* at = node->text; *at != '\0'; at++) {
        cairn_text_add_bytes(text, *at == '\'' ? "''" : at, *at == '\'' ? 2 : 1);
    }
    cairn_text_add(text, "'");
}

static void spell(cairn_content* content, cairn_text* text, const cairn_node* node)
{
    if (!cairn_content_spend(content, sizeof *node + node->count)) {
        return;
    }
    if (node->form == CAIRN_NODE_SCALAR) {
        spell_scalar(text, node);
        return;
    }
    const bool is_mapping = node->form == CAIRN_NODE_MAPPING;
    cairn_text_add(text, is_mapping ? "{" : "[");
    for (uint32_t i = 0; i < node->count; i++) {
        cairn_text_add(text, i > 0 ? ", " : "");
        if (is_mapping) {
            spell(content, text, node->pairs[i].key);
            cairn_text_add(text, ": ");
        }
        spell(content, text, is_mapping ? node->pairs[i].value : node->items[i]);
    }
    cairn_text_add(text, is_mapping ? "}" : "]");
}

void cairn_read_verbatim(cairn_content* content, cairn_target target, const cairn_node* node)
{
    cairn_verbatim_source* source = cairn_content_allocate(content, 1, sizeof *source);
    cairn_change* change = cairn_push_change(content, target, CAIRN_EDIT_SET, node->place);
    if (source == NULL || change == NULL) {
        return;
    }
    *source = (cairn_verbatim_source){node, content->author};
    change->source = source;
    cairn_text text = {.allocator = content->allocator};
    spell(content, &text, node);
    cairn_name name = {0};
    const cairn_status status = cairn_names_add(cairn_registry_names(content->registry),
                                                cairn_text_string(&text), text.length, &name);
    cairn_content_has_memory(content, !text.failed && status != CAIRN_OUT_OF_MEMORY);
    memcpy(change->bytes, &name, sizeof name);
    cairn_text_free(&text);
}
