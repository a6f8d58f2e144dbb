#include "content/reference.h"
#include "content/test_folder.h"
#include "content/tools.h"

void cairn_warn_if_foreign(cairn_content* content, const cairn_entry* named, cairn_place place)
{
    const cairn_author* user = content->author;
    const cairn_author* owner = named->own.author;
    if (!user->is_mod || !owner->is_mod || user == owner || content->lost_any_id ||
        cairn_package_builds_on(&user->package, &owner->package)) {
        return;
    }
    const cairn_place defined = named->definition.place;
    cairn_warn(
        content, place,
        "the %s %s is defined at %s:%u:%u by the mod %s, which %s does not list in 'needs' or 'optional'",
        named->kind->def.noun, cairn_quote(named->definition.id).text, defined.file, defined.line,
        defined.column, cairn_quote(owner->package.id).text, cairn_quote(user->package.id).text);
}

static cairn_entry* depend_on(cairn_content* content, const cairn_kind* kind, const cairn_node* name)
{
    cairn_entry* named = cairn_table_get_pointer(&kind->entries_by_id, cairn_node_name(name).hash);
    if (named != NULL) {
        cairn_warn_if_foreign(content, named, name->place);
        cairn_blame_if_for_tests(content, named, name->place);
    }
    if (named == NULL || (named->dependents != NULL && named->dependents->entry == content->current)) {
        return named;
    }
    cairn_dependent* link = cairn_content_allocate(content, 1, sizeof *link);
    if (link != NULL) {
        *link = (cairn_dependent){content->current, named->dependents};
        named->dependents = link;
    }
    return named;
}

// The host may have put definitions in the registry itself.
static bool is_built_in(const cairn_content* content, const cairn_kind* kind, cairn_name name)
{
    if (kind->def.type == NULL) {
        return cairn_registry_find_preset(content->registry, name) != NULL;
    }
    return cairn_registry_find(content->registry, kind->def.type, name) != NULL;
}

static void offer_built_in(cairn_content* content, const cairn_kind* kind, cairn_suggestion* suggestion)
{
    uint32_t count = 0;
    const cairn_named_value* values =
        kind->def.type != NULL ? cairn_registry_definitions(content->registry, kind->def.type, &count) : NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (!cairn_offer(content, suggestion, values[i].text)) {
            break;
        }
    }
}

static void blame_unknown(cairn_content* content, const cairn_kind* kind, const cairn_node* name,
                          bool is_parent)
{
    if (content->lost_any_id ||
        cairn_table_get(&content->lost_ids, cairn_node_name(name).hash) != CAIRN_ABSENT) {
        content->current->is_faulty = true;
        return;
    }
    cairn_suggestion suggestion = {.typed = name->text};
    for (uint32_t i = 0; i < kind->entries.count; i++) {
        const cairn_entry* candidate = kind->entries.items[i];
        if (candidate != content->current && !cairn_offer(content, &suggestion, candidate->definition.id)) {
            break;
        }
    }
    if (!is_parent) {
        offer_built_in(content, kind, &suggestion);
    }
    cairn_blame(content, name->place, "there is no %s named %s%s%s", kind->def.noun,
                cairn_quote(name->text).text, is_parent ? " to extend" : "",
                cairn_hint_for(&suggestion).text);
}

cairn_entry* cairn_find_parent(cairn_content* content, const cairn_node* name)
{
    const cairn_kind* kind = content->current->kind;
    cairn_entry* parent = depend_on(content, kind, name);
    if (parent == NULL && is_built_in(content, kind, cairn_node_name(name))) {
        cairn_blame(content, name->place, "the %s %s is built in, and cannot be extended", kind->def.noun,
                    cairn_quote(name->text).text);
    } else if (parent == NULL) {
        blame_unknown(content, kind, name, true);
    }
    return parent;
}

void cairn_check_reference(cairn_content* content, const char* key, const cairn_node* name)
{
    // A host may use a system without the kind that it refers to, as a server would a body without models.
    const cairn_kind* kind = cairn_content_find_kind(content, key);
    if (kind == NULL) {
        return;
    }
    const cairn_entry* named = depend_on(content, kind, name);
    if (named != NULL && named->definition.is_abstract) {
        cairn_blame(content, name->place,
                    "the %s %s is abstract, so it can only be extended; name one that extends it",
                    kind->def.noun, cairn_quote(name->text).text);
    } else if (named == NULL && !is_built_in(content, kind, cairn_node_name(name))) {
        blame_unknown(content, kind, name, false);
    }
}

void cairn_spread_taint(cairn_content* content)
{
    CAIRN_ARRAY(cairn_entry*) pending = {0};
    for (uint32_t i = 0; i < content->entries.count; i++) {
        cairn_entry* entry = content->entries.items[i];
        entry->is_tainted = entry->is_faulty && CAIRN_CONTENT_PUSH(content, &pending, entry);
    }
    while (pending.count > 0) {
        const cairn_entry* entry = pending.items[--pending.count];
        for (const cairn_dependent* link = entry->dependents; link != NULL; link = link->next) {
            if (!link->entry->is_tainted) {
                link->entry->is_tainted = CAIRN_CONTENT_PUSH(content, &pending, link->entry);
            }
        }
    }
    CAIRN_ARRAY_FREE(content->allocator, &pending);
}
