#include "content_schema.h"

#include "base/table.h"

#include <string.h>

enum {
    DEEPEST_TYPE = 6,
    INDENT = 2,
};

// Is shown each struct that content can write, and the key that it is written under.
typedef struct visitor {
    void (*visit)(void* context, const char* key, const cairn_type* type);
    void* context;
} visitor;

static void visit_type(visitor guest, const char* key, const cairn_type* type, uint32_t depth)
{
    if (type == NULL || depth == DEEPEST_TYPE || type->is_vector) {
        return;
    }
    if (type->form == CAIRN_FORM_STRUCT && type->field_count > 0) {
        guest.visit(guest.context, key, type);
    }
    visit_type(guest, "", type->form == CAIRN_FORM_MAP ? type->item->fields[1].type : type->item, depth + 1);
    for (uint32_t i = 0; i < type->field_count; i++) {
        visit_type(guest, type->fields[i].name, type->fields[i].type, depth + 1);
    }
}

static void visit_schema(const cairn_library* library, visitor guest)
{
    const cairn_kind_def* kind = NULL;
    for (uint32_t i = 0; (kind = cairn_content_kind_at(library->content, i)) != NULL; i++) {
        visit_type(guest, kind->key, kind->type, 0);
    }
    const cairn_system_def* system = NULL;
    for (uint32_t i = 0; (system = cairn_registry_system_at(library->registry, i)) != NULL; i++) {
        visit_type(guest, system->name, system->settings, 0);
    }
}

typedef struct glossary {
    fuzz_garden* garden;
    cairn_table seen;
} glossary;

static void add_word(glossary* words, const char* word)
{
    const uint64_t key = cairn_name_of(word).hash;
    if (*word != '\0' && cairn_table_get(&words->seen, key) == CAIRN_ABSENT) {
        CAIRN_ASSERT(cairn_table_set((cairn_allocator){0}, &words->seen, key, 0));
        fuzz_add_words(words->garden, word);
    }
}

static void add_words_of(void* context, const char* key, const cairn_type* type)
{
    add_word(context, key);
    for (uint32_t i = 0; i < type->field_count; i++) {
        add_word(context, type->fields[i].name);
        for (uint32_t choice = 0; choice < type->fields[i].type->choice_count; choice++) {
            add_word(context, type->fields[i].type->choices[choice]);
        }
    }
}

void fuzz_add_schema_words(fuzz_garden* garden, const cairn_library* library)
{
    glossary words = {.garden = garden};
    visit_schema(library, (visitor){add_words_of, &words});
    cairn_table_free((cairn_allocator){0}, &words.seen);
}

// A search for the structs that a key stands for, or is a field of.
typedef struct search {
    cairn_text key;
    cairn_random* random;
    uint32_t count;
    const cairn_type* picked;
    bool is_under;
} search;

static void consider(void* context, const char* key, const cairn_type* type)
{
    search* wanted = context;
    const bool is_under = strcmp(key, cairn_text_string(&wanted->key)) == 0;
    if ((is_under || cairn_type_find_field(type, cairn_text_string(&wanted->key)) != NULL) &&
        cairn_random_below(wanted->random, ++wanted->count) == 0) {
        wanted->picked = type;
        wanted->is_under = is_under;
    }
}

static void add_value(cairn_text* text, const cairn_type* type, uint32_t depth, cairn_random* random)
{
    if (cairn_type_is_number(type)) {
        cairn_text_add(text, fuzz_pick_number(random));
    } else if (type->form == CAIRN_FORM_ENUM) {
        cairn_text_add(text, type->choices[cairn_random_below(random, type->choice_count)]);
    } else if (type->form == CAIRN_FORM_BOOL) {
        cairn_text_add(text, cairn_random_below(random, 2) == 0 ? "true" : "false");
    } else if (type->form == CAIRN_FORM_STRUCT && type->field_count > 0 && depth < DEEPEST_TYPE) {
        const cairn_field* field = &type->fields[cairn_random_below(random, type->field_count)];
        cairn_text_format(text, "{%s: ", field->name);
        add_value(text, field->type, depth + 1, random);
        cairn_text_add(text, "}");
    } else if (type->form == CAIRN_FORM_LIST) {
        cairn_text_add(text, "[");
        add_value(text, type->item, depth + 1, random);
        cairn_text_add(text, "]");
    } else {
        cairn_text_add(text, type->form == CAIRN_FORM_NAME ? "hero" : "");
    }
}

bool fuzz_add_field(const cairn_library* library, cairn_text* input, cairn_random* random)
{
    const char* text = cairn_text_string(input);
    const char* line = text + cairn_random_below(random, (uint32_t)input->length);
    while (line > text && line[-1] != '\n') {
        line--;
    }
    const size_t indent = strspn(line, " ");
    const size_t end = (size_t)(line - text) + strcspn(line, "\n");
    search wanted = {.random = random};
    cairn_text_add_bytes(&wanted.key, line + indent, strcspn(line + indent, ":\n"));
    visit_schema(library, (visitor){consider, &wanted});
    cairn_text_free(&wanted.key);
    if (wanted.picked == NULL) {
        return false;
    }
    const cairn_field* field = &wanted.picked->fields[cairn_random_below(random, wanted.picked->field_count)];
    const size_t at = wanted.is_under || line == text ? end : (size_t)(line - text) - 1;
    cairn_text made = {0};
    cairn_text_add_bytes(&made, text, at);
    cairn_text_format(&made, "\n%*s%s: ", (int)indent + (wanted.is_under ? INDENT : 0), "", field->name);
    add_value(&made, field->type, 0, random);
    cairn_text_add_bytes(&made, text + at, input->length - at);
    cairn_text_free(input);
    *input = made;
    return true;
}
