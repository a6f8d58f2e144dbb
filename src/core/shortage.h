// Faults for want of memory. Unlike a complaint, such a fault fails the load, reload or scenario that met it.
#ifndef CAIRN_SRC_CORE_SHORTAGE_H
#define CAIRN_SRC_CORE_SHORTAGE_H

#include <cairn/core/world.h>

/// `purpose` follows "there is no memory", as "for its shape" does.
void cairn_complain_of_memory(cairn_self* self, const char* purpose);

/// Whether any of its faults is for want of memory.
bool cairn_world_has_lacked_memory(const cairn_world* world);

#endif
