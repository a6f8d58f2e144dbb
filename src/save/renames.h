// What content says that things used to be called.
//
// Every rename is an old name and a new one within a scope. The scope is the text of a name too: "presets",
// "systems", "events", "resources", "slots", the key of a kind of content, or the path to a struct or an
// enum, such as "systems.health".
#ifndef CAIRN_SRC_SAVE_RENAMES_H
#define CAIRN_SRC_SAVE_RENAMES_H

#include "base/internal.h"
#include "base/table.h"

#include <cairn/core/registry.h>

CAIRN_INTERNAL_MAP(CAIRN_RENAME_TABLES, cairn_rename_map, cairn_name, cairn_name);
CAIRN_INTERNAL_MAP(CAIRN_RENAME_TABLES, cairn_scoped_renames, cairn_name, cairn_rename_map);

CAIRN_INTERNAL_STRUCT(
    CAIRN_RENAME_TABLES, cairn_rename_set,
    (cairn_rename_map, presets, "Each old id of a preset, and its new one."),
    (cairn_rename_map, systems, "Each old name of a system, and its new one."),
    (cairn_rename_map, events, "Each old name of a type of event, and its new one."),
    (cairn_rename_map, resources, "Each old name of a resource, and its new one."),
    (cairn_rename_map, slots, "Each old name of a slot, and its new one."),
    (cairn_scoped_renames, fields, "Old and new names of fields, under a path such as systems.health."),
    (cairn_scoped_renames, words, "Old and new words of a choice, under a path such as systems.stance.mood."),
    (cairn_scoped_renames, definitions, "Old and new ids of other content, under its key, such as moves."));

typedef enum cairn_rename_subject {
    CAIRN_RENAME_PRESET,
    CAIRN_RENAME_SYSTEM,
    CAIRN_RENAME_EVENT,
    CAIRN_RENAME_RESOURCE,
    CAIRN_RENAME_SLOT,
    CAIRN_RENAME_FIELD, // From here on, each has many scopes.
    CAIRN_RENAME_WORD,
    CAIRN_RENAME_DEFINITION,
} cairn_rename_subject;

/// The key that a subject has in a set, such as "presets", and one of them, such as "preset".
const char* cairn_rename_key(cairn_rename_subject subject);
const char* cairn_rename_noun(cairn_rename_subject subject);

/// The registry's record of a preset, system, event, resource or slot; or null. A cache counts as no
/// resource.
const void* cairn_find_subject(const cairn_registry* registry, cairn_rename_subject subject, cairn_name name);

/// Returns false to end the visit.
typedef bool cairn_rename_visitor(void* context, cairn_rename_subject subject, cairn_name scope,
                                  const cairn_rename_map* map);

/// Calls `visit` for each scope in a set. Returns false if it did.
bool cairn_visit_renames(const cairn_rename_set* set, cairn_rename_visitor* visit, void* context);

/// Set `allocator` and leave the rest zeroed.
typedef struct cairn_renames {
    cairn_allocator allocator;
    cairn_table new_names;
} cairn_renames;

/// Takes in every set in a registry. Of two that disagree, the first counts. False when out of memory.
CAIRN_MUST_USE bool cairn_renames_gather(cairn_renames* renames, const cairn_registry* registry);

void cairn_renames_free(cairn_renames* renames);

/// One step along a chain of renames; empty if there is none.
cairn_name cairn_next_name(const cairn_renames* renames, cairn_name scope, cairn_name name);

/// The end of the chain, which is the name itself if it was never renamed; empty if the chain is a circle.
cairn_name cairn_last_name(const cairn_renames* renames, cairn_name scope, cairn_name name);

#endif
