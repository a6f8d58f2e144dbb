// Private: no part of the interface, and any release may change it.
//
// The parts that the macros of declare.h are made of.
#ifndef CAIRN_BASE_PRIVATE_TABLES_H
#define CAIRN_BASE_PRIVATE_TABLES_H

#include <cairn/base/private/preprocessor.h>
#include <cairn/base/reflect.h>

#ifdef __cplusplus
#define CAIRN_STATIC_ASSERT static_assert
#else
#define CAIRN_STATIC_ASSERT _Static_assert
#endif

// Takes the semicolon that follows a macro.
#define CAIRN_END_LOCAL CAIRN_STATIC_ASSERT(true, "")

#define CAIRN_LOCAL static CAIRN_MAYBE_UNUSED

// Defines a table only in its home. clang refuses a visibility that first appears after the definition.
#define CAIRN_AT_HOME(home, table, ...) \
    CAIRN_PP_PICK(home, table, CAIRN_PP_NOTHING)(CAIRN_VISIBLE, __VA_ARGS__)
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
    CAIRN_STATIC_ASSERT(sizeof(T) == sizeof(uint32_t), "a reflected enum takes 32 bits");               \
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

#endif
