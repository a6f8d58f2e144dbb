#include "game/halls/checks.h"
#include "systems/places/companions.h"

#include <inttypes.h>

static void check_changes(const cairn_check* check, const cairn_halls_settings* settings)
{
    for (uint32_t i = 0; i < settings->from_depth.count; i++) {
        const cairn_halls_change_map_entry* change = &settings->from_depth.items[i];
        if (change->key < 1) {
            cairn_check_error(check, change, "floors count from 1, so there is none at depth %" PRId64,
                              change->key);
        } else if (change->key > (int64_t)settings->floors) {
            cairn_check_warning(check, change,
                                "this changes nothing, as the level's last floor is at depth %u",
                                settings->floors);
        }
    }
}

// A floor could not be finished without what its plan calls for.
static void check_locks(const cairn_check* check, const cairn_halls_settings* settings, cairn_name name)
{
    const cairn_plan* plan = cairn_registry_find(check->registry, CAIRN_TYPE(cairn_plan), name);
    if (plan == NULL ||
        (!cairn_name_is_empty(settings->key) && !cairn_name_is_empty(settings->locked_door))) {
        return;
    }
    for (uint32_t i = 0; i < plan->nodes.count; i++) {
        if (!cairn_name_is_empty(plan->nodes.items[i].value.key_in)) {
            cairn_check_error(check, settings,
                              "node '%s' is locked, so the level needs 'locked_door' and 'key'",
                              cairn_registry_spell(check->registry, plan->nodes.items[i].key));
            return;
        }
    }
}

// Unless it can be worked or has a sensor, nothing tells a door that anyone has come.
void cairn_halls_check_door(const cairn_check* check, const cairn_name* door, bool has_key)
{
    const cairn_plot plot = cairn_plot_of(check->registry, *door);
    const char* name = cairn_registry_spell(check->registry, *door);
    if (!cairn_plot_is_point(&plot) && !cairn_preset_has(check->registry, *door, "fixture") &&
        !cairn_preset_has(check->registry, *door, "sensor")) {
        cairn_check_warning(
            check, door,
            "'%s' is an obstacle with no sensor or fixture to open it, so it blocks its doorways", name);
    }
    if (!has_key && cairn_preset_has(check->registry, *door, "lock")) {
        cairn_check_warning(
            check, door, "'%s' has a lock, but no key is placed for it; only a 'locked_door' gets one", name);
    }
}

static void check_key(const cairn_check* check, const cairn_halls_settings* settings)
{
    const cairn_plot key = cairn_plot_of(check->registry, settings->key);
    if (!cairn_plot_is_point(&key)) {
        cairn_check_error(check, &settings->key, "a key cannot be an obstacle, as it might block the way");
    } else if (!cairn_name_is_empty(settings->key) &&
               cairn_preset_has(check->registry, settings->locked_door, "lock") &&
               !cairn_preset_has(check->registry, settings->key, "key")) {
        cairn_check_error(check, &settings->key, "'%s' lacks the system 'key', so it opens no lock",
                          cairn_registry_spell(check->registry, settings->key));
    }
}

cairn_status cairn_halls_check_level(const cairn_check* check, const cairn_halls_settings* settings)
{
    if (cairn_name_is_empty(settings->kit)) {
        cairn_check_error(check, settings, "a level of rooms needs a 'kit' for its walls");
    }
    if (settings->floors > 1 && cairn_name_is_empty(settings->stairs_down)) {
        cairn_check_error(check, &settings->floors, "a level of %u floors needs 'stairs_down'",
                          settings->floors);
    }
    const cairn_name* const placed[] = {&settings->stairs_up, &settings->stairs_down, &settings->goal,
                                        &settings->door,      &settings->locked_door, &settings->key};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(placed); i++) {
        cairn_check_placeable(check, placed[i]);
    }
    check_key(check, settings);
    cairn_halls_check_door(check, &settings->door, false);
    cairn_halls_check_door(check, &settings->locked_door, true);
    check_changes(check, settings);
    check_locks(check, settings, settings->plan);
    for (uint32_t i = 0; i < settings->from_depth.count; i++) {
        check_locks(check, settings, settings->from_depth.items[i].value.plan);
    }
    cairn_halls_check_scatter(check, &settings->passages);
    return CAIRN_OK;
}
