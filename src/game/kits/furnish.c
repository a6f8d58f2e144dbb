// Fits a kit's pieces to a room, and places the entities of each.
#include "game/kits/footprint.h"

enum {
    QUARTERS = 4
};

// Exact, so that walls stand on the grid to the last bit.
static const cairn_vec2 directions[QUARTERS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
static const float facings[QUARTERS] = {0, CAIRN_PI / 2, CAIRN_PI, -CAIRN_PI / 2};

static bool place_piece(const cairn_kit_entity_list* entities, cairn_vec2 origin, uint32_t turns,
                        cairn_placements* placements)
{
    for (uint32_t i = 0; i < entities->count; i++) {
        const cairn_kit_entity* entity = &entities->items[i];
        const cairn_placement placement = {
            .preset = entity->preset,
            .position = cairn_vec2_add(origin, cairn_vec2_turn(entity->position, directions[turns])),
            .facing = facings[turns],
            .scale = 1,
            .role = (cairn_placement_role)entity->role,
        };
        if (!cairn_placements_add(placements, placement)) {
            return false;
        }
    }
    return true;
}

cairn_status cairn_kit_furnish(const cairn_registry* registry, cairn_name kit, const cairn_walled_room* room,
                               uint64_t seed, cairn_placements* placements, cairn_report* report)
{
    const cairn_kit* written = cairn_registry_find(registry, CAIRN_TYPE(cairn_kit), kit);
    const cairn_kit_plan* plan = cairn_registry_find(registry, CAIRN_TYPE(cairn_kit_plan), kit);
    if (written == NULL || plan == NULL) {
        const char* name = cairn_names_find(cairn_registry_names(registry), kit);
        return cairn_report_error(report, (cairn_place){0},
                                  written == NULL ? "there is no kit named '%s'" : "the kit '%s' has faults",
                                  name != NULL ? name : "?");
    }
    cairn_wall_piece pieces[CAIRN_MAX_KIT_PIECES];
    cairn_kit_list_pieces(written, pieces);
    cairn_wall_poses poses = {.allocator = placements->allocator};
    cairn_status status = cairn_walls_fit(
        &(cairn_walls_def){
            .room = room, .pieces = pieces, .piece_count = written->pieces.count, .seed = seed},
        &poses, report);
    if (status == CAIRN_OK) {
        status = cairn_walls_fit_floor(
            &(cairn_walls_def){
                .room = room, .pieces = pieces, .piece_count = written->pieces.count, .seed = ~seed},
            &poses, report);
    }
    const uint32_t count = placements->count;
    for (uint32_t i = 0; i < poses.count && status == CAIRN_OK; i++) {
        const cairn_wall_pose* pose = &poses.items[i];
        const uint32_t turns = (pose->turns + cairn_footprint_turns(pieces[pose->piece].role)) % QUARTERS;
        if (!place_piece(&plan->pieces.items[pose->piece], pose->position, turns, placements)) {
            placements->count = count;
            status = CAIRN_OUT_OF_MEMORY;
        }
    }
    cairn_wall_poses_free(&poses);
    return status;
}
