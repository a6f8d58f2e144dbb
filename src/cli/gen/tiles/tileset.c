// Reads a Tiled tileset, and makes one of its Wang sets a source of worlds.
#include "cli/gen/tiles/world.h"

static void add_remarks(const cli_gen_source* source, cairn_report* report)
{
    if (source->tileset->set_count > 1 && !cli_has(source->request->call, "set")) {
        cairn_report_add(report, CAIRN_NOTE, source->wang_set->place,
                         "using '%s', the first of %u sets; --set chooses another", source->name,
                         source->tileset->set_count);
    }
    bool densities_differ = false;
    for (uint32_t i = 1; i < cairn_tile_set_count(source->set); i++) {
        densities_differ = densities_differ || cairn_tile_set_at(source->set, i)->density !=
                                                   cairn_tile_set_at(source->set, 0)->density;
    }
    if (source->request->bias != 0.0F && !densities_differ) {
        cairn_report_add(report, CAIRN_WARNING, source->wang_set->place,
                         "--bias changes nothing until some tiles have a number property named 'density'");
    }
}

static cli_exit run_wang_set(const cli_gen_request* request, const cairn_tileset* tileset,
                             cairn_report* report)
{
    const cairn_wang_set* wang_set =
        cairn_tileset_find_set(tileset, cli_text(request->call, "set", NULL), report);
    uint32_t ids[CAIRN_MAX_ORIENTED_TILES];
    cairn_tile_set* set = NULL;
    const cairn_status status =
        wang_set != NULL ? cairn_wang_set_build(tileset, wang_set, ids, &set, report) : CAIRN_BAD_INPUT;
    if (status != CAIRN_OK) {
        return cli_finish(status, report);
    }
    const cli_gen_source source = {.request = request,
                                   .name = wang_set->name,
                                   .tileset = tileset,
                                   .wang_set = wang_set,
                                   .set = set,
                                   .ids = ids};
    add_remarks(&source, report);
    const cli_exit result = cli_gen_run_source(&source, report);
    cairn_tile_set_destroy(set);
    return result;
}

static bool is_part_of_tileset(const cairn_tileset* tileset, const char* path)
{
    bool found = cli_is_same_file(path, tileset->path) || cli_is_same_file(path, tileset->image.path);
    for (uint32_t i = 0; i < tileset->tile_count; i++) {
        found = found || cli_is_same_file(path, tileset->tiles[i].image.path);
    }
    return found;
}

cli_exit cli_gen_run_tileset(const cli_gen_request* request, const char* path)
{
    cairn_report report = {0};
    cairn_tileset* tileset = NULL;
    const cairn_status status = cairn_tileset_read((cairn_allocator){0}, path, &tileset, &report);
    if (status != CAIRN_OK) {
        return cli_finish(status, &report);
    }
    const char* clash = is_part_of_tileset(tileset, request->png) ? request->png : NULL;
    clash = is_part_of_tileset(tileset, request->tmx) ? request->tmx : clash;
    const cli_exit result = clash != NULL
                                ? cli_error("'%s' is part of the tileset; write to another file", clash)
                                : run_wang_set(request, tileset, &report);
    cairn_tileset_destroy(tileset);
    return result;
}
