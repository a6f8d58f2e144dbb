// Changes to reflected values that their types allow, but that no system would make.
#ifndef TESTS_FUZZ_MUTATE_VALUE_H
#define TESTS_FUZZ_MUTATE_VALUE_H

#include <cairn/base/random.h>
#include <cairn/core/registry.h>

/// Changes one part of a value, whose lists are from `allocator`. New names are of the registry's presets.
void fuzz_mutate_value(cairn_allocator allocator, const cairn_registry* registry, const cairn_type* type,
                       void* value, cairn_random* random);

/// Gives every whole number in a value, but for a map's keys, as much of `whole` as it can hold.
void fuzz_flood_wholes(const cairn_type* type, void* value, int64_t whole);

/// The same for every fraction.
void fuzz_flood_fractions(const cairn_type* type, void* value, double fraction);

#endif
