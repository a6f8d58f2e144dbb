// A change is what a definition says about one value, read and checked against the value's type.
//
// Structs, vectors, maps and a preset's systems are all one thing here: parts with keys. A key is a field's
// index, a map's key or a system's rank. A list's parts are its items.
//
// The result of merging is a change too, called settled: nothing in it is left to apply, and its parts are
// sorted by key. A SET is settled as it is read. Changes are shared between definitions, and not edited.
#ifndef CAIRN_SRC_CONTENT_CHANGE_H
#define CAIRN_SRC_CONTENT_CHANGE_H

#include "content/node.h"
#include "content/tools.h"

/// Which value a change is to.
typedef struct cairn_target {
    const cairn_type* type;
    const cairn_field* field; // The nearest around it, whose name, range and default apply to it.
    uint64_t key;
} cairn_target;

/// See verbatim.h.
typedef struct cairn_verbatim_source {
    const cairn_node* node;
    cairn_author* author;
} cairn_verbatim_source;

struct cairn_change {
    cairn_origin origin;
    cairn_target target; // A null type means `without`: whatever has this key is dropped.
    union {
        uint8_t bytes[sizeof(uint64_t)]; // A scalar that was set, as its type lies in memory.
        double number;                   // One that was worked out.
        cairn_change** parts;
    };
    const cairn_verbatim_source* source; // Only for a verbatim value.
    uint32_t part_count;
    bool has_removed; // It is a removal, and has found something to remove in some definition.
};

/// The type of a system with no settings, and the type of a preset's systems.
extern const cairn_type cairn_no_settings;
extern const cairn_type cairn_system_stack;

// Reading pushes changes on the content's steps: none after a fault, and two for `times` with `plus`.

/// Pushes a new change with no value. Null once the content has halted.
cairn_change* cairn_push_change(cairn_content* content, cairn_target target, cairn_edit edit,
                                cairn_place place);

/// Pops the steps from `first` on, and makes them the parts of `whole`, which may be null.
void cairn_pop_parts(cairn_content* content, cairn_change* whole, uint32_t first);

/// Pushes the removal of whatever has a key.
void cairn_push_drop(cairn_content* content, uint64_t key, cairn_place place);

/// Has a warning given if a removal, which may be null, never finds anything to remove.
void cairn_watch_removal(cairn_content* content, const cairn_change* removal);

/// Checks that a mapping holds one or both of two edits, and nothing else. `plain` is what else would do.
void cairn_expect_edits(cairn_content* content, const char* name, const cairn_node* mapping,
                        const char* plain, const char* const edits[2]);

/// Reads a value of any type. `key_place` stands for a list or a mapping, which may start on a later line.
void cairn_read_value(cairn_content* content, cairn_target target, const cairn_node* node,
                      cairn_place key_place);

/// Reads one field of a struct, or its `without`. `more_keys`, ended by a null, are only for suggestions.
void cairn_read_field(cairn_content* content, cairn_target owner, const cairn_pair* pair,
                      const char* const* more_keys);

/// Reads `extends` as edits to a list, which are the parts of the change returned. Pushes nothing.
cairn_change* cairn_read_parents(cairn_content* content, const cairn_pair* pair, bool is_patch);

/// Gives an entry the parents that are left once all its layers have had their say.
void cairn_settle_parents(cairn_content* content, cairn_entry* entry);

void cairn_read_verbatim(cairn_content* content, cairn_target target, const cairn_node* node);

/// Reads a value that has no parts.
void cairn_read_scalar(cairn_content* content, cairn_target target, const cairn_node* node);

/// These report what is wrong with the value of `name`, and return false.
bool cairn_read_bool(cairn_content* content, const char* name, const cairn_node* node, bool* value);
bool cairn_expect_number(cairn_content* content, const char* name, const cairn_node* node, double* number);
bool cairn_expect_name(cairn_content* content, const char* name, const cairn_node* node);

/// Writes a number that fits its type and its field's range. Otherwise it reports that the field `verb` it.
bool cairn_store_number(cairn_content* content, const cairn_change* change, double number, const char* verb,
                        void* value);

/// Applies the steps from `first` on, in turn, to a settled change or to the default (null), and pops them.
/// Returns a settled change; null if the value was dropped, or the content has halted.
cairn_change* cairn_merge(cairn_content* content, cairn_change* base, uint32_t first);

/// The part of a settled change that has a key, or null.
const cairn_change* cairn_find_part(const cairn_change* whole, uint64_t key);

/// Makes an entry's value from its merged change. Unless it is abstract, what is missing or out of range is a
/// fault.
void cairn_bake_entry(cairn_content* content, cairn_entry* entry);

/// A new value made from a settled change. What is missing or out of range is a fault.
const void* cairn_bake_value(cairn_content* content, const cairn_change* change);

/// A hash of the value that a settled change stands for.
uint64_t cairn_hash_change(cairn_content* content, const cairn_change* change);

/// A hash of the value of a list's item, alike for items that are equal.
uint64_t cairn_identity_of_item(cairn_content* content, cairn_change* item);

#endif
