#include "content/source.h"
#include "game/halls/checks.h"
#include "game/halls/pieces.h"
#include "systems/places/companions.h"

static bool check_furniture(const cairn_check* check, const cairn_furniture* furniture)
{
    const cairn_room* room = check->value;
    cairn_check_placeable(check, &furniture->preset);
    cairn_check_route_given(check, &room->routes, &furniture->route, furniture->preset);
    if ((furniture->repeat.x > 1.0F && furniture->step.x == 0.0F) ||
        (furniture->repeat.y > 1.0F && furniture->step.y == 0.0F)) {
        cairn_check_error(check, &furniture->repeat,
                          "these would all stand in one place; give them a 'step'");
        return false;
    }
    return cairn_halls_check_whole(check, "repeat", &furniture->repeat);
}

static bool check_fields(const cairn_check* check)
{
    const cairn_room* room = check->value;
    cairn_halls_check_depths(check, room->from_depth, &room->to_depth);
    cairn_halls_check_scatter(check, &room->scatter);
    cairn_check_routes(check, &room->routes);
    bool is_sound = true;
    for (uint32_t i = 0; i < room->tags.count; i++) {
        if (cairn_name_is_empty(room->tags.items[i])) {
            cairn_check_error(check, &room->tags.items[i], "a tag cannot be empty");
        }
    }
    uint64_t things = (uint64_t)room->key_spots.count + room->population_spots.count;
    for (uint32_t i = 0; i < room->furniture.count; i++) {
        is_sound = check_furniture(check, &room->furniture.items[i].value) && is_sound;
        things += cairn_furniture_count(&room->furniture.items[i].value);
    }
    if (things > CAIRN_MAX_THINGS_IN_A_ROOM) {
        cairn_check_error(check, NULL,
                          "room '%s' has more than the limit of %u spots and pieces of furniture", check->id,
                          CAIRN_MAX_THINGS_IN_A_ROOM);
        return false;
    }
    return is_sound;
}

// The floor generator's own rules for an outline.
static cairn_status check_template(const cairn_check* check, const cairn_room_outline* outline)
{
    const cairn_room* room = check->value;
    const cairn_named_value named = {cairn_name_of(check->id), check->id, room};
    const void* part = cairn_name_is_empty(room->shape) ? (const void*)&room->size : &room->shape;
    cairn_arena arena = {.allocator = check->allocator};
    cairn_report report = {.allocator = check->allocator};
    cairn_room_template template;
    cairn_status status = cairn_outline_to_template(&arena, check->registry, &named, outline, &template)
                              ? cairn_room_template_check(&template, &report)
                              : CAIRN_OUT_OF_MEMORY;
    for (uint32_t i = 0; i < report.count; i++) {
        cairn_check_error(check, part, "%s", report.messages[i].text);
    }
    status = status != CAIRN_OK && report.count == 0 ? CAIRN_OUT_OF_MEMORY : status;
    cairn_report_free(&report);
    cairn_arena_free(&arena);
    return status;
}

cairn_status cairn_halls_check_room(const cairn_check* check)
{
    const bool has_sound_fields = check_fields(check);
    cairn_halls_check_door(check, &((const cairn_room*)check->value)->door, false);
    cairn_room_outline outline;
    if (!cairn_outline_read(check->registry, check->value, check, &outline)) {
        return CAIRN_OK;
    }
    const cairn_status status = check_template(check, &outline);
    if (status == CAIRN_OUT_OF_MEMORY) {
        return status;
    }
    return status == CAIRN_OK && has_sound_fields && cairn_check_wants_trials(check)
               ? cairn_halls_check_ways(check, &outline)
               : CAIRN_OK;
}
