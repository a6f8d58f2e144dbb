#include "systems/places/companions.h"

#include "systems/standard.h"

static bool has(const cairn_preset* preset, const cairn_system_def* system)
{
    return cairn_preset_find_system(preset, cairn_name_of(system->name)) != NULL;
}

void cairn_check_sensed(const cairn_check* check, const void* part, const char* noun)
{
    if (has(check->value, &cairn_place_system) && !has(check->value, &cairn_sensor_system)) {
        cairn_check_warning(check, part, "this %s does nothing without the system 'sensor'", noun);
    }
}

void cairn_check_placeable(const cairn_check* check, const cairn_name* preset)
{
    const cairn_preset* found = cairn_registry_find_preset(check->registry, *preset);
    if (found != NULL && !has(found, &cairn_place_system)) {
        cairn_check_warning(check, preset, "the preset '%s' lacks the system 'place', so it will be nowhere",
                            cairn_registry_spell(check->registry, *preset));
    }
}
