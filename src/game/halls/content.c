#include "game/halls/checks.h"

cairn_status cairn_halls_add_content(cairn_content* content, cairn_report* report)
{
    static const cairn_kind_def kinds[] = {
        {.key = "rooms",
         .noun = "room",
         .help = "A room or a corridor: its shape, its doors and what stands in it.",
         .type = CAIRN_TYPE(cairn_room),
         .check = cairn_halls_check_room,
         .derive = cairn_halls_walk_routes},
        {.key = "floor_plans",
         .noun = "floor plan",
         .help = "A graph that says how a floor's rooms follow one another.",
         .type = CAIRN_TYPE(cairn_plan),
         .check = cairn_halls_check_plan},
        {.key = "populations",
         .noun = "population",
         .help = "Who lives in which rooms, at which depths.",
         .type = CAIRN_TYPE(cairn_population),
         .check = cairn_halls_check_population},
    };
    cairn_status status = CAIRN_OK;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(kinds) && status == CAIRN_OK; i++) {
        status = cairn_content_add_kind(content, &kinds[i], report);
    }
    return status;
}
