// Declarations that the engine's files share and that a shared library does not export. Each form takes what
// the CAIRN_SHARED_ form of the same name does.
#ifndef CAIRN_SRC_BASE_INTERNAL_H
#define CAIRN_SRC_BASE_INTERNAL_H

#include <cairn/base/declare.h>

/// A function needs it only if C++ calls or defines it.
#ifdef __cplusplus
#define CAIRN_INTERNAL extern "C"
#else
#define CAIRN_INTERNAL extern
#endif

#define CAIRN_INTERNAL_END(T) CAIRN_INTERNAL const cairn_type cairn_type_of_##T

#define CAIRN_INTERNAL_STRUCT(home, T, ...) \
    CAIRN_STRUCT_TYPEDEF(T, __VA_ARGS__)    \
    CAIRN_PP_PICK(home, CAIRN_STRUCT_TABLE, CAIRN_PP_NOTHING)(, T, __VA_ARGS__) CAIRN_INTERNAL_END(T)

#define CAIRN_INTERNAL_ENUM(home, T, ...) \
    CAIRN_ENUM_TYPEDEF(T, __VA_ARGS__)    \
    CAIRN_PP_PICK(home, CAIRN_ENUM_TABLE, CAIRN_PP_NOTHING)(, T, __VA_ARGS__) CAIRN_INTERNAL_END(T)

#define CAIRN_INTERNAL_LIST(home, T, Item) \
    CAIRN_LIST_TYPEDEF(T, Item)            \
    CAIRN_PP_PICK(home, CAIRN_LIST_TABLE, CAIRN_PP_NOTHING)(, T, Item, CAIRN_FORM_LIST) CAIRN_INTERNAL_END(T)

#define CAIRN_INTERNAL_MAP(home, T, Key, Value)                                                   \
    CAIRN_INTERNAL_STRUCT(home, T##_entry, (Key, key, "The key."), (Value, value, "The value.")); \
    CAIRN_LIST_TYPEDEF(T, T##_entry)                                                              \
    CAIRN_PP_PICK(home, CAIRN_LIST_TABLE, CAIRN_PP_NOTHING)                                       \
    (, T, T##_entry, CAIRN_FORM_MAP) CAIRN_INTERNAL_END(T)

#define CAIRN_INTERNAL_EVENT(home, T, ...)                   \
    CAIRN_PP_PICK(home, CAIRN_EVENT_TABLE, CAIRN_PP_NOTHING) \
    (, T, __VA_ARGS__) CAIRN_INTERNAL const cairn_event_def cairn_event_of_##T

#endif
