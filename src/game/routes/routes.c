#include "game/routes/routes.h"

#include "base/suggest.h"
#include "game/level/presets.h"
#include "systems/control/routes.h"
#include "systems/navigation/ground.h"

#include <cairn/systems.h>

#define LONGEST_CHAIN 64U // Of spawners. One that never ends is another check's to report.

cairn_walker cairn_walker_of(const cairn_registry* registry, cairn_name preset, float scale)
{
    static const char* const needs[] = {"patrol", "agent", "movement", "place"};
    cairn_walker walker = {.preset = preset};
    for (uint32_t i = 0; i < LONGEST_CHAIN && !cairn_preset_has(registry, walker.preset, "patrol"); i++) {
        const cairn_name brood = cairn_preset_word(registry, walker.preset, "spawner", "preset");
        if (cairn_name_is_empty(brood)) {
            break;
        }
        walker.spread += cairn_preset_number(registry, walker.preset, "spawner", "radius");
        walker.preset = brood;
        scale = 1.0F;
    }
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(needs) && walker.lacks == NULL; i++) {
        walker.lacks = cairn_preset_has(registry, walker.preset, needs[i]) ? NULL : needs[i];
    }
    walker.radius = cairn_preset_collider_radius(registry, walker.preset) * scale;
    return walker;
}

const cairn_route* cairn_find_route(const cairn_route_map* routes, cairn_name name)
{
    const cairn_route_map_entry* entry = cairn_map_find(routes, sizeof *entry, name.hash);
    return entry != NULL ? &entry->value : NULL;
}

cairn_placed_route cairn_give_route(const cairn_route_map* routes, cairn_name name, cairn_vec2 at)
{
    const cairn_route* route = cairn_name_is_empty(name) ? NULL : cairn_find_route(routes, name);
    if (route == NULL || !cairn_route_is_sound(route)) {
        return (cairn_placed_route){0};
    }
    return (cairn_placed_route){.written = route, .name = name, .origin = cairn_vec2_scale(at, -1.0F)};
}

cairn_placed_route cairn_orient_route(cairn_placed_route route, cairn_orientation orientation)
{
    if (route.written != NULL) {
        route.origin = cairn_orient(orientation, route.origin);
        route.orientation = orientation;
    }
    return route;
}

void cairn_check_routes(const cairn_check* check, const cairn_route_map* routes)
{
    if (routes->count > CAIRN_MAX_ROUTES) {
        cairn_check_error(check, routes, "there are %u routes here, and the limit is %u", routes->count,
                          CAIRN_MAX_ROUTES);
    }
    for (uint32_t i = 0; i < routes->count; i++) {
        cairn_check_route(check, &routes->items[i].value);
    }
}

void cairn_check_walker(const cairn_check* check, const cairn_name* name, cairn_name preset)
{
    const cairn_walker walker = cairn_walker_of(check->registry, preset, 1.0F);
    const char* given = cairn_registry_spell(check->registry, preset);
    if (walker.lacks != NULL && cairn_name_equals(walker.preset, preset)) {
        cairn_check_error(check, name, "preset '%s' needs the '%s' system to walk a route", given,
                          walker.lacks);
    } else if (walker.lacks != NULL) {
        cairn_check_error(check, name,
                          "preset '%s', which '%s' spawns, needs the '%s' system to walk a route",
                          cairn_registry_spell(check->registry, walker.preset), given, walker.lacks);
    }
}

void cairn_check_route_given(const cairn_check* check, const cairn_route_map* routes, const cairn_name* name,
                             cairn_name preset)
{
    if (cairn_name_is_empty(*name)) {
        return;
    }
    if (cairn_find_route(routes, *name) != NULL) {
        cairn_check_walker(check, name, preset);
        return;
    }
    cairn_suggestion suggestion = {.typed = cairn_registry_spell(check->registry, *name)};
    for (uint32_t i = 0; i < routes->count && i < CAIRN_MAX_ROUTES; i++) {
        cairn_suggestion_offer(&suggestion, cairn_registry_spell(check->registry, routes->items[i].key));
    }
    cairn_check_error(check, name, "there is no route '%s' in its 'routes'%s", suggestion.typed,
                      cairn_suggestion_hint(&suggestion).text);
}
