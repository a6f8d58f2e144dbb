// `cairn gen`: reads the options, and hands them to the generator that they are for.
#include "base/suggest.h"
#include "cli/gen/request.h"
#include "game/level/kind.h"

#include <cairn/systems/navigation.h>
#include <cairn/tiles/world.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define DEFAULT_SEED 1U
#define MOST_SEEDS 1000000
#define LONGEST_OVERLAY_NAME 64 // Bytes that are told back.

typedef struct clash {
    const char* first;
    const char* second;
    const char* reason;
} clash;

static const clash clashes[] = {
    {"size", "region", "the first makes a bounded world, and the second is a window on an endless one"},
    {"seed", "seeds", "the first makes one world, and the second reports on many"},
    {"png", "seeds", "a picture shows one world; choose it with --seed"},
    {"tmx", "seeds", "a map holds one world; choose it with --seed"},
    {"depth", "tileset", "only a level of rooms has floors"},
    {"scale", "tileset", "a tileset's picture has the size of its artwork"},
    {"overlay", "tileset", "only a level has obstacles and routes"},
};

static const char* const dependencies[][2] = {
    {"set", "tileset"}, {"scale", "png"}, {"bare", "png"}, {"overlay", "png"}};
static const char* const options_for_tiles[] = {"size", "region", "bias", "tmx"};

static cli_exit check_usage(const cli_call* call)
{
    if ((cli_operand(call, 0) != NULL) == cli_has(call, "tileset")) {
        return cli_usage_error(call, "give either a LEVEL or --tileset");
    }
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(clashes); i++) {
        if (cli_has(call, clashes[i].first) && cli_has(call, clashes[i].second)) {
            return cli_usage_error(call, "--%s and --%s do not go together: %s", clashes[i].first,
                                   clashes[i].second, clashes[i].reason);
        }
    }
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(dependencies); i++) {
        if (cli_has(call, dependencies[i][0]) && !cli_has(call, dependencies[i][1])) {
            return cli_usage_error(call, "--%s needs --%s", dependencies[i][0], dependencies[i][1]);
        }
    }
    if (cli_is_same_file(cli_text(call, "png", NULL), cli_text(call, "tmx", NULL))) {
        return cli_usage_error(call, "--png and --tmx name the same file");
    }
    return CLI_EXIT_SUCCESS;
}

static cli_exit check_cell_count(int64_t width, int64_t height)
{
    if (width > CAIRN_MAX_TILE_CELLS / height) {
        return cli_error("%" PRId64 "x%" PRId64 " is over the limit of %u cells, which is 4096x4096", width,
                         height, CAIRN_MAX_TILE_CELLS);
    }
    return CLI_EXIT_SUCCESS;
}

static cli_exit read_size(cli_gen_request* request)
{
    int64_t size[2] = {0};
    const bool is_given = cli_integers(request->call, "size", size);
    request->width = (uint32_t)size[0];
    request->height = (uint32_t)size[1];
    return is_given ? check_cell_count(size[0], size[1]) : CLI_EXIT_SUCCESS;
}

static cli_exit read_region(cli_gen_request* request)
{
    int64_t numbers[4];
    if (!cli_integers(request->call, "region", numbers)) {
        return CLI_EXIT_SUCCESS;
    }
    const int64_t* corner = numbers;
    const int64_t* size = numbers + 2;
    if (size[0] < 1 || size[1] < 1) {
        return cli_usage_error(request->call,
                               "--region is X,Y,W,H, and its width and height must be at least 1");
    }
    if (check_cell_count(size[0], size[1]) != CLI_EXIT_SUCCESS) {
        return CLI_EXIT_FAILURE;
    }
    for (uint32_t axis = 0; axis < 2; axis++) {
        if (corner[axis] < -CAIRN_MAX_TILE_COORDINATE ||
            corner[axis] > CAIRN_MAX_TILE_COORDINATE - (size[axis] - 1)) {
            return cli_error("the region passes the end of the world, where %c runs from -%d to %d",
                             "xy"[axis], CAIRN_MAX_TILE_COORDINATE, CAIRN_MAX_TILE_COORDINATE);
        }
    }
    request->region =
        (cairn_tile_area){(int32_t)corner[0], (int32_t)corner[1], (int32_t)size[0], (int32_t)size[1]};
    return CLI_EXIT_SUCCESS;
}

