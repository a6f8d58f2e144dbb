// What game.yaml and mod.yaml say of their package. It is read at once, since the load order depends on it.
#include "content/package.h"
#include "content/version.h"

#include <cairn/base/version.h>

#include <stdio.h>
#include <string.h>

static const char signs[] = "<>=^~";

const char* const* cairn_manifest_keys(bool is_mod)
{
    static const char* const of_game[] = {"id", "version", "cairn", NULL};
    static const char* const of_mod[] = {"id",          "version", "cairn",    "title",
                                         "description", "needs",   "optional", NULL};
    return is_mod ? of_mod : of_game;
}

bool cairn_is_manifest_key(const char* key, bool is_mod)
{
    const char* const* known = cairn_manifest_keys(is_mod);
    while (*known != NULL && strcmp(*known, key) != 0) {
        known++;
    }
    return *known != NULL;
}

static void read_id(cairn_content* content, cairn_author* author, const cairn_node* id)
{
    if (id->form != CAIRN_NODE_SCALAR || id->count == 0) {
        cairn_blame(content, id->place, "'id' must be a name for the %s, not %s",
                    author->is_mod ? "mod" : "game", cairn_node_describe(id).text);
    } else if (author->is_mod && strpbrk(id->text, signs) != NULL) {
        cairn_blame(content, id->place, "a mod's id cannot hold any of %s, which 'needs' uses for versions",
                    signs);
    } else {
        author->package.id = id->text;
        author->id_place = id->place;
    }
}

static void read_version(cairn_content* content, cairn_author* author, const cairn_node* version)
{
    if (cairn_node_is_null(version)) {
        return;
    }
    author->version_place = version->place;
    const bool is_scalar = version->form == CAIRN_NODE_SCALAR;
    if (is_scalar && cairn_is_version(version->text)) {
        author->package.version = version->text;
        return;
    }
    const cairn_suggestion none = {.typed = is_scalar ? version->text : ""};
    cairn_blame(content, version->place,
                "'version' must be numbers with dots between, such as 1.2 or 2.0.0-beta, not %s%s",
                cairn_node_describe(version).text,
                strchr(none.typed, ',') != NULL ? "; it has a comma for a dot" : cairn_hint_for(&none).text);
}

// The oldest release that the package works with.
static void read_release(cairn_content* content, const cairn_author* author, const cairn_node* release)
{
    if (release->form != CAIRN_NODE_SCALAR || !cairn_is_version(release->text)) {
        cairn_blame(content, release->place,
                    "'cairn' must be the oldest release of Cairn that will do, such as 1.0, not %s",
                    cairn_node_describe(release).text);
        return;
    }
    const cairn_version linked = cairn_linked_version();
    char own[sizeof "<=4294967295.4294967295.4294967295"];
    (void)snprintf(own, sizeof own, "<=%u.%u.%u", linked.major, linked.minor, linked.patch);
    if (!cairn_version_meets(release->text, own)) {
        cairn_blame(content, release->place, "this %s needs Cairn %s or later, and this is %s",
                    author->is_mod ? "mod" : "game", release->text, own + strlen("<="));
    }
}

static void add_need(cairn_content* content, cairn_need need, cairn_place constraint_place)
{
    if (need.id == NULL) {
        return;
    }
    if (*need.id == '\0') {
        cairn_blame(
            content, need.place,
            "this names no mod; write the id and all its constraints as one item, such as 'base >=1.2 <2'");
        return;
    }
    if (!cairn_is_constraint(need.constraint)) {
        cairn_blame(content, constraint_place,
                    "%s is not a constraint on a version; write one such as '>=1.2', '^1' or '>=1.2 <2'",
                    cairn_quote(need.constraint).text);
        need.constraint = "";
    }
    CAIRN_CONTENT_PUSH(content, &content->author->wishes, need);
}

// "base", or "base >=1.2".
static void read_need_text(cairn_content* content, const cairn_node* item, bool is_optional)
{
    size_t length = strcspn(item->text, signs);
    const char* constraint = item->text + length;
    while (length > 0 && item->text[length - 1] == ' ') {
        length--;
    }
    const char* id = cairn_content_copy_text(content, item->text, length);
    add_need(content, (cairn_need){id, constraint, item->place, is_optional, NULL}, item->place);
}

