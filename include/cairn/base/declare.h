// Declares a C type and its reflection in one statement, so that each field is written once.
//
//     CAIRN_STRUCT(lantern,
//                  (float, radius, "How far the light reaches.", .initial = 8, .unit = "m", CAIRN_RANGE(1,
//                  30)), (cairn_color, color, "The flame's color.", .initial_text = "#ffb45e"));
//
// A field is (type, name, help, then any members of cairn_field). Its type is one word: a built-in one from
// the end of this file, or one declared by these macros. CAIRN_TYPE(lantern) is the description.
//
// The CAIRN_SHARED_ forms are for headers. Their first argument is a word of your choice. Exactly one source
// file defines that word as 1 before it includes the header, and gets the tables.
#ifndef CAIRN_BASE_DECLARE_H
#define CAIRN_BASE_DECLARE_H

#include <cairn/base/preprocessor.h>
#include <cairn/base/reflect.h>

/// The `const cairn_type*` of a type.
#define CAIRN_TYPE(T) (&cairn_type_of_##T)

#define CAIRN_RANGE(low, high) .range = {true, (low), (high)}
#define CAIRN_AT_LEAST(low) .range = {true, (low), HUGE_VAL}

/// A struct of up to 32 fields. Group more into structs of their own.
#define CAIRN_STRUCT(T, ...)             \
    CAIRN_STRUCT_TYPEDEF(T, __VA_ARGS__) \
    CAIRN_STRUCT_TABLE(CAIRN_LOCAL, T, __VA_ARGS__) CAIRN_END_LOCAL(T)

/// An enum whose choices are (CONSTANT, "word in content"). The first is the default.
#define CAIRN_ENUM(T, ...)             \
    CAIRN_ENUM_TYPEDEF(T, __VA_ARGS__) \
    CAIRN_ENUM_TABLE(CAIRN_LOCAL, T, __VA_ARGS__) CAIRN_END_LOCAL(T)

/// A list type, with members `items` and `count`.
#define CAIRN_LIST(T, Item)     \
    CAIRN_LIST_TYPEDEF(T, Item) \
    CAIRN_LIST_TABLE(CAIRN_LOCAL, T, Item, CAIRN_FORM_LIST) CAIRN_END_LOCAL(T)

/// A map type, whose `items` are `T_entry` structs of `key` and `value`. Key is cairn_name, cairn_entity or
/// int64_t.
#define CAIRN_MAP(T, Key, Value)                                                   \
    CAIRN_STRUCT(T##_entry, (Key, key, "The key."), (Value, value, "The value.")); \
    CAIRN_LIST_TYPEDEF(T, T##_entry)                                               \
    CAIRN_LIST_TABLE(CAIRN_LOCAL, T, T##_entry, CAIRN_FORM_MAP) CAIRN_END_LOCAL(T)

#define CAIRN_SHARED_STRUCT(home, T, ...) \
    CAIRN_STRUCT_TYPEDEF(T, __VA_ARGS__)  \
    CAIRN_PP_PICK(home, CAIRN_STRUCT_TABLE, CAIRN_PP_NOTHING)(, T, __VA_ARGS__) CAIRN_END_SHARED(T)

#define CAIRN_SHARED_ENUM(home, T, ...) \
    CAIRN_ENUM_TYPEDEF(T, __VA_ARGS__)  \
    CAIRN_PP_PICK(home, CAIRN_ENUM_TABLE, CAIRN_PP_NOTHING)(, T, __VA_ARGS__) CAIRN_END_SHARED(T)

#define CAIRN_SHARED_LIST(home, T, Item) \
    CAIRN_LIST_TYPEDEF(T, Item)          \
    CAIRN_PP_PICK(home, CAIRN_LIST_TABLE, CAIRN_PP_NOTHING)(, T, Item, CAIRN_FORM_LIST) CAIRN_END_SHARED(T)

#define CAIRN_SHARED_MAP(home, T, Key, Value)                                                   \
    CAIRN_SHARED_STRUCT(home, T##_entry, (Key, key, "The key."), (Value, value, "The value.")); \
    CAIRN_LIST_TYPEDEF(T, T##_entry)                                                            \
    CAIRN_PP_PICK(home, CAIRN_LIST_TABLE, CAIRN_PP_NOTHING)                                     \
    (, T, T##_entry, CAIRN_FORM_MAP) CAIRN_END_SHARED(T)

// The parts that the macros above are made of.

#define CAIRN_LOCAL static CAIRN_MAYBE_UNUSED
#define CAIRN_END_LOCAL(T) static const cairn_type cairn_type_of_##T
#define CAIRN_END_SHARED(T) CAIRN_API const cairn_type cairn_type_of_##T

#define CAIRN_STRUCT_MEMBER(T, Type, member, ...) Type member;
#define CAIRN_STRUCT_FIELD(T, Type, member, ...) \
    {.name = #member, .type = CAIRN_TYPE(Type), .offset = offsetof(T, member), .help = __VA_ARGS__},
#define CAIRN_STRUCT_TYPEDEF(T, ...)                       \
    typedef struct T {                                     \
        CAIRN_PP_EACH(CAIRN_STRUCT_MEMBER, T, __VA_ARGS__) \
    } T;
#define CAIRN_STRUCT_TABLE(linkage, T, ...)                                                               \
    static const cairn_field cairn_fields_of_##T[] = {CAIRN_PP_EACH(CAIRN_STRUCT_FIELD, T, __VA_ARGS__)}; \
    linkage const cairn_type cairn_type_of_##T = {.name = #T,                                             \
                                                  .form = CAIRN_FORM_STRUCT,                              \
                                                  .size = sizeof(T),                                      \
                                                  .fields = cairn_fields_of_##T,                          \
                                                  .field_count = CAIRN_COUNT_OF(cairn_fields_of_##T)};

#define CAIRN_ENUM_CONSTANT(T, constant, word) constant,
#define CAIRN_ENUM_WORD(T, constant, word) word,
#define CAIRN_ENUM_TYPEDEF(T, ...)                         \
    typedef enum T {                                       \
        CAIRN_PP_EACH(CAIRN_ENUM_CONSTANT, T, __VA_ARGS__) \
    } T;
#define CAIRN_ENUM_TABLE(linkage, T, ...)                                                               \
    _Static_assert(sizeof(T) == sizeof(uint32_t), "a reflected enum takes 32 bits");                    \
    static const char* const cairn_choices_of_##T[] = {CAIRN_PP_EACH(CAIRN_ENUM_WORD, T, __VA_ARGS__)}; \
    linkage const cairn_type cairn_type_of_##T = {.name = #T,                                           \
                                                  .form = CAIRN_FORM_ENUM,                              \
                                                  .size = sizeof(T),                                    \
                                                  .choices = cairn_choices_of_##T,                      \
                                                  .choice_count = CAIRN_COUNT_OF(cairn_choices_of_##T)};

#define CAIRN_LIST_TYPEDEF(T, Item) \
    typedef struct T {              \
        Item* items;                \
        uint32_t count;             \
        uint32_t capacity;          \
    } T;
#define CAIRN_LIST_TABLE(linkage, T, Item, list_form) \
    linkage const cairn_type cairn_type_of_##T = {    \
        .name = #T, .form = (list_form), .size = sizeof(T), .item = CAIRN_TYPE(Item)};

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