static cli_exit read_seeds(cli_gen_request* request)
{
    int64_t ends[2];
    if (!cli_integers(request->call, "seeds", ends)) {
        return CLI_EXIT_SUCCESS;
    }
    if (ends[1] - ends[0] >= MOST_SEEDS) {
        return cli_error("--seeds is over the limit of %d seeds in one report", MOST_SEEDS);
    }
    request->seed = (uint64_t)ends[0];
    request->seed_count = (uint64_t)(ends[1] - ends[0]) + 1;
    return CLI_EXIT_SUCCESS;
}

static cli_exit read_overlay(cli_gen_request* request, const char* name)
{
    static const char* const names[] = {"mesh", "routes", "all"};
    const bool is_all = strcmp(name, "all") == 0;
    request->wants_mesh = request->wants_mesh || is_all || strcmp(name, "mesh") == 0;
    request->wants_routes = request->wants_routes || is_all || strcmp(name, "routes") == 0;
    cairn_suggestion suggestion = {.typed = name};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(names); i++) {
        if (strcmp(name, names[i]) == 0) {
            return CLI_EXIT_SUCCESS;
        }
        cairn_suggestion_offer(&suggestion, names[i]);
    }
    return cli_usage_error(request->call, "a map has no overlay named '%s'%s", name,
                           suggestion.best != NULL ? cairn_suggestion_hint(&suggestion).text
                                                   : "; try mesh, routes or all");
}

static cli_exit read_overlays(cli_gen_request* request)
{
    static const char separators[] = ", ";
    cli_exit result = CLI_EXIT_SUCCESS;
    const char* at = cli_text(request->call, "overlay", "");
    for (at += strspn(at, separators); *at != '\0' && result == CLI_EXIT_SUCCESS;
         at += strspn(at, separators)) {
        char name[LONGEST_OVERLAY_NAME + 1];
        const size_t length = strcspn(at, separators);
        (void)snprintf(name, sizeof name, "%.*s", (int)(length < sizeof name ? length : sizeof name), at);
        result = read_overlay(request, name);
        at += length;
    }
    if (result == CLI_EXIT_SUCCESS && cli_has(request->call, "radius") && !request->wants_mesh) {
        return cli_usage_error(request->call, "--radius needs --overlay mesh");
    }
    return result;
}

static cli_exit run_level(const cli_gen_request* request, const cli_game* game, const char* name)
{
    const cli_call* call = request->call;
    const cairn_definition* level = cli_find_definition(game, "levels", name);
    if (level == NULL) {
        return CLI_EXIT_FAILURE;
    }
    if (level->is_abstract) {
        cairn_report report = {0};
        return cli_finish(cairn_report_error(&report, level->place, "level '%s' is abstract", name), &report);
    }
    if (!cairn_level_has_rooms(
            cairn_registry_find(game->library.registry, CAIRN_TYPE(cairn_level), cairn_name_of(name)))) {
        return cli_has(call, "depth")
                   ? cli_usage_error(call, "--depth is for a level of rooms, and '%s' is made of tiles", name)
                   : cli_gen_run_forest(request, game, level);
    }
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(options_for_tiles); i++) {
        if (cli_has(call, options_for_tiles[i])) {
            return cli_usage_error(call, "--%s is for a level of tiles, and '%s' is made of rooms",
                                   options_for_tiles[i], name);
        }
    }
    return cli_gen_run_halls(request, game, level);
}

