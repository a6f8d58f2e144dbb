// Declares a C type and its reflection in one statement, so that each field is written once.
//
//     CAIRN_STRUCT(lantern,
//                  (float, radius, "How far it lights.", .initial = 8, CAIRN_RANGE(1, 30), .unit = "m"),
//                  (cairn_color, color, "The flame's color.", .initial_text = "#ffb45e"));
//
// A field is (type, name, help, then any members of cairn_field). Its type is one word: a built-in one from
// the end of this file, or one declared by these macros. CAIRN_TYPE(lantern) is the description.
//
// The CAIRN_SHARED_ forms are for headers. Their first argument is a word of your choice. Exactly one source
// file, in C, defines that word as 1 before it includes the header, and gets the tables.
//
// Threads: descriptions are constants, which any number may read.
#ifndef CAIRN_BASE_DECLARE_H
#define CAIRN_BASE_DECLARE_H

#include <cairn/base/private/tables.h>
#include <cairn/base/reflect.h>

/// The `const cairn_type*` of a type.
#define CAIRN_TYPE(T) (&cairn_type_of_##T)

/// For a field: the numbers that it allows, both ends included.
#define CAIRN_RANGE(low, high) .range = {true, (low), (high)}
#define CAIRN_AT_LEAST(low) .range = {true, (low), HUGE_VAL}

/// A struct of up to 32 fields. Group more into structs of their own.
#define CAIRN_STRUCT(T, ...)             \
    CAIRN_STRUCT_TYPEDEF(T, __VA_ARGS__) \
    CAIRN_STRUCT_TABLE(CAIRN_LOCAL, T, __VA_ARGS__) CAIRN_END_LOCAL

/// An enum whose choices are (CONSTANT, "word in content"). The first is the default.
#define CAIRN_ENUM(T, ...)             \
    CAIRN_ENUM_TYPEDEF(T, __VA_ARGS__) \
    CAIRN_ENUM_TABLE(CAIRN_LOCAL, T, __VA_ARGS__) CAIRN_END_LOCAL

/// A list type, with members `items` and `count`.
#define CAIRN_LIST(T, Item)     \
    CAIRN_LIST_TYPEDEF(T, Item) \
    CAIRN_LIST_TABLE(CAIRN_LOCAL, T, Item, CAIRN_FORM_LIST) CAIRN_END_LOCAL

/// A map type, whose `items` are `T_entry` structs of `key` and `value`. Key is cairn_name, cairn_entity or
/// int64_t.
#define CAIRN_MAP(T, Key, Value)                                                   \
    CAIRN_STRUCT(T##_entry, (Key, key, "The key."), (Value, value, "The value.")); \
    CAIRN_LIST_TYPEDEF(T, T##_entry)                                               \
    CAIRN_LIST_TABLE(CAIRN_LOCAL, T, T##_entry, CAIRN_FORM_MAP) CAIRN_END_LOCAL

/// The same four, for a header.
#define CAIRN_SHARED_STRUCT(home, T, ...) \
    CAIRN_STRUCT_TYPEDEF(T, __VA_ARGS__)  \
    CAIRN_AT_HOME(home, CAIRN_STRUCT_TABLE, T, __VA_ARGS__) CAIRN_END_SHARED(T)

#define CAIRN_SHARED_ENUM(home, T, ...) \
    CAIRN_ENUM_TYPEDEF(T, __VA_ARGS__)  \
    CAIRN_AT_HOME(home, CAIRN_ENUM_TABLE, T, __VA_ARGS__) CAIRN_END_SHARED(T)

#define CAIRN_SHARED_LIST(home, T, Item) \
    CAIRN_LIST_TYPEDEF(T, Item)          \
    CAIRN_AT_HOME(home, CAIRN_LIST_TABLE, T, Item, CAIRN_FORM_LIST) CAIRN_END_SHARED(T)

/// It also declares the struct `T_entry`.
#define CAIRN_SHARED_MAP(home, T, Key, Value)                                                   \
    CAIRN_SHARED_STRUCT(home, T##_entry, (Key, key, "The key."), (Value, value, "The value.")); \
    CAIRN_LIST_TYPEDEF(T, T##_entry)                                                            \
    CAIRN_AT_HOME(home, CAIRN_LIST_TABLE, T, T##_entry, CAIRN_FORM_MAP) CAIRN_END_SHARED(T)

// The built-in types.

CAIRN_API const cairn_type cairn_type_of_bool;
#define cairn_type_of__Bool cairn_type_of_bool // In C17, bool is itself a macro.
CAIRN_API const cairn_type cairn_type_of_int32_t;
CAIRN_API const cairn_type cairn_type_of_uint32_t;
CAIRN_API const cairn_type cairn_type_of_int64_t;
CAIRN_API const cairn_type cairn_type_of_float;
CAIRN_API const cairn_type cairn_type_of_double;
CAIRN_API const cairn_type cairn_type_of_cairn_name;
CAIRN_API const cairn_type cairn_type_of_cairn_entity;
CAIRN_API const cairn_type cairn_type_of_cairn_color;
CAIRN_API const cairn_type cairn_type_of_cairn_vec2;
CAIRN_API const cairn_type cairn_type_of_cairn_vec3;
CAIRN_SHARED_LIST(CAIRN_BUILT_IN_TABLES, cairn_name_list, cairn_name);
CAIRN_SHARED_LIST(CAIRN_BUILT_IN_TABLES, cairn_entity_list, cairn_entity);
CAIRN_SHARED_LIST(CAIRN_BUILT_IN_TABLES, cairn_float_list, float);

#endif
