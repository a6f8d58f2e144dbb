// Makes one world of tiles, and writes what was asked for.
#include "cli/gen/seeds/seeds.h"
#include "cli/gen/tiles/world.h"

static cairn_status write_files(const cli_gen_world* world, cairn_report* report)
{
    const cli_gen_request* request = world->source->request;
    cairn_status status = CAIRN_OK;
    if (request->png != NULL) {
        status = world->level != NULL ? cli_gen_write_forest_map(world, report)
                                      : cli_gen_write_artwork(world, report);
    }
    if (request->tmx != NULL && status == CAIRN_OK) {
        status = cli_gen_write_tmx(world, request->tmx, report);
    }
    return status;
}

static cairn_status try_seed(const void* source, cli_gen_tally* tally, cairn_report* report)
{
    cli_gen_world world;
    const cairn_status status = cli_gen_world_make(source, tally->seed, &world, report);
    if (status == CAIRN_OK) {
        cli_gen_tally_world(tally, &world);
    }
    cli_gen_world_free(&world);
    return status;
}

cli_exit cli_gen_run_source(const cli_gen_source* source, cairn_report* report)
{
    const cli_gen_request* request = source->request;
    if (request->seed_count > 0) {
        cli_print_report(report);
        return cli_gen_report_on_seeds(request, source->name, try_seed, source);
    }
    cli_gen_world world;
    cairn_status status = cli_gen_world_make(source, request->seed, &world, report);
    status = status == CAIRN_OK ? write_files(&world, report) : status;
    cli_exit result = cli_finish(status, report);
    if (result == CLI_EXIT_SUCCESS && request->wants_json) {
        result = cli_gen_print_cells(&world);
    } else if (result == CLI_EXIT_SUCCESS) {
        cli_gen_tally tally = cli_gen_tally_begin(source->name, request->seed, 1);
        cli_gen_tally_world(&tally, &world);
        result = cli_gen_tally_end(&tally, false);
    }
    cli_gen_world_free(&world);
    return result;
}

cli_exit cli_gen_run_forest(const cli_gen_request* request, const cli_game* game,
                            const cairn_definition* level)
{
    const cli_gen_source source = {.request = request, .name = level->id, .library = &game->library};
    cairn_report report = {0};
    return cli_gen_run_source(&source, &report);
}
