// The names that are kept for later releases, so that what those add cannot clash with a game's own.
#ifndef CAIRN_SRC_CONTENT_RESERVED_H
#define CAIRN_SRC_CONTENT_RESERVED_H

#include <cairn/base/config.h>

#include <string.h>

#define CAIRN_RESERVED_PREFIX "cairn_"

/// Follows the name in a message.
#define CAIRN_RESERVED_CAUSE \
    "begins with '" CAIRN_RESERVED_PREFIX "', which is kept for what later releases of Cairn add; rename it"

CAIRN_INLINE bool cairn_is_reserved_name(const char* name)
{
    return strncmp(name, CAIRN_RESERVED_PREFIX, strlen(CAIRN_RESERVED_PREFIX)) == 0;
}

#endif
