// Reflection: descriptions of data, and what can be done to any value from its description alone.
// declare.h makes these descriptions from C declarations.
//
// Threads: a description is constant. Any number may read a value that none is changing.
#ifndef CAIRN_BASE_REFLECT_H
#define CAIRN_BASE_REFLECT_H

#include <cairn/base/math.h>
#include <cairn/base/name.h>

/// A handle to a thing in a world. Zeroed, it is null. It reads as dead once the thing is destroyed.
typedef struct cairn_entity {
    uint32_t index;
    uint32_t generation;
} cairn_entity;

CAIRN_INLINE bool cairn_entity_is_null(cairn_entity entity)
{
    return entity.index == 0;
}

CAIRN_INLINE bool cairn_entity_equals(cairn_entity a, cairn_entity b)
{
    return a.index == b.index && a.generation == b.generation;
}

/// A handle as one number, for sorting or as a map's key.
CAIRN_INLINE uint64_t cairn_entity_key(cairn_entity entity)
{
    return (uint64_t)entity.generation << 32U | entity.index;
}

/// The handle that `cairn_entity_key` made a number of.
CAIRN_INLINE cairn_entity cairn_entity_from_key(uint64_t key)
{
    const cairn_entity entity = {(uint32_t)key, (uint32_t)(key >> 32U)};
    return entity;
}

typedef enum cairn_form {
    CAIRN_FORM_BOOL,
    CAIRN_FORM_INT32,
    CAIRN_FORM_UINT32,
    CAIRN_FORM_INT64,
    CAIRN_FORM_FLOAT,
    CAIRN_FORM_DOUBLE,
    CAIRN_FORM_NAME, ///< A cairn_name: an id, or any other text.
    CAIRN_FORM_ENTITY,
    CAIRN_FORM_COLOR,
    CAIRN_FORM_ENUM, ///< A 32-bit index into `choices`.
    CAIRN_FORM_STRUCT,
    CAIRN_FORM_LIST, ///< A cairn_list of `item`.
    CAIRN_FORM_MAP,  ///< A cairn_list of `item`, a struct of `key` and `value`, sorted by the key's 64 bits.
} cairn_form;

typedef struct cairn_type cairn_type;

/// The numbers that a field allows, both ends included. Zeroed, it allows any.
typedef struct cairn_range {
    bool bounded;
    double low;
    double high;
} cairn_range;

/// One field of a struct. On a list, a map or a vector, `range`, `unit` and `refers_to` hold for each item.
typedef struct cairn_field {
    const char* name;
    const cairn_type* type;
    uint32_t offset; ///< Bytes.
    const char* help;
    double initial;           ///< The default of a number, a bool, or each part of a vector.
    const char* initial_text; ///< The default of a name, an enum or a color ("#rrggbb").
    cairn_range range;
    const char* unit;      ///< Such as "m" or "s".
    const char* refers_to; ///< For a name: the kind of content that defines it, such as "presets".
    bool required;         ///< Content must give it.
} cairn_field;

/// A type. Its `form` says which of the members after `size` count.
struct cairn_type {
    const char* name;
    cairn_form form;
    uint32_t size; ///< Bytes.
    const cairn_field* fields;
    uint32_t field_count;
    bool is_vector; ///< A struct of floats that content writes as [x, y].
    const cairn_type* item;
    const char* const* choices;
    uint32_t choice_count;
};

/// The layout of every list and map. Zeroed, it is empty.
typedef struct cairn_list {
    void* items;
    uint32_t count;
    uint32_t capacity;
} cairn_list;

/// The field with this name, or null.
CAIRN_API const cairn_field* cairn_type_find_field(const cairn_type* type, const char* name);

/// True if the type holds no list or map at any depth, so that its values can be copied as bytes.
CAIRN_API bool cairn_type_is_plain(const cairn_type* type);

/// True for the forms from INT32 to DOUBLE.
CAIRN_API bool cairn_type_is_number(const cairn_type* type);

/// Reports repeated fields, and defaults that are malformed or out of range. Adds the default names to
/// `names`.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_type_check(const cairn_type* type, cairn_names* names,
                                                       cairn_report* report);

/// Sets every field to its default, with lists and maps empty. Frees nothing.
CAIRN_API void cairn_value_reset(const cairn_type* type, void* value);

/// Copies a value and all its lists into `to`, whose old contents are ignored. When memory runs out it
/// returns false, and leaves `to` valid with some lists empty.
CAIRN_API CAIRN_MUST_USE bool cairn_value_copy(cairn_allocator allocator, const cairn_type* type, void* to,
                                               const void* from);

/// Frees a value's lists and maps and leaves them empty.
CAIRN_API void cairn_value_free(cairn_allocator allocator, const cairn_type* type, void* value);

/// Compares field by field, so padding and spare capacity do not count.
CAIRN_API bool cairn_value_equals(const cairn_type* type, const void* a, const void* b);

/// Folds a value into `hash`. Equal values fold alike on every machine.
CAIRN_API uint64_t cairn_value_hash(const cairn_type* type, const void* value, uint64_t hash);

/// Reads a number, a bool or an enum as a double.
CAIRN_API double cairn_value_get_number(const cairn_type* type, const void* value);

/// Writes a number, a bool or an enum. Returns false, and writes nothing, if the type cannot hold it:
/// a fraction for a whole number, or something too large or not finite.
CAIRN_API bool cairn_value_set_number(const cairn_type* type, void* value, double number);

/// Reads "#rgb", "#rrggbb" or "#rrggbbaa", with or without the #. False if it is none of those.
CAIRN_API bool cairn_color_parse(const char* text, cairn_color* color);

/// Adds a zeroed item to the end of any list, and returns it; null when out of memory. Earlier pointers
/// into the list become stale.
CAIRN_API void* cairn_list_append(cairn_allocator allocator, void* list, size_t item_size);

/// Removes one item from a list, or one entry from a map, keeping the order. Free the item's own lists first.
CAIRN_API void cairn_list_remove(void* list, size_t item_size, uint32_t index);

/// The entry of any map whose key has these bits, or null.
CAIRN_API void* cairn_map_find(const void* map, size_t entry_size, uint64_t key);

/// Finds an entry, or adds one with a zeroed value; null when out of memory. Adding keys in rising order
/// is the quick way to fill a large map.
CAIRN_API void* cairn_map_insert(cairn_allocator allocator, void* map, size_t entry_size, uint64_t key);

#endif
