// The loader's state. Content passes through these stages, a file to each:
//
//     listing, folder          files are found and read; encoding and yaml make them trees of nodes
//     manifest, mods           mods say what they need, and are put in order
//     index, patch             each id under a kind's key becomes an entry, and each patch a layer of one
//     entry, change, scalar    an entry's nodes become typed changes; a fault in them is found here, once
//     conflict                 layers from unrelated mods are compared
//     lineage, merge           its ancestors' changes and its own are merged into one
//     bake, origin             that becomes a C value, whose parts can be traced back
//     resolve                  values go to the registry, and the checks run
//
// Reading needs no types, so systems and kinds can still be added between reading and resolving.
//
// Nothing is freed before the content is. Running out of memory sets `halted`; every stage then ends early,
// so a function that fails to allocate only has to return.
#ifndef CAIRN_SRC_CONTENT_CONTENT_H
#define CAIRN_SRC_CONTENT_CONTENT_H

#include "base/arena.h"
#include "base/array.h"
#include "base/pointer_table.h"
#include "content/listing.h"

#include <cairn/content.h>

/// Of YAML, and of inheritance.
#define CAIRN_NESTING_LIMIT 64U

typedef struct cairn_node cairn_node;
typedef struct cairn_change cairn_change;
typedef struct cairn_entry cairn_entry;

typedef struct cairn_need cairn_need;

/// Who wrote a document: the game, a mod, the host's standard definitions, or a loose file.
typedef struct cairn_author {
    cairn_package package; // First, so that a pointer to one is a pointer to the other.
    bool is_mod;
    cairn_file_listing listing;
    cairn_place manifest; // Where its game.yaml or mod.yaml starts, unless that could not be read.
    cairn_place id_place;
    cairn_place version_place;
    CAIRN_ARRAY(cairn_need) wishes; // Its `needs` and `optional`.
    uint8_t* foundations;           // A bit for each earlier package that it builds on.
} cairn_author;

/// What one author says of a definition: the definition itself, or a patch.
typedef struct cairn_content_layer {
    cairn_author* author;
    cairn_place place;
    const cairn_node* body;
    cairn_change* change;
    cairn_change* parents; // What it does to `extends`: a change for each edit, as parts. May be null.
    struct cairn_content_layer* next;
} cairn_content_layer;

typedef struct cairn_kind {
    cairn_kind_def def;
    CAIRN_ARRAY(cairn_entry*) entries;
    cairn_table entries_by_id;
} cairn_kind;

/// A link in the list of entries that name an entry, as a parent or in a field.
typedef struct cairn_dependent {
    cairn_entry* entry;
    struct cairn_dependent* next;
} cairn_dependent;

/// A stretch of memory in a definition's value, and the change that it was baked from.
typedef struct cairn_block {
    uintptr_t start;
    size_t size;
    const cairn_change* change;
} cairn_block;

typedef enum cairn_progress {
    CAIRN_WAITING,
    CAIRN_VISITING,
    CAIRN_RESOLVED,
} cairn_progress;

struct cairn_entry {
    cairn_definition definition; // First, so that a pointer to one is a pointer to the other.
    cairn_kind* kind;
    cairn_content_layer own; // Its patches follow, in load order.
    cairn_content_layer* last_layer;
    cairn_entry** parents;
    cairn_place* parent_places;
    cairn_dependent* dependents;
    cairn_change* merged;
    cairn_block* blocks; // Sorted by address.
    uint32_t block_count;
    uint32_t depth; // Links in its longest line of ancestors.
    cairn_progress progress;
    bool is_faulty;  // It, or an ancestor, has a fault.
    bool is_tainted; // It is faulty, or leads to something that is.
    // For walks over ancestors. See lineage.c.
    uint32_t path_index;
    uint32_t mark;
    const cairn_entry* merged_into;
};

typedef enum cairn_file_role {
    CAIRN_ROLE_FILE,
    CAIRN_ROLE_MANIFEST, // game.yaml or mod.yaml
    CAIRN_ROLE_STANDARD, // The host's definitions, which give way to the game's.
    CAIRN_ROLE_RECORD,   // The fields of one struct, and nothing else.
} cairn_file_role;

typedef struct cairn_document {
    const cairn_node* root;
    cairn_file_role role;
    cairn_author* author;
} cairn_document;

/// A patch whose target may be defined in a later file.
typedef struct cairn_patch {
    const cairn_node* target;
    const cairn_node* body;
    cairn_author* author;
} cairn_patch;

typedef struct cairn_section {
    const char* key;
    const char* help;
    CAIRN_ARRAY(struct cairn_section_part) parts;
} cairn_section;

typedef struct cairn_preset_check {
    cairn_check_callback* run;
    void* context;
} cairn_preset_check;

typedef struct cairn_yarn_file {
    cairn_script_file source;
    const cairn_package* package;
} cairn_yarn_file;

/// Turns the Yarn files into whatever is to run them, and blames them for their faults.
typedef void cairn_yarn_compiler(cairn_content* content);

/// A change on the stack that reading and merging work on. `order` keeps a sort stable.
typedef struct cairn_step {
    cairn_change* change;
    uint32_t order;
} cairn_step;

