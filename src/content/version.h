// Versions, such as 1.10 or 2.0.0-beta.2, and constraints on them, such as ">=1.2 <2".
#ifndef CAIRN_SRC_CONTENT_VERSION_H
#define CAIRN_SRC_CONTENT_VERSION_H

#include <cairn/base/config.h>

bool cairn_is_version(const char* text);
bool cairn_is_constraint(const char* text);

/// Both must be well formed.
bool cairn_version_meets(const char* version, const char* constraint);

#endif
