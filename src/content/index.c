// The top level of each document: kinds' keys, and in game.yaml the game's id and settings.
#include "content/node.h"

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
    *entry = (cairn_entry){.definition = {.id = id, .place = place}, .kind = kind, .body = body};
    return entry;
}

// A second definition of an id still becomes an entry, so that the faults inside it are found too.
static void define(cairn_content* content, cairn_kind* kind, const cairn_pair* pair, cairn_source source)
{
    const cairn_node* id = pair->key;
    const cairn_entry* first = cairn_table_get_pointer(&kind->entries_by_id, cairn_node_name(id).hash);
    if (first != NULL && source == CAIRN_SOURCE_STANDARD) {
        return;
    }
    cairn_entry* entry = add_entry(content, kind, id->text, id->place, pair->value);
    if (entry == NULL) {
        return;
    }
    entry->mod = source == CAIRN_SOURCE_STANDARD ? "" : NULL;
    content->current = entry;
    if (id->count == 0) {
        cairn_fault(content, id->place, "an id cannot be empty");
    } else if (first != NULL) {
        const cairn_place place = first->definition.place;
        cairn_fault(
            content, id->place,
            "the %s %s is defined twice: here and at %s:%u:%u; rename one, or change the first from a "
            "mod's 'patches'",
            kind->def.noun, cairn_quote(id->text).text, place.file, place.line, place.column);
    } else if (CAIRN_CONTENT_PUSH(content, &kind->entries, entry)) {
        cairn_content_set(content, &kind->entries_by_id, cairn_node_name(id).hash, (uintptr_t)entry);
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

static void blame_top_key(cairn_content* content, const cairn_pair* pair, bool is_game)
{
    const cairn_type* settings = content->game.def.type;
    cairn_suggestion suggestion = {.typed = pair->key->text};
    for (uint32_t i = 0; i < content->kinds.count; i++) {
        cairn_offer(content, &suggestion, content->kinds.items[i]->def.key);
    }
    for (uint32_t i = 0; is_game && i <= settings->field_count; i++) {
        cairn_offer(content, &suggestion, i < settings->field_count ? settings->fields[i].name : "id");
    }
    const cairn_hint hint = cairn_hint_for(&suggestion);
    cairn_fault(
        content, pair->key->place, "unknown key %s at the top of a file%s", cairn_quote(pair->key->text).text,
        hint.text[0] != '\0' ? hint.text : "; a definition goes, indented, under a key such as 'presets'");
    cairn_content_set(content, &content->lost_ids, cairn_node_name(pair->key).hash, 0);
    note_lost_keys(content, pair->value);
}

// A place to write anchors. People bring these spellings from other tools.
static bool is_spare_key(const char* key)
{
    return key[0] == '_' || key[0] == '.' || strncmp(key, "x-", 2) == 0;
}

static void index_pair(cairn_content* content, const cairn_pair* pair, cairn_source source,
                       node_list* settings)
{
    const bool is_game = source == CAIRN_SOURCE_GAME_FILE;
    const char* key = pair->key->text;
    cairn_kind* kind = cairn_content_find_kind(content, key);
    const bool is_setting =
        strcmp(key, "id") == 0 || cairn_type_find_field(content->game.def.type, key) != NULL;
    cairn_expect_new_key(content, pair);
    if (kind != NULL) {
        const uint32_t count = cairn_expect_pairs(content, pair->value, key);
        for (uint32_t i = 0; i < count; i++) {
            define(content, kind, &pair->value->pairs[i], source);
        }
        if (count == 0) {
            note_lost_keys(content, pair->value);
        }
    } else if (is_setting && is_game) {
        (void)(CAIRN_CONTENT_PUSH(content, settings, pair->key) &&
               CAIRN_CONTENT_PUSH(content, settings, pair->value));
    } else if (is_setting) {
        cairn_fault(content, pair->key->place, "%s belongs in the game.yaml at the top of the game's folder",
                    cairn_quote(key).text);
    } else if (strcmp(key, "patches") == 0) {
        cairn_fault(
            content, pair->key->place,
            "'patches' belongs in a mod; in a game, edit the definition, or extend it under a new id");
    } else if (!is_spare_key(key)) {
        blame_top_key(content, pair, is_game);
    }
}

// Takes `id` out of the game's settings.
static void take_game_id(cairn_content* content, cairn_node* settings)
{
    const uint32_t count = settings->count;
    settings->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_pair pair = settings->pairs[i];
        if (!cairn_node_is(pair.key, "id")) {
            settings->pairs[settings->count++] = pair;
        } else if (pair.repeats != NULL) {
            cairn_expect_new_key(content, &pair);
        } else if (pair.value->form == CAIRN_NODE_SCALAR && pair.value->count > 0) {
            content->game_id = pair.value->text;
        } else {
            cairn_fault(content, pair.value->place, "'id' must be a name for the game, not %s",
                        cairn_node_describe(pair.value).text);
        }
    }
    if (settings->count == count && content->game_file.file != NULL) {
        cairn_fault(content, content->game_file, "the game has no 'id'; add a line such as 'id: my_game'");
    }
}

static void define_game(cairn_content* content, const node_list* settings)
{
    cairn_node* body = cairn_content_allocate(content, 1, sizeof *body);
    if (body == NULL) {
        return;
    }
    *body = (cairn_node){.form = CAIRN_NODE_MAPPING,
                         .place = settings->count > 0 ? settings->items[0]->place : content->game_file};
    if (cairn_node_set_pairs(content, body, settings->items, settings->count)) {
        take_game_id(content, body);
        add_entry(content, &content->game, CAIRN_GAME_SETTINGS, body->place, body);
    }
}

static void index_document(cairn_content* content, cairn_document document, node_list* settings)
{
    const cairn_node* root = document.root;
    for (uint32_t i = 0; root->form == CAIRN_NODE_MAPPING && i < root->count; i++) {
        index_pair(content, &root->pairs[i], document.source, settings);
    }
    if (root->form != CAIRN_NODE_MAPPING && !cairn_node_is_null(root)) {
        const cairn_suggestion none = {.typed = root->form == CAIRN_NODE_SCALAR ? root->text : ""};
        cairn_fault(content, root->place, "a file must start with a key such as 'presets:', not %s%s",
                    cairn_node_describe(root).text, cairn_hint_for(&none).text);
        note_lost_keys(content, root);
        content->game_file =
            document.source == CAIRN_SOURCE_GAME_FILE ? (cairn_place){0} : content->game_file;
    }
}

// Standard definitions come last, and take only the ids that are left.
void cairn_index_documents(cairn_content* content)
{
    node_list settings = {0};
    for (uint32_t pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < content->documents.count && !content->halted; i++) {
            if ((content->documents.items[i].source == CAIRN_SOURCE_STANDARD) == (pass == 1)) {
                index_document(content, content->documents.items[i], &settings);
            }
        }
    }
    define_game(content, &settings);
    CAIRN_ARRAY_FREE(content->allocator, &settings);
}
