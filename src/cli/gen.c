// `cairn gen`: generates a world from a level or a Tiled set, and writes it out.
#include "cli/gen.h"

#include <inttypes.h>
#include <string.h>

#define DEFAULT_SEED 1U
#define DEFAULT_TILESET_SIDE 32U

typedef struct gen_request {
    const cli_call* call;
    uint64_t seed;
    uint32_t width; // 0 if no size was given.
    uint32_t height;
    float bias;
    const char* png;
    const char* tmx;
} gen_request;

static cli_exit write_world(const gen_request* request, const gen_world* world, cairn_report* report)
{
    cairn_status status = CAIRN_OK;
    if (request->png != NULL) {
        status = gen_write_png(world, request->png, report);
    }
    if (request->tmx != NULL && status == CAIRN_OK) {
        status = gen_write_tmx(world, request->tmx, report);
    }
    if (cli_finish(status, report) != CLI_EXIT_SUCCESS) {
        return CLI_EXIT_FAILURE;
    }
    if (cli_has(request->call, "json")) {
        return gen_print_json(world);
    }
    gen_print_summary(world);
    return CLI_EXIT_SUCCESS;
}

static cli_exit generate_level(const gen_request* request, const cli_game* game, const char* name)
{
    const cairn_definition* level = cli_find_definition(game, "levels", name);
    if (level == NULL) {
        return CLI_EXIT_FAILURE;
    }
    cairn_report report = {0};
    if (level->is_abstract) {
        return cli_finish(cairn_report_error(&report, level->place, "level '%s' is abstract", name), &report);
    }
    const cairn_forest_def def = {.level = cairn_name_of(level->id),
                                  .seed = request->seed,
                                  .width = request->width,
                                  .height = request->height,
                                  .has_bias = cli_has(request->call, "bias"),
                                  .bias = request->bias,
                                  .content = game->library.content};
    cairn_forest* forest = NULL;
    cairn_status status =
        cairn_forest_create((cairn_allocator){0}, game->library.registry, &def, &forest, &report);
    if (status != CAIRN_OK) {
        return cli_finish(status, &report);
    }
    uint32_t ids[CAIRN_MAX_ORIENTED_TILES];
    for (uint32_t i = 0; i < CAIRN_MAX_ORIENTED_TILES; i++) {
        ids[i] = i;
    }
    const cairn_forest_info* info = cairn_forest_describe(forest);
    gen_world world = {.set = info->set,
                       .width = info->is_bounded ? info->walkable.width : (int32_t)DEFAULT_TILESET_SIDE,
                       .height = info->is_bounded ? info->walkable.height : (int32_t)DEFAULT_TILESET_SIDE,
                       .seed = request->seed,
                       .ids = ids,
                       .level = info};
    status = cairn_tiler_create((cairn_allocator){0}, info->set, (uint32_t)world.width,
                                (uint32_t)world.height, &world.tiler);
    if (status == CAIRN_OK) {
        cairn_tiler_start(world.tiler, request->seed, info->bias);
        if (cairn_tiler_finish(world.tiler) != CAIRN_TILING_COMPLETE) {
            status = cairn_report_error(&report, level->place, "level '%s' cannot be filled", name);
        }
    }
    const cli_exit result =
        status == CAIRN_OK ? write_world(request, &world, &report) : cli_finish(status, &report);
    cairn_tiler_destroy(world.tiler);
    cairn_forest_destroy(forest);
    return result;
}

typedef struct color_namer {
    const cairn_wang_set* set;
    cairn_text* text;
} color_namer;

static const char* name_color(const void* context, uint16_t mark)
{
    const color_namer* namer = context;
    const char* name = mark > 0 ? namer->set->colors[mark - 1].name : "none";
    cairn_text_truncate(namer->text, 0);
    cairn_text_format(namer->text, "%u", mark);
    if (name[0] != '\0') {
        cairn_text_format(namer->text, " (%s)", name);
    }
    return cairn_text_string(namer->text);
}

static cairn_status report_no_world(const gen_world* world, cairn_report* report)
{
    bool leaves_some_out = false;
    for (uint32_t i = 0; i < cairn_tile_set_count(world->set); i++) {
        leaves_some_out = leaves_some_out || cairn_tile_set_get(world->set, i)->weight <= 0;
    }
    cairn_text subject = {0};
    cairn_text word = {0};
    cairn_text_format(&subject, "Wang set '%s'%s", world->wang_set->name,
                      leaves_some_out ? ", without its tiles of probability 0" : "");
    const color_namer namer = {world->wang_set, &word};
    cairn_tiler_report(world->tiler, cairn_text_string(&subject), name_color, &namer, world->wang_set->place,
                       report);
    cairn_text_free(&subject);
    cairn_text_free(&word);
    return CAIRN_BAD_INPUT;
}

static void add_remarks(const gen_request* request, const gen_world* world, cairn_report* report)
{
    if (world->tileset->set_count > 1 && !cli_has(request->call, "set")) {
        cairn_report_add(report, CAIRN_NOTE, world->wang_set->place,
                         "using '%s', the first of %u sets; --set chooses another", world->wang_set->name,
                         world->tileset->set_count);
    }
    bool densities_differ = false;
    for (uint32_t i = 1; i < cairn_tile_set_count(world->set); i++) {
        densities_differ = densities_differ || cairn_tile_set_get(world->set, i)->density !=
                                                   cairn_tile_set_get(world->set, 0)->density;
    }
    if (request->bias != 0.0F && !densities_differ) {
        cairn_report_add(report, CAIRN_WARNING, world->wang_set->place,
                         "--bias changes nothing until some tiles have a number property named 'density'");
    }
}

