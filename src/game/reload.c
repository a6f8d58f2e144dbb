// Hot reload. The world is saved to memory and loaded under the new content, so whatever a save survives
// (new fields, renames, changed presets) a running game survives too, and a failure touches nothing.
#include "core/shortage.h"
#include "game/arena.h"
#include "game/run.h"

// An edit to a preset changes its entities' fingerprints, or drops the entities, though nothing happened to
// them. The two records have the same natives.
static void keep_natives_unchanged(cairn_land old, const cairn_cell_record* before, cairn_land fresh,
                                   cairn_cell_record* after)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < after->natives.count; i++) {
        cairn_native native = after->natives.items[i];
        if (cairn_has_native_changed(old, &before->natives.items[i])) {
            native.fingerprint = cairn_has_native_changed(fresh, &native) ? native.fingerprint : 0;
        } else if (cairn_world_is_stowed(fresh.world, native.entity)) {
            native.fingerprint = (int64_t)cairn_world_fingerprint(fresh.world, native.entity);
        } else if (cairn_world_is_alive(fresh.world, native.entity)) {
            cairn_note_native(fresh, &native);
        } else {
            continue;
        }
        after->natives.items[kept++] = native;
    }
    after->natives.count = kept;
}

static bool is_same_route(const cairn_placed_route* a, const cairn_placed_route* b)
{
    if (a->written == NULL || b->written == NULL) {
        return a->written == b->written;
    }
    return a->first == b->first && cairn_value_equals(CAIRN_TYPE(cairn_route), a->written, b->written);
}

static bool is_same_placement(const cairn_placement* a, const cairn_placement* b)
{
    return cairn_name_equals(a->preset, b->preset) && cairn_name_equals(a->label, b->label) &&
           a->position.x == b->position.x && a->position.y == b->position.y && a->facing == b->facing &&
           a->scale == b->scale && is_same_route(&a->route, &b->route);
}

static bool is_laid_out_alike(cairn_land old, cairn_land fresh)
{
    const cairn_cell_record_list* cells = &cairn_ledger_of(old)->cells;
    bool is_alike = true;
    for (uint32_t i = 0; i < cells->count && is_alike; i++) {
        const cairn_cell cell = {cells->items[i].x, cells->items[i].y};
        const cairn_placements* before = cairn_site_furnish(old.site, cell);
        const cairn_placements* after = cairn_site_furnish(fresh.site, cell);
        if (before == NULL || after == NULL) {
            cairn_complain_of_memory(cairn_host(fresh.world), "to compare the level with its old self");
            return true;
        }
        is_alike = before->count == after->count;
        for (uint32_t k = 0; is_alike && k < after->count; k++) {
            is_alike = is_same_placement(&before->items[k], &after->items[k]);
        }
    }
    return is_alike;
}

// An edit to the tiles or the rooms shows at once: the level is unloaded, and loaded from the new content.
static void follow_the_level(cairn_game* game, cairn_game* carried)
{
    if (game->site.stamp != carried->site.stamp) {
        return;
    }
    if (game->site.light != carried->site.light) {
        cairn_game_light_level(carried);
    }
    const cairn_land old = cairn_land_of(game);
    const cairn_land fresh = cairn_land_of(carried);
    for (uint32_t i = 0; i < cairn_ledger_of(fresh)->cells.count; i++) {
        keep_natives_unchanged(old, &cairn_ledger_of(old)->cells.items[i], fresh,
                               &cairn_ledger_of(fresh)->cells.items[i]);
    }
    if (!is_laid_out_alike(old, fresh)) {
        const cairn_entity player = cairn_game_body(carried);
        const cairn_locate_query here = cairn_game_locate(carried, player);
        const bool may_stay = here.found && cairn_site_has_ground(&carried->site, here.position);
        cairn_stream_out(fresh, player);
        cairn_game_arrive(carried, player,
                          may_stay ? (cairn_pose){here.position, here.facing, 1} : carried->site.start);
    }
}

static cairn_status carry_over(cairn_game* game, const cairn_library* old, const cairn_library* fresh,
                               cairn_game** carried, cairn_report* report)
{
    const cairn_save_options old_options = cairn_library_save_options(old);
    cairn_save_options options = cairn_library_save_options(fresh);
    options.drop_missing = true;
    cairn_world_def def = game->def;
    def.registry = fresh->registry;

    cairn_save_data data = {0};
    cairn_status status = cairn_save_to_memory(game->world, &old_options, &data, report);
    const bool is_arena = cairn_name_is_empty(cairn_run_of(game)->level);
    status = status == CAIRN_OK
                 ? cairn_game_restore(&def, &options, data.bytes, data.size, is_arena, carried, report)
                 : status;
    cairn_save_data_free(&data);
    if (status == CAIRN_OK && !cairn_entity_is_null(cairn_game_body(game)) &&
        cairn_entity_is_null(cairn_game_body(*carried))) {
        return cairn_report_error(report, (cairn_place){0},
                                  "this change would leave the game without a player");
    }
    if (status == CAIRN_OK) {
        follow_the_level(game, *carried);
        status = cairn_world_has_lacked_memory((*carried)->world) ? CAIRN_OUT_OF_MEMORY : CAIRN_OK;
    }
    return status;
}

cairn_status cairn_game_carry_over(cairn_game* game, const cairn_library* old, const cairn_library* fresh,
                                   cairn_report* report)
{
    cairn_game* carried = NULL;
    const cairn_status status = carry_over(game, old, fresh, &carried, report);
    if (status == CAIRN_OK) {
        const cairn_game old_game = *game;
        *game = *carried;
        *carried = old_game;
    }
    cairn_game_destroy(carried);
    return status;
}

cairn_status cairn_game_reload(cairn_game* game, cairn_library* library, cairn_report* report)
{
    cairn_library fresh;
    cairn_status status = cairn_library_load(&library->def, &fresh, report);
    library->private_.stamp = fresh.private_.stamp;
    status = status == CAIRN_OK ? cairn_game_carry_over(game, library, &fresh, report) : status;
    if (status == CAIRN_OK) {
        const cairn_library old_library = *library;
        *library = fresh;
        fresh = old_library;
    }
    cairn_library_free(&fresh);
    return status;
}
