// The home of the outlines' reflection tables.
#define CAIRN_OUTLINE_TABLES 1
#include "save/outline.h"
