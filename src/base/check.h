// Assertions for misuse by a programmer. They stay on in every build; bad input never reaches one.
#ifndef CAIRN_SRC_BASE_CHECK_H
#define CAIRN_SRC_BASE_CHECK_H

#undef NDEBUG
#include <assert.h>

#define CAIRN_ASSERT(condition) assert(condition)

#endif
