// The top level of each document: kinds' keys, patches, sections, and in game.yaml the game's settings.
#include "content/package.h"
#include "content/reserved.h"
#include "content/section.h"
#include "content/test_folder.h"
#include "content/tools.h"

#include <string.h>

// Keys and values in turn, from every document of game.yaml.
typedef CAIRN_ARRAY(const cairn_node*) node_list;

static cairn_entry* add_entry(cairn_content* content, cairn_kind* kind, const char* id, cairn_place place,
                              const cairn_node* body)
{
    cairn_entry* entry = cairn_content_allocate(content, 1, sizeof *entry);
    if (entry == NULL || !CAIRN_CONTENT_PUSH(content, &content->entries, entry)) {
        return NULL;
    }
    *entry = (cairn_entry){.definition = {.id = id, .place = place, .mod = content->author->package.id},
                           .kind = kind,
                           .own = {.author = content->author, .place = place, .body = body},
                           .last_layer = &entry->own};
    return entry;
}

static cairn_entry* holder_of(const cairn_kind* kind, const char* id)
{
    return cairn_table_get_pointer(&kind->entries_by_id, cairn_name_of(id).hash);
}

static void list_by_id(cairn_content* content, cairn_entry* entry)
{
    cairn_content_set(content, &entry->kind->entries_by_id, cairn_name_of(entry->definition.id).hash,
                      (uintptr_t)entry);
}

// Of two packages' entries with one id, one that is only for tests gives way. Returns what still clashes.
static const cairn_entry* settle_clash(cairn_content* content, cairn_entry* first, cairn_entry* second)
{
    if (first == NULL || first->own.author == second->own.author) {
        return first;
    }
    cairn_entry* loser = cairn_is_for_tests(content, &second->definition) ? second : first;
    if (!cairn_is_for_tests(content, &loser->definition)) {
        return first;
    }
    cairn_set_entry_aside(content, loser);
    const cairn_entry* holder = holder_of(loser->kind, loser->definition.id);
    if (holder == NULL && loser == first) {
        list_by_id(content, first);
    }
    return holder;
}

// A second definition of an id still becomes an entry, so that the faults inside it are found too.
static void define(cairn_content* content, cairn_kind* kind, const cairn_pair* pair, cairn_file_role role)
{
    const cairn_node* id = pair->key;
    cairn_entry* holder = holder_of(kind, id->text);
    if (holder != NULL && role == CAIRN_ROLE_STANDARD) {
        return;
    }
    cairn_entry* entry = add_entry(content, kind, id->text, id->place, pair->value);
    if (entry == NULL) {
        return;
    }
    content->current = entry;
    const cairn_entry* first = settle_clash(content, holder, entry);
    if (role != CAIRN_ROLE_STANDARD && cairn_is_reserved_name(id->text)) {
        cairn_blame(content, id->place, "the id %s " CAIRN_RESERVED_CAUSE, cairn_quote(id->text).text);
    }
    if (id->count == 0) {
        cairn_blame(content, id->place, "an id cannot be empty");
    } else if (first != NULL) {
        const cairn_place place = first->definition.place;
        cairn_blame(
            content, id->place,
            "the %s %s is defined twice: here and at %s:%u:%u; rename one, or change the first from a "
            "mod's 'patches'",
            kind->def.noun, cairn_quote(id->text).text, place.file, place.line, place.column);
    } else if (CAIRN_CONTENT_PUSH(content, &kind->entries, entry)) {
        list_by_id(content, entry);
    }
    content->current = NULL;
}

// What lies under a misplaced key may be what other definitions name.
static void note_lost_keys(cairn_content* content, const cairn_node* node)
{
    for (uint32_t i = 0; node->form == CAIRN_NODE_MAPPING && i < node->count; i++) {
        cairn_content_set(content, &content->lost_ids, cairn_node_name(node->pairs[i].key).hash, 0);
    }
    for (uint32_t i = 0; node->form == CAIRN_NODE_SEQUENCE && i < node->count; i++) {
        note_lost_keys(content, node->items[i]);
    }
}

