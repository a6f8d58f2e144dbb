// The load order of mods. Next is always the mod with the first id, in byte order, of those whose needs are
// loaded. So neither the order that they are given in nor that of a `needs` list has any effect.
//
// A mod with a fault is still read where it can be, so that one run reports the faults in its files too.
#include "base/check.h"
#include "base/text.h"
#include "content/package.h"
#include "content/tools.h"
#include "content/version.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct candidate {
    cairn_author* mod;
    const cairn_document* documents; // Of its mod.yaml, set aside until its turn.
    uint32_t document_count;
    uint32_t next_wish; // Those before it are loaded, or never will be.
} candidate;

typedef struct queue {
    cairn_content* content;
    CAIRN_ARRAY(candidate) waiting; // By id.
    bool lost_any_mod;              // One could not be read, so it might be the one that another needs.
} queue;

const cairn_package* cairn_content_package_at(const cairn_content* content, uint32_t index)
{
    if (index == 0) {
        return &content->game_author.package;
    }
    return index <= content->mods.count ? &content->mods.items[index - 1]->package : NULL;
}

bool cairn_package_builds_on(const cairn_package* package, const cairn_package* other)
{
    const uint8_t* foundations = ((const cairn_author*)package)->foundations;
    if (other->index >= package->index) {
        return false;
    }
    // Only a loose file has no foundations, and it builds on everything.
    return other->index == 0 || foundations == NULL ||
           (foundations[other->index / CHAR_BIT] & 1U << (other->index % CHAR_BIT)) != 0;
}

static void open_mod(queue* mods, const char* folder)
{
    cairn_content* content = mods->content;
    cairn_author* mod = cairn_content_allocate(content, 1, sizeof *mod);
    if (mod == NULL || !CAIRN_CONTENT_PUSH(content, &content->given_mods, mod)) {
        return;
    }
    *mod = cairn_new_author();
    mod->is_mod = true;
    const uint32_t first = content->documents.count;
    if (cairn_open_package(content, mod, folder)) {
        cairn_read_manifest(content, mod, first);
    }
    mods->lost_any_mod = mods->lost_any_mod || *mod->package.id == '\0';
    const uint32_t count = content->documents.count - first;
    cairn_document* documents = cairn_content_allocate(content, count, sizeof *documents);
    for (uint32_t i = 0; documents != NULL && i < count; i++) {
        documents[i] = content->documents.items[first + i];
    }
    content->documents.count = first;
    if (documents != NULL && mod->listing.files.count > 0) {
        CAIRN_CONTENT_PUSH(content, &mods->waiting, (candidate){mod, documents, count, 0});
    }
}

// A folder that is given twice, under any names, counts once.
static void open_mods(queue* mods, const char* const* folders, uint32_t count)
{
    cairn_content* content = mods->content;
    cairn_table seen = {0};
    for (uint32_t i = 0; i < count && !content->halted; i++) {
        struct stat facts;
        const uint64_t identity =
            stat(folders[i], &facts) == 0 ? cairn_file_identity(&facts) : cairn_name_of(folders[i]).hash;
        if (cairn_table_get(&seen, identity) == CAIRN_ABSENT &&
            cairn_content_set(content, &seen, identity, 0)) {
            open_mod(mods, folders[i]);
        }
    }
    cairn_table_free(content->allocator, &seen);
}

static int compare_candidates(const void* first, const void* second)
{
    const cairn_package* a = &((const candidate*)first)->mod->package;
    const cairn_package* b = &((const candidate*)second)->mod->package;
    const int by_id = strcmp(a->id, b->id);
    return by_id != 0 ? by_id : strcmp(a->folder, b->folder);
}

// False if the id is taken.
static bool claim_id(cairn_content* content, cairn_author* author)
{
    const cairn_name id = cairn_name_of(author->package.id);
    const cairn_author* first = cairn_table_get_pointer(&content->packages_by_id, id.hash);
    if (first == NULL) {
        return cairn_name_is_empty(id) ||
               cairn_content_set(content, &content->packages_by_id, id.hash, (uintptr_t)author);
    }
    cairn_blame(content, author->id_place, "the id %s is also that of the %s at %s:%u:%u; %s",
                cairn_quote(author->package.id).text, first->is_mod ? "mod" : "game", first->id_place.file,
                first->id_place.line, first->id_place.column,
                first->is_mod ? "load only one of them, or rename one" : "rename the mod");
    content->lost_any_id = true;
    return false;
}

static void claim_ids(queue* mods)
{
    const uint32_t count = mods->waiting.count;
    if (count > 1) {
        qsort(mods->waiting.items, count, sizeof(candidate), compare_candidates);
    }

    mods->waiting.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (claim_id(mods->content, mods->waiting.items[i].mod)) {
            mods->waiting.items[mods->waiting.count++] = mods->waiting.items[i];
        }
    }
}

static void blame_missing(const queue* mods, const cairn_author* mod, const cairn_need* need)
{
    cairn_content* content = mods->content;
    content->lost_any_id = true;
    if (mods->lost_any_mod) {
        return;
    }
    cairn_suggestion suggestion = {.typed = need->id};
    cairn_offer(content, &suggestion, content->game_author.package.id);
    for (uint32_t i = 0; i < mods->waiting.count; i++) {
        if (mods->waiting.items[i].mod != mod) {
            cairn_offer(content, &suggestion, mods->waiting.items[i].mod->package.id);
        }
    }
    const char* space = strrchr(need->id, ' ');
    cairn_hint hint = cairn_hint_for(&suggestion);
    if (space != NULL && cairn_is_version(space + 1)) {
        hint = (cairn_hint){"; a version needs a sign before it, such as >= or ^"};
    }
    cairn_blame(content, need->place, "the mod %s needs %s, which is missing%s",
                cairn_quote(mod->package.id).text, cairn_quote(need->id).text,
                hint.text[0] != '\0' ? hint.text : "; load that mod too");
}

