// The version of these headers, and of the library that is linked.
//
// Threads: any number at once.
#ifndef CAIRN_BASE_VERSION_H
#define CAIRN_BASE_VERSION_H

#include <cairn/base/config.h>

#define CAIRN_VERSION_MAJOR 1
#define CAIRN_VERSION_MINOR 0
#define CAIRN_VERSION_PATCH 0

typedef struct cairn_version {
    uint32_t major;
    uint32_t minor;
    uint32_t patch;
} cairn_version;

/// The library's version. Its major and minor must be those of the headers that the caller was built with.
CAIRN_API cairn_version cairn_linked_version(void);

#endif
