// Makes floors of a level of rooms: one to show, or many to report on.
#include "cli/gen/floors/floor.h"
#include "cli/gen/seeds/seeds.h"

static const cli_gen_topic templates = {"rooms", "Room", "count", false};
static const cli_gen_topic spawners = {"spawners", "Spawner", "count", false};
static const cli_gen_topic setbacks = {"stuck_nodes", "Node that ended most attempts", "floors", false};
static const cli_gen_topic* const topics[] = {&templates, &spawners, &setbacks, NULL};

static cairn_status generate(const cli_gen_halls* halls, uint64_t seed, cairn_halls_floor* floor,
                             cairn_report* report)
{
    return cairn_halls_generate((cairn_allocator){0}, halls->registry, cairn_name_of(halls->name), seed,
                                halls->request->depth, floor, report);
}

// A floor that failed has these too.
static void tally_effort(cli_gen_tally* tally, const cli_gen_halls* halls, const cairn_halls_floor* floor)
{
    if (tally->detail.length == 0) {
        cairn_text_format(&tally->detail, "floor %u", halls->request->depth);
    }
    cli_gen_tally_figure(tally, "attempts", "Attempts", floor->layout.effort.attempts);
    cli_gen_tally_figure(tally, "backtracks", "Rooms taken up again", floor->layout.effort.backtracks);
    if (floor->stuck_node != NULL) {
        cli_gen_tally_use(tally, &setbacks, floor->stuck_node, 1);
    }
}

static void tally_floor(cli_gen_tally* tally, const cli_gen_halls* halls, const cairn_halls_floor* floor)
{
    const cairn_floor* layout = &floor->layout;
    for (uint32_t i = 0; i < floor->template_count; i++) {
        cli_gen_tally_use(tally, &templates, floor->templates[i], 0);
    }
    for (uint32_t i = 0; i < layout->room_count; i++) {
        cli_gen_tally_use(tally, &templates, floor->rooms[i].name, 1);
    }
    uint32_t population = 0;
    for (uint32_t i = 0; i < floor->placements.count; i++) {
        const cairn_placement* thing = &floor->placements.items[i];
        if (thing->role == CAIRN_PLACED_SPAWNER) {
            cli_gen_tally_use(tally, &spawners,
                              cairn_registry_find_preset(halls->registry, thing->preset)->name, 1);
            population++;
        }
    }
    uint32_t area = 0;
    for (uint32_t i = 0; i < layout->row_count; i++) {
        area += (uint32_t)__builtin_popcountll(layout->rows[i]);
    }
    cli_gen_tally_figure(tally, "rooms", "Rooms", layout->room_count);
    cli_gen_tally_figure(tally, "loops", "Loops", layout->door_count + 1 - layout->room_count);
    cli_gen_tally_figure(tally, "locks", "Locks, each with its key", layout->key_count);
    cli_gen_tally_figure(tally, "way", "Doors from the start to the exit",
                         layout->rooms[layout->exit].distance);
    cli_gen_tally_figure(tally, "area", "Floor area, in square metres", area);
    cli_gen_tally_figure(tally, "density", "Density: rooms' share of the box round them",
                         area / ((double)layout->width * layout->height));
    cli_gen_tally_figure(tally, "spawners", "Spawners", population);
}

static cairn_status try_seed(const void* halls, cli_gen_tally* tally, cairn_report* report)
{
    tally->topics = topics;
    cairn_halls_floor floor = {0};
    const cairn_status status = generate(halls, tally->seed, &floor, report);
    if (status == CAIRN_OK) {
        tally_floor(tally, halls, &floor);
    }
    tally_effort(tally, halls, &floor);
    cairn_halls_floor_free(&floor);
    return status;
}

cli_exit cli_gen_run_halls(const cli_gen_request* request, const cli_game* game,
                           const cairn_definition* level)
{
    const cli_gen_halls halls = {request, level->id, game->library.registry};
    if (request->seed_count > 0) {
        return cli_gen_report_on_seeds(request, halls.name, try_seed, &halls);
    }
    cairn_report report = {0};
    cairn_halls_floor floor = {0};
    cairn_status status = generate(&halls, request->seed, &floor, &report);
    if (status == CAIRN_OK && request->png != NULL) {
        status = cli_gen_write_floor_map(&halls, &floor, &report);
    }
    cli_exit result = cli_finish(status, &report);
    if (result == CLI_EXIT_SUCCESS && request->wants_json) {
        result = cli_print_json(cli_gen_floor_json(&floor));
    } else if (result == CLI_EXIT_SUCCESS) {
        cli_gen_tally tally = cli_gen_tally_begin(halls.name, request->seed, 1);
        tally_floor(&tally, &halls, &floor);
        tally_effort(&tally, &halls, &floor);
        result = cli_gen_tally_end(&tally, false);
    }
    cairn_halls_floor_free(&floor);
    return result;
}