/// An item of `remove` or `without`, kept to warn if it never removes anything.
typedef struct cairn_removal {
    const cairn_change* change;
    const cairn_entry* entry;
} cairn_removal;

struct cairn_content {
    cairn_allocator allocator;
    cairn_arena arena;
    cairn_registry* registry;
    uint64_t allowance; // Bytes that may still be used. See `cairn_content_spend`.
    bool halted;
    bool resolved;
    bool lost_any_system;                      // A fault elsewhere may have kept some from being registered.
    const struct cairn_content_source* source; // Only while loading. Null for the disk.

    CAIRN_ARRAY(cairn_kind*) kinds; // Presets are the first.
    cairn_kind game;                // Its one entry is the game's settings.
    CAIRN_ARRAY(cairn_preset_check) preset_checks;

    CAIRN_ARRAY(cairn_section) sections;

    CAIRN_ARRAY(cairn_yarn_file) yarn_files; // In load order.
    cairn_yarn_compiler* compile_yarn;       // It runs just before the checks. May be null.

    cairn_author game_author;
    cairn_author standard_author;
    cairn_author loose_author;
    CAIRN_ARRAY(cairn_author*) given_mods; // Those that are left out included.
    CAIRN_ARRAY(cairn_author*) mods;       // In load order.
    cairn_table packages_by_id;
    cairn_author* author; // Of the file or the layer being read.

    CAIRN_ARRAY(cairn_document) documents;
    uint32_t file_count;
    cairn_table paths_by_identity; // Of the YAML files read.
    cairn_table paths_asked_for;   // By address: those given to `cairn_content_read_file`.
    cairn_table lost_ids;          // Words that may be ids, from what could not be read.
    bool lost_any_id;              // A file is so unreadable that it might define anything.

    const char* test_folder; // See test_folder.h. Null for none.
    bool reads_test_folder;
    bool has_set_any_aside;
    cairn_table authors_by_test_file; // By the hash of its path. Loose files are among them.

    CAIRN_ARRAY(cairn_entry*) entries; // Of every kind, those defined twice included.
    CAIRN_ARRAY(cairn_patch) patches;
    cairn_table targets_by_system;
    cairn_entry* current; // The one being read or resolved.
    CAIRN_ARRAY(cairn_step) steps;
    CAIRN_ARRAY(cairn_block) blocks;
    CAIRN_ARRAY(cairn_removal) removals;

    cairn_status status; // Of the faults that have not been reported yet.
    bool has_reported_error;
    bool is_complete; // Every definition reached the registry.
    CAIRN_ARRAY(cairn_message) messages;
    cairn_table messages_told;
    uint64_t comparisons; // Made so far to find suggestions.
};

/// One with no registry, which can read YAML but not resolve it. Null when out of memory.
cairn_content* cairn_content_create_for_nodes(cairn_allocator allocator);

/// Returns `succeeded`, and halts for want of memory if it is false.
bool cairn_content_has_memory(cairn_content* content, bool succeeded);

/// Appends to one of the content's arrays, or halts and returns false.
#define CAIRN_CONTENT_PUSH(content, array, ...) \
    cairn_content_has_memory(content, CAIRN_ARRAY_PUSH((content)->allocator, array, __VA_ARGS__))

/// Sets a key in one of the content's tables, or halts and returns false.
bool cairn_content_set(cairn_content* content, cairn_table* table, uint64_t key, uint64_t value);

/// Aliases and inheritance can make a few lines stand for gigabytes. So each node that is written earns an
/// allowance, and memory and repeated work spend it. Halts, and returns false, when none is left.
bool cairn_content_spend(cairn_content* content, uint64_t bytes);

/// Zeroed memory that lives as long as the content. Null once it has halted.
void* cairn_content_allocate(cairn_content* content, size_t count, size_t size);
char* cairn_content_copy_text(cairn_content* content, const char* text, size_t length);

/// The kind with this key, or null.
cairn_kind* cairn_content_find_kind(const cairn_content* content, const char* key);

CAIRN_INLINE bool cairn_entry_is_preset(const cairn_content* content, const cairn_entry* entry)
{
    return entry->kind == content->kinds.items[0];
}

/// The section with this key, or null.
cairn_section* cairn_content_find_section(const cairn_content* content, const char* key);

// The stages that have one way in.

/// Makes an entry of each definition in the documents, and one of the game's settings.
void cairn_index_documents(cairn_content* content);

/// Makes each patch a layer of the entry that it names.
void cairn_attach_patches(cairn_content* content);

/// Notes the systems that presets can use.
void cairn_index_systems(cairn_content* content);

/// Reads whether an entry is abstract, which must be known of all before any is read further.
void cairn_read_abstract(cairn_content* content, cairn_entry* entry);

/// Reads an entry's parents and the changes of each of its layers.
void cairn_read_entry(cairn_content* content, cairn_entry* entry);

/// Warns where the result depends on the order of two mods that know nothing of each other.
void cairn_warn_of_conflicts(cairn_content* content, cairn_entry* entry);

/// Merges and bakes every entry, parents first.
void cairn_resolve_lineages(cairn_content* content);

#endif
