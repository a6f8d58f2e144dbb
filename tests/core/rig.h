// A small world for one test, and a diary that its systems write to.
#ifndef TESTS_CORE_RIG_H
#define TESTS_CORE_RIG_H

#include "support/test.h"

#include <cairn/core.h>

typedef struct rig {
    cairn_registry* registry;
    cairn_world_def def;
    cairn_world* world;
    cairn_self* host;
} rig;

#define SYSTEM_LIST(...) ((const cairn_system_def* const[]){__VA_ARGS__, NULL})

/// Registers the systems. Change `def` or add to the registry, and then call `rig_start`.
rig rig_prepare(const cairn_system_def* const* systems);
void rig_start(rig* bench);

/// Both at once.
#define RIG(...) rig_create(SYSTEM_LIST(__VA_ARGS__))
rig rig_create(const cairn_system_def* const* systems);

/// Fails the test if there is a fault that `assert_fault` has not taken.
void rig_destroy(rig* bench);

/// Adds a preset of one system with these settings.
void rig_add_preset(const rig* bench, const char* name, const cairn_system_def* system, const void* settings);

/// Makes and commits an entity with the systems whose names are separated by spaces.
cairn_entity rig_spawn(const rig* bench, const char* systems);

void rig_attach(const rig* bench, cairn_entity item, cairn_entity holder, const char* slot);
void rig_step(const rig* bench, int frames);
void* rig_state(const rig* bench, cairn_entity entity, const char* system);

/// Checks that there is exactly one fault, of this code and with this text in it, and clears it.
void assert_fault(const rig* bench, cairn_fault_code code, const char* text);

/// Adds "word@index " to the diary, where index is the running entity's.
void note(const cairn_self* self, const char* word);

/// Checks all that was noted since the last check.
#define assert_notes(expected) assert_string_equal(take_notes(), expected)
const char* take_notes(void);

#endif
