#include "base/suggest.h"
#include "systems/items/item.h"

void cairn_check_slot(const cairn_check* check, const cairn_name* name)
{
    if (cairn_registry_find_slot(check->registry, *name) != NULL) {
        return;
    }
    cairn_suggestion suggestion = {.typed = cairn_registry_spell(check->registry, *name)};
    const cairn_system_def* system = NULL;
    for (uint32_t i = 0; (system = cairn_registry_system_at(check->registry, i)) != NULL; i++) {
        for (const cairn_slot_def* slot = system->slots; slot != NULL && slot->name != NULL; slot++) {
            cairn_suggestion_offer(&suggestion, slot->name);
        }
    }
    cairn_check_error(check, name, "no system has a slot named '%s'%s", suggestion.typed,
                      cairn_suggestion_hint(&suggestion).text);
}

cairn_status cairn_check_item(const cairn_check* check)
{
    const cairn_preset_system* found =
        cairn_preset_find_system(check->value, cairn_name_of(cairn_item_system.name));
    if (found == NULL) {
        return CAIRN_OK;
    }
    const cairn_item_settings* settings = found->settings;
    for (uint32_t i = 0; i < settings->slots.count; i++) {
        cairn_check_slot(check, &settings->slots.items[i]);
    }
    if (settings->count > settings->stack) {
        cairn_check_error(check, &settings->count, "it starts as %u, but its `stack` holds at most %u",
                          settings->count, settings->stack);
    }
    return CAIRN_OK;
}