static void blame_top_key(cairn_content* content, const cairn_pair* pair, cairn_document document)
{
    const cairn_type* settings = content->game.def.type;
    const bool is_manifest = document.role == CAIRN_ROLE_MANIFEST;
    cairn_suggestion suggestion = {.typed = pair->key->text};
    for (uint32_t i = 0; i < content->kinds.count; i++) {
        cairn_offer(content, &suggestion, content->kinds.items[i]->def.key);
    }
    for (uint32_t i = 0; i < content->sections.count; i++) {
        cairn_offer(content, &suggestion, content->sections.items[i].key);
    }
    for (uint32_t i = 0; is_manifest && !document.author->is_mod && i < settings->field_count; i++) {
        cairn_offer(content, &suggestion, settings->fields[i].name);
    }
    for (const char* const* key = cairn_manifest_keys(document.author->is_mod); is_manifest && *key != NULL;
         key++) {
        cairn_offer(content, &suggestion, *key);
    }
    if (document.author != &content->game_author) {
        cairn_offer(content, &suggestion, "patches");
        cairn_offer(content, &suggestion, "only_with");
    }
    const cairn_hint hint = cairn_hint_for(&suggestion);
    const char* advice = is_manifest && document.author->is_mod
                             ? "; a mod has id, version, cairn, title, description, needs and optional, and "
                               "keys such as 'presets' and 'patches'"
                             : "; a definition goes, indented, under a key such as 'presets'";
    cairn_blame(content, pair->key->place, "unknown key %s at the top of a file%s",
                cairn_quote(pair->key->text).text, hint.text[0] != '\0' ? hint.text : advice);
    cairn_content_set(content, &content->lost_ids, cairn_node_name(pair->key).hash, 0);
    note_lost_keys(content, pair->value);
}

// A place to write anchors. People bring these spellings from other tools.
static bool is_spare_key(const char* key)
{
    return key[0] == '_' || key[0] == '.' || strncmp(key, "x-", 2) == 0;
}

static void index_definitions(cairn_content* content, cairn_kind* kind, const cairn_pair* pair,
                              cairn_file_role role)
{
    const uint32_t count = cairn_expect_pairs(content, pair->value, pair->key->text);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_pair* definition = &pair->value->pairs[i];
        if (definition->may_be_cut_off) {
            cairn_warn(content, definition->key->place, "%s is read as another id; " CAIRN_QUOTE_COMMAS,
                       cairn_quote(definition->key->text).text);
        }
        define(content, kind, definition, role);
    }
    if (count == 0) {
        note_lost_keys(content, pair->value);
    }
}

static void index_patches(cairn_content* content, const cairn_pair* pair)
{
    if (content->author == &content->game_author) {
        cairn_blame(
            content, pair->key->place,
            "'patches' belongs in a mod; in a game, edit the definition, or extend it under a new id");
        return;
    }
    const uint32_t count = cairn_expect_pairs(content, pair->value, "patches");
    for (uint32_t i = 0; i < count; i++) {
        const cairn_pair* patch = &pair->value->pairs[i];
        cairn_expect_new_key(content, patch);
        CAIRN_CONTENT_PUSH(content, &content->patches,
                           (cairn_patch){patch->key, patch->value, content->author});
    }
}

static void index_section(cairn_content* content, cairn_section* section, const cairn_pair* pair)
{
    const cairn_section_part part = {
        .key = pair->key,
        .value = pair->value,
        .package = content->author != &content->loose_author ? &content->author->package : NULL,
        .was_asked_for =
            cairn_table_get(&content->paths_asked_for, (uintptr_t)pair->key->place.file) != CAIRN_ABSENT,
    };
    CAIRN_CONTENT_PUSH(content, &section->parts, part);
}

// A key that says something of the game or the mod as a whole. False if it is no such key.
static bool index_setting(cairn_content* content, const cairn_pair* pair, cairn_document document,
                          node_list* settings)
{
    const char* key = pair->key->text;
    const bool is_mod = document.author->is_mod;
    const bool is_manifest = document.role == CAIRN_ROLE_MANIFEST;
    const bool is_manifest_key = cairn_is_manifest_key(key, is_mod);
    if (!is_manifest_key && cairn_type_find_field(content->game.def.type, key) == NULL) {
        return false;
    }
    if (!is_manifest_key && document.author != &content->game_author) {
        cairn_blame(content, pair->key->place,
                    "%s is a setting of the game; change it under 'patches', in '" CAIRN_SETTINGS_PATCH "'",
                    cairn_quote(key).text);
    } else if (!is_manifest) {
        const char* owner = is_mod ? "mod" : "game";
        cairn_blame(content, pair->key->place, "%s belongs in the %s.yaml at the top of the %s's folder",
                    cairn_quote(key).text, owner, owner);
    } else if (!is_manifest_key) {
        (void)(CAIRN_CONTENT_PUSH(content, settings, pair->key) &&
               CAIRN_CONTENT_PUSH(content, settings, pair->value));
    }
    return true;
}