static cli_exit generate_wang_set(const gen_request* request, const cairn_tileset* tileset,
                                  cairn_report* report)
{
    const uint32_t width = request->width != 0 ? request->width : DEFAULT_TILESET_SIDE;
    const uint32_t height = request->width != 0 ? request->height : DEFAULT_TILESET_SIDE;
    uint32_t ids[CAIRN_MAX_ORIENTED_TILES];
    gen_world world = {.width = (int32_t)width,
                       .height = (int32_t)height,
                       .seed = request->seed,
                       .ids = ids,
                       .tileset = tileset};
    world.wang_set = cairn_tileset_find_set(tileset, cli_text(request->call, "set", NULL), report);
    if (world.wang_set == NULL) {
        return cli_finish(CAIRN_BAD_INPUT, report);
    }
    cairn_tile_set* set = NULL;
    cairn_status status = cairn_wang_set_build(tileset, world.wang_set, ids, &set, report);
    world.set = set;
    if (status == CAIRN_OK) {
        add_remarks(request, &world, report);
        status = cairn_tiler_create((cairn_allocator){0}, set, width, height, &world.tiler);
    }
    if (status == CAIRN_OK) {
        cairn_tiler_start(world.tiler, request->seed, request->bias);
        if (cairn_tiler_finish(world.tiler) != CAIRN_TILING_COMPLETE) {
            status = report_no_world(&world, report);
        }
    }
    const cli_exit result =
        status == CAIRN_OK ? write_world(request, &world, report) : cli_finish(status, report);
    cairn_tiler_destroy(world.tiler);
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

static cli_exit run_on_tileset(const gen_request* request, const char* path)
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
                                : generate_wang_set(request, tileset, &report);
    cairn_tileset_destroy(tileset);
    return result;
}

static cli_exit run_on_level(const gen_request* request, const char* name)
{
    cli_game game;
    if (!cli_load_game(request->call, &game)) {
        return CLI_EXIT_FAILURE;
    }
    const cli_exit result = generate_level(request, &game, name);
    cli_free_game(&game);
    return result;
}

static cli_exit run(const cli_call* call)
{
    const char* level = cli_operand(call, 0);
    const char* tileset = cli_text(call, "tileset", NULL);
    if ((level == NULL) == (tileset == NULL)) {
        return cli_usage_error(call, "give either a LEVEL or --tileset");
    }
    if (tileset == NULL && cli_has(call, "set")) {
        return cli_usage_error(call, "--set needs --tileset");
    }
    int64_t size[2] = {0};
    if (cli_integers(call, "size", size) && size[0] > CAIRN_MAX_TILE_CELLS / size[1]) {
        return cli_error("%" PRId64 "x%" PRId64 " is over the limit of %u cells, which is 4096x4096", size[0],
                         size[1], CAIRN_MAX_TILE_CELLS);
    }
    const gen_request request = {.call = call,
                                 .seed = cli_seed(call, "seed", DEFAULT_SEED),
                                 .width = (uint32_t)size[0],
                                 .height = (uint32_t)size[1],
                                 .bias = (float)cli_number(call, "bias", 0),
                                 .png = cli_text(call, "png", NULL),
                                 .tmx = cli_text(call, "tmx", NULL)};
    if (cli_is_same_file(request.png, request.tmx)) {
        return cli_usage_error(call, "--png and --tmx name the same file");
    }
    return tileset != NULL ? run_on_tileset(&request, tileset) : run_on_level(&request, level);
}

const cli_command cli_gen_command = {
    .name = "gen",
    .summary = "Generates a world of tiles, from a level or a Tiled tileset.",
    .usage = "[LEVEL]",
    .details = "The world is filled ring by ring from its centre. x grows east, y south.",
    .example = "cairn gen forest --seed 7 --bias 0.5 --png forest.png\n"
               "cairn gen --tileset desert.tsx --size 64x64 --tmx desert.tmx",
    .most_operands = 1,
    .reads_content = true,
    .options =
        CLI_OPTIONS({"tileset", CLI_TEXT, "F.tsx", .help = "A Tiled tileset to use in place of a level."},
                    {"set", CLI_TEXT, "NAME", .help = "Which of its Wang sets. By default, the first."},
                    {"seed", CLI_SEED, "N", .help = "The same seed gives the same world. By default, 1."},
                    {"size", CLI_INTEGERS, "WxH", "In tiles. By default the level's, or 32x32.",
                     CAIRN_AT_LEAST(1), .separator = "x", .count = 2},
                    {"bias", CLI_NUMBER, "B", "From -1, sparse, to 1, dense. By default the level's, or 0.",
                     CAIRN_RANGE(-1, 1)},
                    {"json", CLI_FLAG, .help = "Print each cell, in the order placed."},
                    {"png", CLI_TEXT, "F.png", .help = "Write a picture."},
                    {"tmx", CLI_TEXT, "F.tmx", .help = "Write a map that Tiled opens."}),
    .run = run,
};