static cli_exit run(const cli_call* call)
{
    cli_gen_request request = {.call = call,
                               .seed = cli_seed(call, "seed", DEFAULT_SEED),
                               .has_bias = cli_has(call, "bias"),
                               .bias = (float)cli_number(call, "bias", 0),
                               .depth = (uint32_t)cli_integer(call, "depth", 1),
                               .wants_json = cli_has(call, "json"),
                               .png = cli_text(call, "png", NULL),
                               .tmx = cli_text(call, "tmx", NULL),
                               .scale = (int32_t)cli_integer(call, "scale", 0),
                               .is_bare = cli_has(call, "bare"),
                               .radius = (float)cli_number(call, "radius", 0)};
    cli_exit result = check_usage(call);
    result = result == CLI_EXIT_SUCCESS ? read_size(&request) : result;
    result = result == CLI_EXIT_SUCCESS ? read_region(&request) : result;
    result = result == CLI_EXIT_SUCCESS ? read_seeds(&request) : result;
    result = result == CLI_EXIT_SUCCESS ? read_overlays(&request) : result;
    if (result != CLI_EXIT_SUCCESS) {
        return result;
    }
    if (cli_has(call, "tileset")) {
        return cli_gen_run_tileset(&request, cli_text(call, "tileset", NULL));
    }
    cli_game game;
    if (!cli_load_game(call, &game)) {
        return CLI_EXIT_FAILURE;
    }
    result = run_level(&request, &game, cli_operand(call, 0));
    cli_free_game(&game);
    return result;
}

const cli_command cli_gen_command = {
    .name = "gen",
    .summary = "Generates a level or a Tiled world, maps it, or reports on many seeds.",
    .usage = "[LEVEL]",
    .details = "x grows east and y south. A level of tiles starts in cell (0, 0). With neither\n"
               "--size nor --region, an endless one shows the cells round its start.",
    .example = "cairn gen forest --seed 7 --region -20,-15,40,30 --png forest.png\n"
               "cairn gen halls --depth 2 --png floor.png\n"
               "cairn gen forest --region -2,-2,5,5 --overlay mesh --png mesh.png\n"
               "cairn gen forest --seeds 1..100\n"
               "cairn gen --tileset desert.tsx --size 64x64 --tmx desert.tmx",
    .most_operands = 1,
    .reads_content = true,
    .options = CLI_OPTIONS(
        {"tileset", CLI_TEXT, "F.tsx", .help = "A Tiled tileset to use in place of a level."},
        {"set", CLI_TEXT, "NAME", .help = "Which of its Wang sets. By default, the first."},
        {"seed", CLI_SEED, "N", .help = "The same seed gives the same world. By default, 1."},
        {"seeds", CLI_INTEGERS, "A..B", "Report on these seeds, A and B included.", CAIRN_AT_LEAST(0),
         .separator = "..", .count = 2},
        {"size", CLI_INTEGERS, "WxH", "A bounded world of tiles, filled ring by ring from its centre.",
         CAIRN_AT_LEAST(1), .separator = "x", .count = 2},
        {"region", CLI_INTEGERS, "X,Y,W,H", "A window on the endless world, from its north-west cell.",
         .separator = ",", .count = 4},
        {"bias", CLI_NUMBER, "B", "From -1, sparse, to 1, dense. By default the level's, or 0.",
         CAIRN_RANGE(-1, 1)},
        {"depth", CLI_INTEGER, "N", "Which floor of a level of rooms. By default, 1.",
         CAIRN_RANGE(1, CAIRN_MAX_LEVEL_DEPTH)},
        {"json", CLI_FLAG, .help = "Print the cells, the rooms or the report as JSON."},
        {"png", CLI_TEXT, "F.png", .help = "Write a labelled map, or a tileset's artwork."},
        {"scale", CLI_INTEGER, "N", "Pixels to a cell of that map.", CAIRN_RANGE(1, 512)},
        {"bare", CLI_FLAG, .help = "Leave out its grid, signs, labels and legend."},
        {"overlay", CLI_TEXT, "LAYERS", .help = "Draw mesh, routes or all. Only a bare map lacks routes."},
        {"radius", CLI_NUMBER, "R", "Metres: the agents that the mesh is for. By default, the player.",
         CAIRN_RANGE(0.05, (double)CAIRN_MAX_AGENT_RADIUS)},
        {"tmx", CLI_TEXT, "F.tmx", .help = "Write a world of tiles as a map that Tiled opens."}),
    .run = run,
};
