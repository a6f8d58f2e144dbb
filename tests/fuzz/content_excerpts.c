// Cuts a real game into games that are small enough to load quickly.
#include "content_schema.h"

#include "content/content.h"
#include "content/node.h"

#include <cairn/game.h>

#include <string.h>

enum {
    LARGEST_SEED = 7000, // Bytes.
    MOST_DEFINITIONS = 40,
    SEEDS_OF_A_KIND = 5,
    INDENT = 2,
};

// A player, for the others to meet.
static const char preface[] = "id: excerpt\nplayer: hero\n";
static const char hero[] =
    "---\npresets: {hero: {systems: {place: , collider: , movement: , animation: , health: , "
    "attack: , hands: , pockets: , operator: , eyes: , player_controls: }}}\n";

typedef struct definition {
    const char* kind;
    const cairn_pair* pair;
} definition;

typedef struct cutter {
    CAIRN_ARRAY(definition) all;
    const cairn_registry* game;
    const cairn_registry* bare; // Lacks the systems that the game has in Lua.
    definition wanted[MOST_DEFINITIONS];
    uint32_t wanted_count;
    cairn_text text;
} cutter;

static void want(cutter* cut, definition named)
{
    for (uint32_t i = 0; i < cut->wanted_count; i++) {
        if (cut->wanted[i].pair == named.pair) {
            return;
        }
    }
    if (cut->wanted_count < MOST_DEFINITIONS) {
        cut->wanted[cut->wanted_count++] = named;
    }
}

// Any word that is an id is taken to name it.
static void add_word(cutter* cut, const cairn_node* word)
{
    for (uint32_t i = 0; i < cut->all.count; i++) {
        if (cairn_node_is(cut->all.items[i].pair->key, word->text)) {
            want(cut, cut->all.items[i]);
        }
    }
    if (word->is_plain) {
        cairn_text_add(&cut->text, word->text);
        return;
    }
    cairn_text_add(&cut->text, "\"");
    for (const char* at = word->text; *at != '\0'; at++) {
        cairn_text_format(&cut->text, "%s%c", strchr("\n\"\\", *at) != NULL ? "\\" : "",
                          *at == '\n' ? 'n' : *at);
    }
    cairn_text_add(&cut->text, "\"");
}

static bool is_in_lua(const cutter* cut, const cairn_node* key)
{
    return cairn_registry_find_system(cut->game, cairn_node_name(key)) != NULL &&
           cairn_registry_find_system(cut->bare, cairn_node_name(key)) == NULL;
}

// A line for each field, so that a change of lines is a change of fields.
static void add_node(cutter* cut, const cairn_node* node, int indent)
{
    if (node->form == CAIRN_NODE_SCALAR) {
        add_word(cut, node);
    } else if (node->count == 0) {
        cairn_text_add(&cut->text, node->form == CAIRN_NODE_SEQUENCE ? "[]" : "{}");
    }
    for (uint32_t i = 0; node->form == CAIRN_NODE_SEQUENCE && i < node->count; i++) {
        cairn_text_format(&cut->text, "\n%*s- ", indent, "");
        add_node(cut, node->items[i], indent + INDENT);
    }
    for (uint32_t i = 0; node->form == CAIRN_NODE_MAPPING && i < node->count; i++) {
        if (!is_in_lua(cut, node->pairs[i].key)) {
            cairn_text_format(&cut->text, "\n%*s%s: ", indent, "", node->pairs[i].key->text);
            add_node(cut, node->pairs[i].value, indent + INDENT);
        }
    }
}

// Models are long, so a box stands for each that is only named.
static bool write_excerpt(cutter* cut, definition first)
{
    cairn_text_truncate(&cut->text, 0);
    cairn_text_add(&cut->text, preface);
    cut->wanted_count = 0;
    want(cut, first);
    for (uint32_t i = 0; i < cut->wanted_count && cut->text.length < LARGEST_SEED; i++) {
        const definition next = cut->wanted[i];
        cairn_text_format(&cut->text, "---\n%s:\n  %s: ", next.kind, next.pair->key->text);
        if (strcmp(next.kind, "models") == 0 && strcmp(first.kind, "models") != 0) {
            cairn_text_add(&cut->text, "{parts: {a: }}");
        } else {
            add_node(cut, next.pair->value, 2 * INDENT);
        }
        cairn_text_add(&cut->text, "\n");
    }
    cairn_text_add(&cut->text, hero);
    return cut->text.length < LARGEST_SEED && cut->wanted_count < MOST_DEFINITIONS;
}

static void list_definitions(cutter* cut, const cairn_content* content)
{
    for (uint32_t at = 0; at < content->documents.count; at++) {
        const cairn_node* root = content->documents.items[at].root;
        for (uint32_t i = 0; root->form == CAIRN_NODE_MAPPING && i < root->count; i++) {
            const char* kind = root->pairs[i].key->text;
            const cairn_node* entries = root->pairs[i].value;
            for (uint32_t j = 0; entries->form == CAIRN_NODE_MAPPING && j < entries->count; j++) {
                const cairn_definition* found =
                    cairn_content_find(content, kind, entries->pairs[j].key->text);
                if (found != NULL && *found->mod != '\0') {
                    const definition entry = {kind, &entries->pairs[j]};
                    CAIRN_ASSERT(CAIRN_ARRAY_PUSH((cairn_allocator){0}, &cut->all, entry));
                }
            }
        }
    }
}

// A few of each kind, and of the presets each that has a system which none before it had.
static bool is_worth_a_seed(const cutter* cut, definition next, cairn_table* seen)
{
    if (strcmp(next.kind, "presets") == 0) {
        const cairn_preset* preset = cairn_registry_find_preset(cut->game, cairn_node_name(next.pair->key));
        return preset != NULL && fuzz_has_new_system(preset, seen);
    }
    const uint64_t key = cairn_scramble(cairn_name_of(next.kind).hash);
    const uint64_t count = cairn_table_get(seen, key) == CAIRN_ABSENT ? 0 : cairn_table_get(seen, key);
    CAIRN_ASSERT(cairn_table_set((cairn_allocator){0}, seen, key, count + 1));
    return count < SEEDS_OF_A_KIND;
}

void fuzz_add_excerpts(fuzz_garden* garden, const cairn_library* library)
{
    const cairn_allocator allocator = {0};
    cairn_registry* bare = cairn_registry_create(NULL);
    cairn_content* standard = cairn_content_create(&(cairn_content_def){.registry = bare});
    CAIRN_ASSERT(cairn_game_add_content(standard, NULL) == CAIRN_OK);
    cutter cut = {.game = library->registry, .bare = bare};
    list_definitions(&cut, library->content);
    cairn_table seen = {0};
    for (uint32_t i = 0; i < cut.all.count && !fuzz_is_full(garden); i++) {
        if (write_excerpt(&cut, cut.all.items[i]) && is_worth_a_seed(&cut, cut.all.items[i], &seen)) {
            fuzz_add_seed(garden, fuzz_input_of(&cut.text));
        }
    }
    cairn_table_free(allocator, &seen);
    cairn_text_free(&cut.text);
    CAIRN_ARRAY_FREE(allocator, &cut.all);
    cairn_content_destroy(standard);
    cairn_registry_destroy(bare);
}