static void index_pair(cairn_content* content, const cairn_pair* pair, cairn_document document,
                       node_list* settings)
{
    const char* key = pair->key->text;
    cairn_kind* kind = cairn_content_find_kind(content, key);
    cairn_section* section = cairn_content_find_section(content, key);
    cairn_expect_new_key(content, pair);
    if (kind != NULL) {
        index_definitions(content, kind, pair, document.role);
    } else if (section != NULL) {
        index_section(content, section, pair);
    } else if (strcmp(key, "patches") == 0) {
        index_patches(content, pair);
    } else if (!index_setting(content, pair, document, settings) && !is_spare_key(key) &&
               strcmp(key, "only_with") != 0) {
        blame_top_key(content, pair, document);
    }
}

static void define_game(cairn_content* content, const node_list* settings)
{
    cairn_node* body = cairn_content_allocate(content, 1, sizeof *body);
    if (body == NULL) {
        return;
    }
    content->author = &content->game_author;
    *body =
        (cairn_node){.form = CAIRN_NODE_MAPPING,
                     .place = settings->count > 0 ? settings->items[0]->place : content->author->manifest};
    cairn_entry* entry = cairn_node_set_pairs(content, body, settings->items, settings->count)
                             ? add_entry(content, &content->game, CAIRN_GAME_SETTINGS, body->place, body)
                             : NULL;
    if (entry != NULL) {
        CAIRN_CONTENT_PUSH(content, &content->game.entries, entry);
    }
}

static void index_record(cairn_content* content, const cairn_node* root, node_list* fields)
{
    const uint32_t count = cairn_expect_pairs(content, root, content->game.def.key);
    for (uint32_t i = 0; i < count; i++) {
        (void)(CAIRN_CONTENT_PUSH(content, fields, root->pairs[i].key) &&
               CAIRN_CONTENT_PUSH(content, fields, root->pairs[i].value));
    }
}

static void index_document(cairn_content* content, cairn_document document, node_list* settings)
{
    const cairn_node* root = document.root;
    content->author = document.author;
    if (document.role == CAIRN_ROLE_RECORD) {
        index_record(content, root, settings);
        return;
    }
    if (!cairn_is_switched_on(content, root)) {
        return;
    }
    for (uint32_t i = 0; root->form == CAIRN_NODE_MAPPING && i < root->count; i++) {
        index_pair(content, &root->pairs[i], document, settings);
    }
    if (root->form != CAIRN_NODE_MAPPING && !cairn_node_is_null(root)) {
        const cairn_suggestion none = {.typed = root->form == CAIRN_NODE_SCALAR ? root->text : ""};
        cairn_blame(content, root->place, "a file must start with a key such as 'presets:', not %s%s",
                    cairn_node_describe(root).text, cairn_hint_for(&none).text);
        note_lost_keys(content, root);
    }
}

// Standard definitions take only the ids that the game leaves. Mods come later, so they patch them instead.
void cairn_index_documents(cairn_content* content)
{
    const cairn_author* const turns[] = {&content->game_author, &content->standard_author, NULL,
                                         &content->loose_author};
    node_list settings = {0};
    for (uint32_t turn = 0; turn < CAIRN_COUNT_OF(turns); turn++) {
        for (uint32_t i = 0; i < content->documents.count && !content->halted; i++) {
            const cairn_document document = content->documents.items[i];
            if ((document.author->is_mod ? NULL : document.author) == turns[turn]) {
                index_document(content, document, &settings);
            }
        }
    }
    define_game(content, &settings);
    CAIRN_ARRAY_FREE(content->allocator, &settings);
}