static void check_version(cairn_content* content, const cairn_author* mod, const cairn_need* need)
{
    const cairn_author* other = need->met_by;
    const char* version = other->package.version;
    const bool has_none = other->version_place.file == NULL;
    if (*need->constraint == '\0' ||
        (!has_none && (*version == '\0' || cairn_version_meets(version, need->constraint)))) {
        return;
    }
    const cairn_place place = has_none ? other->id_place : other->version_place;
    cairn_blame(content, need->place, "the mod %s needs %s at version %s, but %s:%u:%u gives %s",
                cairn_quote(mod->package.id).text, cairn_quote(need->id).text,
                cairn_quote(need->constraint).text, place.file, place.line, place.column,
                has_none ? "it no 'version'" : cairn_quote(version).text);
}

static void meet_needs(const queue* mods, const cairn_author* mod)
{
    cairn_content* content = mods->content;
    for (uint32_t i = 0; i < mod->wishes.count; i++) {
        cairn_need* need = &mod->wishes.items[i];
        need->met_by = cairn_table_get_pointer(&content->packages_by_id, cairn_name_of(need->id).hash);
        if (need->met_by != NULL) {
            check_version(content, mod, need);
        } else if (!need->is_optional) {
            blame_missing(mods, mod, need);
        }
    }
}

// The first need that holds a mod back, or null.
static cairn_need* obstacle_of(const cairn_author* mod, uint32_t* next_wish)
{
    for (; *next_wish < mod->wishes.count; ++*next_wish) {
        cairn_need* need = &mod->wishes.items[*next_wish];
        if (need->met_by != NULL && need->met_by->is_mod && need->met_by->package.index == 0) {
            return need;
        }
    }
    return NULL;
}

// Every mod that waits has an obstacle, so as many steps as there are of them end inside a cycle.
static void break_cycle(const queue* mods)
{
    const cairn_author* start = mods->waiting.items[0].mod;
    for (uint32_t i = 0; i < mods->waiting.count; i++) {
        start = obstacle_of(start, &(uint32_t){0})->met_by;
    }
    cairn_need* first = obstacle_of(start, &(uint32_t){0});
    cairn_text cycle = {.allocator = mods->content->allocator};
    cairn_text_format(&cycle, "%s needs %s here", cairn_quote(start->package.id).text,
                      cairn_quote(first->id).text);
    for (const cairn_need* need = first; need->met_by != start;) {
        need = obstacle_of(need->met_by, &(uint32_t){0});
        cairn_text_format(&cycle, ", which needs %s at %s:%u:%u", cairn_quote(need->id).text,
                          need->place.file, need->place.line, need->place.column);
    }
    cairn_content_has_memory(mods->content, !cycle.failed);
    cairn_blame(mods->content, first->place, "mods need each other in a cycle: %s",
                cairn_text_string(&cycle));
    cairn_text_free(&cycle);
    mods->content->lost_any_id = true;
    first->met_by = NULL;
}

static void lay_foundations(cairn_content* content, cairn_author* mod, uint32_t index)
{
    const cairn_package** needs = cairn_content_allocate(content, mod->wishes.count, sizeof(cairn_package*));
    mod->foundations = cairn_content_allocate(content, index / CHAR_BIT + 1, 1);
    mod->package.index = index;
    mod->package.needs = needs;
    for (uint32_t i = 0; i < mod->wishes.count && !content->halted; i++) {
        const cairn_author* other = mod->wishes.items[i].met_by;
        if (other == NULL) {
            continue;
        }
        const uint32_t at = other->package.index;
        needs[mod->package.need_count++] = &other->package;
        mod->foundations[at / CHAR_BIT] |= (uint8_t)(1U << (at % CHAR_BIT));
        for (uint32_t byte = 0; other->is_mod && byte <= at / CHAR_BIT; byte++) {
            mod->foundations[byte] |= other->foundations[byte];
        }
    }
}

static void load_next(queue* mods)
{
    cairn_content* content = mods->content;
    candidate* next = mods->waiting.items;
    const candidate* end = next + mods->waiting.count;
    while (next < end && obstacle_of(next->mod, &next->next_wish) != NULL) {
        next++;
    }
    if (next == end) {
        break_cycle(mods);
        return;
    }
    lay_foundations(content, next->mod, content->mods.count + 1);
    CAIRN_CONTENT_PUSH(content, &content->mods, next->mod);
    for (uint32_t i = 0; i < next->document_count; i++) {
        CAIRN_CONTENT_PUSH(content, &content->documents, next->documents[i]);
    }
    cairn_read_package(content, next->mod);
    memmove(next, next + 1, (size_t)(end - next - 1) * sizeof *next);
    mods->waiting.count--;
}

void cairn_content_read_mods(cairn_content* content, const char* const* folders, uint32_t count)
{
    CAIRN_ASSERT(!content->resolved && content->given_mods.count == 0 && "mods are read once, together");
    queue mods = {.content = content,
                  .lost_any_mod =
                      *content->game_author.package.id == '\0' && cairn_content_has_failed(content)};
    open_mods(&mods, folders, count);
    if (count > 0) {
        claim_id(content, &content->game_author);
    }
    claim_ids(&mods);
    for (uint32_t i = 0; i < mods.waiting.count; i++) {
        meet_needs(&mods, mods.waiting.items[i].mod);
    }
    while (mods.waiting.count > 0 && !content->halted) {
        load_next(&mods);
    }
    CAIRN_ARRAY_FREE(content->allocator, &mods.waiting);
}
