#include "game/level/presets.h"

static const cairn_preset_system* find_system(const cairn_registry* registry, cairn_name preset,
                                              const char* system)
{
    const cairn_preset* found = cairn_registry_find_preset(registry, preset);
    return found != NULL ? cairn_preset_find_system(found, cairn_name_of(system)) : NULL;
}

bool cairn_preset_has(const cairn_registry* registry, cairn_name preset, const char* system)
{
    return find_system(registry, preset, system) != NULL;
}

float cairn_preset_number(const cairn_registry* registry, cairn_name preset, const char* system,
                          const char* setting)
{
    const cairn_preset_system* entry = find_system(registry, preset, system);
    const cairn_field* field = entry != NULL ? cairn_type_find_field(entry->system->settings, setting) : NULL;
    return field != NULL
               ? (float)cairn_value_get_number(field->type, (const char*)entry->settings + field->offset)
               : 0.0F;
}

cairn_name cairn_preset_word(const cairn_registry* registry, cairn_name preset, const char* system,
                             const char* setting)
{
    const cairn_preset_system* entry = find_system(registry, preset, system);
    const cairn_field* field = entry != NULL ? cairn_type_find_field(entry->system->settings, setting) : NULL;
    const void* word = field != NULL ? (const char*)entry->settings + field->offset : NULL;
    return word != NULL ? *(const cairn_name*)word : (cairn_name){0};
}
