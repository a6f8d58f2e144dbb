// Variables as others than the script see them. A partner's own lie among the script's only while it talks.
#include "base/number.h"
#include "core/shortage.h"
#include "systems/conversation/talk.h"
#include "systems/conversation/tools.h"
#include "systems/words/kinds.h"

#include <cairn/systems/words.h>

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_NAME = 256 // Bytes, of a variable in a tag.
};

static bool is_own(const char* name)
{
    static const char prefix[] = "$my_";
    return strncmp(name, prefix, sizeof prefix - 1) == 0;
}

static void put(cairn_self* self, cairn_dialogue_variables* variables, cairn_dialogue_variables_entry entry)
{
    cairn_dialogue_variables_entry* room =
        cairn_map_insert(cairn_heap(self), variables, sizeof entry, entry.key.hash);
    if (room != NULL) {
        *room = entry;
    } else {
        cairn_complain_of_memory(self, "for a variable");
    }
}

void cairn_reclaim_variables(cairn_self* self, cairn_dialogue_variables* own)
{
    const cairn_registry* registry = cairn_world_registry(cairn_world_of(self));
    cairn_dialogue_variables* all = &cairn_talk_of(self)->script.variables;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < all->count; i++) {
        if (!is_own(cairn_registry_spell(registry, all->items[i].key))) {
            all->items[kept++] = all->items[i];
        } else if (own != NULL) {
            put(self, own, all->items[i]);
        }
    }
    all->count = kept;
}

void cairn_lend_variables(cairn_self* self, cairn_dialogue_variables* own)
{
    cairn_reclaim_variables(self, NULL);
    for (uint32_t i = 0; i < own->count; i++) {
        put(self, &cairn_talk_of(self)->script.variables, own->items[i]);
    }
    own->count = 0;
}

static cairn_status read_variable(const cairn_registry* registry, const cairn_dialogue_state* state,
                                  cairn_allocator allocator, const char* name, cairn_dialogue_value* value)
{
    cairn_stage stage = {.registry = registry};
    const cairn_dialogue_host host = cairn_host_for(&stage, allocator);
    const cairn_dialogue* program = cairn_registry_dialogue(registry);
    const cairn_status status =
        program != NULL ? cairn_dialogue_get(program, state, &host, name, value) : CAIRN_BAD_INPUT;
    return stage.lacked_partner ? CAIRN_BAD_INPUT : status;
}

cairn_status cairn_yarn_variable_get(cairn_self* self, const char* name, cairn_dialogue_value* value)
{
    return is_own(name) && !cairn_is_talk_open(self)
               ? CAIRN_BAD_INPUT
               : read_variable(cairn_world_registry(cairn_world_of(self)), &cairn_talk_of(self)->script,
                               cairn_heap(self), name, value);
}

cairn_status cairn_yarn_variable_set(cairn_self* self, const char* name, cairn_dialogue_value value)
{
    cairn_stage stage = {.registry = cairn_world_registry(cairn_world_of(self))};
    const cairn_dialogue_host host = cairn_host_for(&stage, cairn_heap(self));
    const cairn_dialogue* program = cairn_registry_dialogue(stage.registry);
    return program == NULL || (is_own(name) && !cairn_is_talk_open(self))
               ? CAIRN_BAD_INPUT
               : cairn_dialogue_set(program, &cairn_talk_of(self)->script, &host, name, value);
}

static void add_value(cairn_text* text, cairn_dialogue_value value)
{
    if (value.type == CAIRN_DIALOGUE_NUMBER) {
        cairn_text_add(text, cairn_format_float(value.number).text);
    } else if (value.type == CAIRN_DIALOGUE_BOOL) {
        cairn_text_add(text, value.truth ? "true" : "false");
    } else {
        cairn_text_add(text, value.text);
    }
}

// Yarn allows no $ in a tag.
bool cairn_fill_tag(const cairn_registry* registry, const cairn_dialogue_state* state, const char* tag,
                    cairn_text* text)
{
    size_t length = 0;
    for (const char* at = NULL; (at = cairn_words_next_blank(tag, &length)) != NULL; tag = at + length + 2) {
        char name[LONGEST_NAME];
        (void)snprintf(name, sizeof name, "$%.*s", (int)length, at + 1);
        cairn_dialogue_value value;
        if (read_variable(registry, state, text->allocator, name, &value) != CAIRN_OK) {
            return false;
        }
        cairn_text_add_bytes(text, tag, (size_t)(at - tag));
        add_value(text, value);
    }
    cairn_text_add(text, tag);
    return true;
}
