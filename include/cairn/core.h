// The system stack: entities, systems, events, slots, grants, resources and the trace.
//
//   system.h    declaring events, systems and resources
//   self.h      what a system, or the host, can do while the world runs
//   registry.h  the types, presets and definitions that worlds are made from
//   world.h     making, stepping and inspecting a world
//   trace.h     a record of what each system did to each event
#ifndef CAIRN_CORE_H
#define CAIRN_CORE_H

#include <cairn/core/registry.h>
#include <cairn/core/self.h>
#include <cairn/core/system.h>
#include <cairn/core/trace.h>
#include <cairn/core/world.h>

#endif
