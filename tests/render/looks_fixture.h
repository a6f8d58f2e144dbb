// Content loaded from YAML, as a game's are.
#ifndef TESTS_RENDER_LOOKS_FIXTURE_H
#define TESTS_RENDER_LOOKS_FIXTURE_H

#include <cairn/core/registry.h>
#include <cairn/systems/looks.h>

/// Fails the test if the text has a fault. The caller destroys the registry.
cairn_registry* load_looks(const char* text);

const cairn_model* find_model(const cairn_registry* registry, const char* name);

#endif
