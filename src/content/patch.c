// Finds what each patch is to, and whether it applies.
//
// A patch's key is a preset's id, or a kind's key and an id with a slash between. Kinds are not nested under
// `patches`, since a new kind would then change the meaning of a patch to a preset of the same name.
#include "base/text.h"
#include "content/change.h"
#include "content/package.h"
#include "content/reference.h"
#include "content/test_folder.h"

#include <string.h>

// Only a mod that is listed is sure to be earlier in the load order, and a misspelt id would never be loaded.
static bool is_loaded(cairn_content* content, const cairn_node* id)
{
    const cairn_author* author = content->author;
    if (author == &content->loose_author) {
        return cairn_table_get(&content->packages_by_id, cairn_node_name(id).hash) != CAIRN_ABSENT;
    }
    cairn_suggestion suggestion = {.typed = id->text};
    for (uint32_t i = 0; i < author->wishes.count; i++) {
        if (cairn_node_is(id, author->wishes.items[i].id)) {
            return author->wishes.items[i].met_by != NULL;
        }
        cairn_offer(content, &suggestion, author->wishes.items[i].id);
    }
    if (author->manifest.file != NULL) {
        cairn_blame(content, id->place, "'only_with' names %s, which mod.yaml does not list in 'optional'%s",
                    cairn_quote(id->text).text, cairn_hint_for(&suggestion).text);
    }
    content->lost_any_id = true;
    return false;
}

bool cairn_is_switched_on(cairn_content* content, const cairn_node* body)
{
    const cairn_pair* condition = cairn_node_find(body, "only_with");
    if (condition == NULL) {
        return true;
    }
    if (content->author == &content->game_author) {
        cairn_blame(content, condition->key->place, "'only_with' belongs in a mod");
        return true;
    }
    bool is_on = true;
    for (uint32_t i = 0; i < cairn_node_one_or_many(condition->value); i++) {
        const cairn_node* id = cairn_node_one_of(condition->value, i);
        is_on = cairn_expect_name(content, "only_with", id) && is_loaded(content, id) && is_on;
    }
    return is_on;
}

typedef struct address {
    const cairn_kind* kind;
    const char* id;
} address;

static address address_of(const cairn_content* content, const char* key)
{
    const size_t length = strcspn(key, "/");
    for (uint32_t i = 0; key[length] == '/' && i < content->kinds.count; i++) {
        const cairn_kind* kind = content->kinds.items[i];
        if (strlen(kind->def.key) == length && strncmp(kind->def.key, key, length) == 0) {
            return (address){kind, key + length + 1};
        }
    }
    return (address){content->kinds.items[0], key};
}

static cairn_entry* find_entry(const cairn_kind* kind, const char* id)
{
    return cairn_table_get_pointer(&kind->entries_by_id, cairn_name_of(id).hash);
}

// Advises on a key that names something real in the wrong way: `roll`, `moves`, `move/roll` or `game`.
static void advise_on_spelling(cairn_content* content, const char* key, cairn_text* advice)
{
    const char* separator = strpbrk(key, "/.:");
    for (uint32_t i = 0; i < content->kinds.count && advice->length == 0; i++) {
        const cairn_kind* kind = content->kinds.items[i];
        const cairn_entry* entry = find_entry(kind, key);
        entry = entry == NULL && separator != NULL ? find_entry(kind, separator + 1) : entry;
        if (entry != NULL) {
            cairn_text_format(advice, "; did you mean '%s/%s'?", kind->def.key, entry->definition.id);
        } else if (strcmp(key, kind->def.key) == 0) {
            cairn_text_format(advice, "; name each %s in a key of its own, as '%s/ID'", kind->def.noun, key);
        }
    }
    if (advice->length == 0 && (strcmp(key, "game") == 0 || strcmp(key, "settings") == 0)) {
        cairn_text_add(advice, "; did you mean '" CAIRN_SETTINGS_PATCH "'?");
    }
}

static bool lacks_an_optional_mod(const cairn_author* author)
{
    for (uint32_t i = 0; i < author->wishes.count; i++) {
        if (author->wishes.items[i].met_by == NULL) {
            return true;
        }
    }
    return false;
}

static void blame_target(cairn_content* content, const cairn_node* key, address wanted)
{
    if (content->lost_any_id ||
        cairn_table_get(&content->lost_ids, cairn_name_of(wanted.id).hash) != CAIRN_ABSENT) {
        return;
    }
    cairn_text advice = {.allocator = content->allocator};
    advise_on_spelling(content, key->text, &advice);
    if (advice.length == 0) {
        cairn_suggestion suggestion = {.typed = wanted.id};
        bool goes_on = cairn_offer(content, &suggestion, CAIRN_SETTINGS_PATCH);
        for (uint32_t i = 0; i < wanted.kind->entries.count && goes_on; i++) {
            goes_on = cairn_offer(content, &suggestion, wanted.kind->entries.items[i]->definition.id);
        }
        cairn_text_add(&advice, cairn_hint_for(&suggestion).text);
    }
    if (advice.length == 0 && lacks_an_optional_mod(content->author)) {
        cairn_text_add(&advice, "; if an optional mod defines it, add 'only_with: ID' to the patch");
    }
    cairn_content_has_memory(content, !advice.failed);
    cairn_blame(content, key->place, "there is no %s named %s to patch%s", wanted.kind->def.noun,
                cairn_quote(wanted.id).text, cairn_text_string(&advice));
    cairn_text_free(&advice);
}

static void attach(cairn_content* content, cairn_patch patch)
{
    const address wanted = address_of(content, patch.target->text);
    const cairn_node id = {.place = patch.target->place, .text = wanted.id};
    cairn_entry* entry = cairn_node_is(patch.target, CAIRN_SETTINGS_PATCH)
                             ? content->game.entries.items[0]
                             : find_entry(wanted.kind, cairn_id_meant(content, wanted.kind, &id)->text);
    if (entry == NULL) {
        blame_target(content, patch.target, wanted);
        return;
    }
    cairn_warn_if_foreign(content, entry, patch.target->place);
    cairn_blame_if_for_tests(content, entry, patch.target->place);
    cairn_content_layer* layer = cairn_content_allocate(content, 1, sizeof *layer);
    if (layer != NULL) {
        *layer =
            (cairn_content_layer){.author = patch.author, .place = patch.target->place, .body = patch.body};
        entry->last_layer->next = layer;
        entry->last_layer = layer;
    }
}

void cairn_attach_patches(cairn_content* content)
{
    for (uint32_t i = 0; i < content->patches.count && !content->halted; i++) {
        const cairn_patch patch = content->patches.items[i];
        content->author = patch.author;
        if (cairn_is_switched_on(content, patch.body)) {
            attach(content, patch);
        }
    }
}
