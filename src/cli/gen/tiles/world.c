#include "cli/gen/tiles/world.h"

#include "base/number.h"
#include "tiles/tiler.h"

#define USUAL_SIDE 32  // Cells.
#define REPORT_SIDE 64 // Enough for several landmarks in each world.

static const cairn_allocator allocator = {0};

typedef struct color_namer {
    const cairn_wang_set* set;
    cairn_text* text;
} color_namer;

static int32_t default_side(const cli_gen_request* request)
{
    return request->seed_count > 0 ? REPORT_SIDE : USUAL_SIDE;
}

static cairn_status allocate_tiles(cli_gen_world* world)
{
    world->tiles = cairn_allocate(allocator, cli_gen_world_cell_count(world) * sizeof *world->tiles);
    return world->tiles != NULL ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

static cairn_status copy_tiles(cli_gen_world* world, cairn_tile_world* from)
{
    const cairn_status status = allocate_tiles(world);
    if (status == CAIRN_OK) {
        cairn_tile_world_read_area(from, world->area, world->tiles);
        world->counters = cairn_tile_world_counters(from);
    }
    return status;
}

static bool note_landmark_cells(cli_gen_world* world, const cairn_landmark_site* site)
{
    const cairn_tile_area area = world->area;
    for (int32_t i = 0; i < site->area.width * site->area.height; i++) {
        const int32_t x = site->area.x + i % site->area.width;
        const int32_t y = site->area.y + i / site->area.width;
        if (x < area.x || y < area.y || x - area.x >= area.width || y - area.y >= area.height) {
            continue;
        }
        const cairn_forest_cell found = cairn_forest_get(world->forest, x, y);
        const cli_gen_landmark_cell cell = {site->kind,
                                            site->area.width * site->area.height,
                                            site->orientation,
                                            {found.edges[0], found.edges[1], found.edges[2], found.edges[3]}};
        const uint64_t index = (uint64_t)(y - area.y) * (uint64_t)area.width + (uint64_t)(x - area.x);
        if (!cairn_table_set(allocator, &world->landmark_indices, index, world->landmark_cells.count) ||
            !CAIRN_ARRAY_PUSH(allocator, &world->landmark_cells, cell)) {
            return false;
        }
    }
    return true;
}

static cairn_status find_landmarks(cli_gen_world* world)
{
    // Each covers a cell of the area, which bounds their number.
    uint32_t most = 0;
    for (size_t i = 0; i < cli_gen_world_cell_count(world); i++) {
        most += world->tiles[i] == CAIRN_LANDMARK_CELL ? 1U : 0U;
    }
    if (most == 0) {
        return CAIRN_OK;
    }
    bool ok = CAIRN_ARRAY_RESERVE(allocator, &world->sites, most);
    if (ok) {
        world->sites.count = cairn_tile_world_landmarks(cairn_forest_world(world->forest), world->area,
                                                        world->sites.items, most);
    }
    for (uint32_t i = 0; ok && i < world->sites.count; i++) {
        ok = note_landmark_cells(world, &world->sites.items[i]);
    }
    return ok ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

static cairn_status make_forest(cli_gen_world* world, cairn_report* report)
{
    const cli_gen_request* request = world->source->request;
    const cairn_library* library = world->source->library;
    const cairn_forest_def def = {.level = cairn_name_of(world->source->name),
                                  .seed = world->seed,
                                  .width = request->width,
                                  .height = request->height,
                                  .is_endless = request->region.width > 0,
                                  .has_bias = request->has_bias,
                                  .bias = request->bias,
                                  .content = library->content};
    cairn_status status = cairn_forest_create(allocator, library->registry, &def, &world->forest, report);
    if (status != CAIRN_OK) {
        return status;
    }
    world->level = cairn_forest_describe(world->forest);
    world->set = world->level->set;
    world->is_bounded = world->level->is_bounded;
    if (world->is_bounded) {
        world->area = world->level->walkable;
    } else if (!def.is_endless) {
        const int32_t side = default_side(request);
        world->area = (cairn_tile_area){-side / 2, -side / 2, side, side};
    }
    status = copy_tiles(world, cairn_forest_world(world->forest));
    return status == CAIRN_OK ? find_landmarks(world) : status;
}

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

static cairn_status make_wang_region(cli_gen_world* world, cairn_tile_wording wording, cairn_report* report)
{
    const cairn_tile_world_def def = {.allocator = allocator,
                                      .set = world->set,
                                      .seed = world->seed,
                                      .bias = world->source->request->bias,
                                      .wording = wording};
    cairn_tile_world* endless = NULL;
    cairn_status status = cairn_tile_world_create(&def, &endless, report);
    status = status == CAIRN_OK ? copy_tiles(world, endless) : status;
    cairn_tile_world_destroy(endless);
    return status;
}

// It has no start, so its cells count from its corner, as they do in Tiled.
static cairn_status make_wang_grid(cli_gen_world* world, cairn_tile_wording wording, cairn_report* report)
{
    const cli_gen_request* request = world->source->request;
    const uint32_t width = request->width > 0 ? request->width : (uint32_t)default_side(request);
    const uint32_t height = request->width > 0 ? request->height : width;
    world->is_bounded = true;
    world->area = (cairn_tile_area){0, 0, (int32_t)width, (int32_t)height};
    cairn_tiler* tiler = NULL;
    cairn_status status = cairn_tiler_create(
        &(cairn_tiler_def){.allocator = allocator, .set = world->set, .width = width, .height = height},
        &tiler);
    if (status != CAIRN_OK) {
        return status;
    }
    cairn_tiler_start(tiler, world->seed, request->bias);
    status = cairn_tiler_finish(tiler) == CAIRN_TILING_COMPLETE ? allocate_tiles(world)
                                                                : cairn_tiler_report(tiler, &wording, report);
    for (uint32_t i = 0; status == CAIRN_OK && i < width * height; i++) {
        world->tiles[i] = (uint16_t)cairn_tiler_at(tiler, (int32_t)(i % width), (int32_t)(i / width));
    }
    world->counters.repairs = tiler->repair_count;
    cairn_tiler_destroy(tiler);
    return status;
}

static cairn_status make_wang_world(cli_gen_world* world, cairn_report* report)
{
    const cairn_wang_set* wang_set = world->source->wang_set;
    bool leaves_some_out = false;
    for (uint32_t i = 0; i < cairn_tile_set_count(world->set); i++) {
        leaves_some_out = leaves_some_out || cairn_tile_set_at(world->set, i)->weight <= 0;
    }
    cairn_text subject = {0};
    cairn_text word = {0};
    cairn_text_format(&subject, "Wang set '%s'%s", wang_set->name,
                      leaves_some_out ? ", without its tiles of probability 0" : "");
    const color_namer namer = {wang_set, &word};
    const cairn_tile_wording wording = {cairn_text_string(&subject), name_color, &namer, wang_set->place,
                                        NULL};
    const cairn_status status = world->area.width > 0 ? make_wang_region(world, wording, report)
                                                      : make_wang_grid(world, wording, report);
    cairn_text_free(&subject);
    cairn_text_free(&word);
    return status;
}

cairn_status cli_gen_world_make(const cli_gen_source* source, uint64_t seed, cli_gen_world* world,
                                cairn_report* report)
{
    *world =
        (cli_gen_world){.source = source, .seed = seed, .area = source->request->region, .set = source->set};
    return source->library != NULL ? make_forest(world, report) : make_wang_world(world, report);
}

void cli_gen_world_free(cli_gen_world* world)
{
    cairn_free(allocator, world->tiles, cli_gen_world_cell_count(world) * sizeof *world->tiles);
    CAIRN_ARRAY_FREE(allocator, &world->sites);
    CAIRN_ARRAY_FREE(allocator, &world->landmark_cells);
    cairn_table_free(allocator, &world->landmark_indices);
    cairn_forest_destroy(world->forest);
    *world = (cli_gen_world){0};
}

void cli_gen_world_describe(const cli_gen_world* world, cairn_text* text)
{
    const cairn_tile_area area = world->area;
    if (world->is_bounded) {
        cairn_text_format(text, "a bounded world of %dx%d cells", area.width, area.height);
    } else {
        cairn_text_format(text, "%dx%d cells from (%d, %d) of an endless world", area.width, area.height,
                          area.x, area.y);
    }
    const float bias = world->level != NULL ? world->level->bias : world->source->request->bias;
    cairn_text_format(text, ", bias %s", cairn_format_float(bias).text);
}