// {base: ">=1.2"}
static void read_need_pair(cairn_content* content, const cairn_pair* pair, bool is_optional)
{
    const cairn_node* value = pair->value;
    cairn_expect_new_key(content, pair);
    if (value->form != CAIRN_NODE_SCALAR) {
        cairn_blame(content, value->place, "%s takes a constraint on its version, such as \">=1.2\", not %s",
                    cairn_quote(pair->key->text).text, cairn_node_describe(value).text);
        content->lost_any_id = true;
        return;
    }
    const char* constraint = cairn_node_is_null(value) || cairn_node_is(value, "*") ? "" : value->text;
    add_need(content, (cairn_need){pair->key->text, constraint, pair->key->place, is_optional, NULL},
             value->place);
}

static void read_needs(cairn_content* content, const cairn_pair* list)
{
    const bool is_optional = cairn_node_is(list->key, "optional");
    for (uint32_t i = 0; i < cairn_node_one_or_many(list->value); i++) {
        const cairn_node* item = cairn_node_one_of(list->value, i);
        if (item->form == CAIRN_NODE_SCALAR) {
            read_need_text(content, item, is_optional);
        } else if (item->form == CAIRN_NODE_SEQUENCE) {
            cairn_blame(content, item->place, "an item of '%s' must be a mod's id, not a list",
                        list->key->text);
        }
        for (uint32_t j = 0; item->form == CAIRN_NODE_MAPPING && j < item->count; j++) {
            read_need_pair(content, &item->pairs[j], is_optional);
        }
    }
}

static void read_pair(cairn_content* content, cairn_author* author, const cairn_pair* pair)
{
    if (cairn_node_is(pair->key, "id")) {
        read_id(content, author, pair->value);
    } else if (cairn_node_is(pair->key, "version")) {
        read_version(content, author, pair->value);
    } else if (cairn_node_is(pair->key, "cairn")) {
        read_release(content, author, pair->value);
    } else if (cairn_node_is(pair->key, "needs") || cairn_node_is(pair->key, "optional")) {
        read_needs(content, pair);
    } else if (pair->value->form != CAIRN_NODE_SCALAR) {
        cairn_blame(content, pair->value->place, "'%s' must be text, not %s", pair->key->text,
                    cairn_node_describe(pair->value).text);
    }
}

// Reads a key from whichever document has it. False if none has.
static bool read_key(cairn_content* content, cairn_author* author, const char* key, uint32_t first)
{
    const cairn_node* earlier = NULL;
    for (uint32_t i = first; i < content->documents.count; i++) {
        const cairn_pair* pair = cairn_node_find(content->documents.items[i].root, key);
        if (pair != NULL && earlier != NULL) {
            cairn_expect_new_key(content,
                                 &(cairn_pair){.key = pair->key, .value = pair->value, .repeats = earlier});
        } else if (pair != NULL) {
            earlier = pair->key;
            read_pair(content, author, pair);
        }
    }
    return earlier != NULL;
}

static bool is_well_shaped(const cairn_content* content, uint32_t first)
{
    for (uint32_t i = first; i < content->documents.count; i++) {
        const cairn_node* root = content->documents.items[i].root;
        if (root->form != CAIRN_NODE_MAPPING && !cairn_node_is_null(root)) {
            return false;
        }
    }
    return true;
}

void cairn_read_manifest(cairn_content* content, cairn_author* author, uint32_t first)
{
    content->author = author;
    for (const char* const* key = cairn_manifest_keys(author->is_mod); *key != NULL; key++) {
        if (!read_key(content, author, *key, first) && strcmp(*key, "id") == 0 &&
            author->manifest.file != NULL && is_well_shaped(content, first)) {
            const char* noun = author->is_mod ? "mod" : "game";
            cairn_blame(content, author->manifest, "the %s has no 'id'; add a line such as 'id: my_%s'", noun,
                        noun);
        }
    }
}
