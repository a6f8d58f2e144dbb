// The fog keeps only which cells were seen, and the things that can change. Scenery cannot, so it is
// generated again from the seed, and kept where the fog has lifted.

#include "game/chart.h"
#include "base/table.h"
#include "game/fog/state.h"
#include "game/fog/tools.h"
#include "game/level/presets.h"
#include "game/run.h"

enum {
    SIDE = CAIRN_FOG_CHUNK_SIDE,
    INDOOR_BLOCK = 2, // Cells along the side of the least piece of ground.
    OUTDOOR_BLOCK = 4,
};

static const float wall_piece = 0.5F;       // Metres.
static const float share_of_a_patch = 0.6F; // That is solid, inside its faded rim.

typedef struct survey {
    cairn_chart* chart;
    cairn_self* host;
    const cairn_registry* registry;
    cairn_table cells; // Those of the level that are on the chart.
    bool failed;
} survey;

static void add(survey* job, cairn_feature feature)
{
    job->failed = !CAIRN_ARRAY_PUSH(job->chart->allocator, &job->chart->features, feature) || job->failed;
}

static bool is_seen(const survey* job, cairn_vec2 point)
{
    return cairn_fog_at_point(job->host, point) != CAIRN_FOG_UNSEEN;
}

static bool is_half_seen(const uint8_t* states, uint32_t width, uint32_t block)
{
    uint32_t seen = 0;
    for (uint32_t y = 0; y < block; y++) {
        for (uint32_t x = 0; x < block; x++) {
            seen += states[(size_t)y * width + x] != CAIRN_FOG_UNSEEN ? 1 : 0;
        }
    }
    return 2 * seen >= block * block;
}

static void add_run(survey* job, cairn_vec2 low, cairn_vec2 high)
{
    cairn_chart* chart = job->chart;
    low = cairn_vec2_scale(low, CAIRN_SIGHT_CELL_SIZE);
    high = cairn_vec2_scale(high, CAIRN_SIGHT_CELL_SIZE);
    if (chart->features.count == 0) {
        chart->low = low;
        chart->high = high;
    }
    chart->low = cairn_vec2_make(cairn_min(chart->low.x, low.x), cairn_min(chart->low.y, low.y));
    chart->high = cairn_vec2_make(cairn_max(chart->high.x, high.x), cairn_max(chart->high.y, high.y));
    add(job, (cairn_feature){CAIRN_FEATURE_GROUND, cairn_vec2_lerp(low, high, 0.5F),
                             .half_size = cairn_vec2_scale(cairn_vec2_subtract(high, low), 0.5F)});
}

// As runs of blocks from west to east.
static void add_ground(survey* job, cairn_vision_box strip)
{
    const uint32_t block = job->chart->has_rooms ? INDOOR_BLOCK : OUTDOOR_BLOCK;
    const size_t size = (size_t)strip.width * SIDE;
    uint8_t* states = cairn_allocate(job->chart->allocator, size);
    if (states == NULL) {
        job->failed = true;
        return;
    }
    cairn_fog_read_cells(job->host, strip, states);
    for (uint32_t y = 0; y < SIDE; y += block) {
        const uint8_t* row = states + (size_t)y * strip.width;
        for (uint32_t x = 0; x < strip.width; x += block) {
            const cairn_vec2 low = {(float)strip.x + (float)x, (float)strip.y + (float)y};
            const uint32_t first = x;
            while (x < strip.width && is_half_seen(row + x, strip.width, block)) {
                x += block;
            }
            if (x > first) {
                add_run(job, low, cairn_vec2_add(low, cairn_vec2_make((float)(x - first), (float)block)));
            }
        }
    }
    cairn_free(job->chart->allocator, states, size);
}

static cairn_feature outline_of(const survey* job, cairn_feature_kind kind, cairn_name preset,
                                cairn_pose pose)
{
    const cairn_shape shape = cairn_preset_footprint(job->registry, preset);
    const cairn_vec2 half = {shape.half_size.x + shape.radius, shape.half_size.y + shape.radius};
    const bool lies_across = half.y > half.x;
    return (cairn_feature){
        kind, pose.position, pose.facing + (lies_across ? CAIRN_PI / 2 : 0),
        .half_size = cairn_vec2_scale(lies_across ? cairn_vec2_make(half.y, half.x) : half, pose.scale)};
}

// Only the stretches of it that were seen.
static void add_wall(survey* job, cairn_feature wall)
{
    const uint32_t count = (uint32_t)ceilf(2 * wall.half_size.x / wall_piece);
    const float length = 2 * wall.half_size.x / (float)count;
    const cairn_vec2 step = cairn_vec2_scale(cairn_vec2_from_angle(wall.facing), length);
    const cairn_vec2 start = cairn_vec2_add(wall.position, cairn_vec2_scale(step, (1 - (float)count) / 2));
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t first = i;
        while (i < count && is_seen(job, cairn_vec2_add(start, cairn_vec2_scale(step, (float)i)))) {
            i++;
        }
        if (i > first) {
            wall.position = cairn_vec2_add(start, cairn_vec2_scale(step, (float)(first + i - 1) / 2));
            wall.half_size.x = length * (float)(i - first) / 2;
            add(job, wall);
        }
    }
}

// A trail looks like the widest opaque disc of its model, or else like its widest patch.
static void add_trail(survey* job, const cairn_model* model, const cairn_placement* placed)
{
    cairn_feature dab = {CAIRN_FEATURE_TRAIL, .position = placed->position};
    float best = 0;
    for (uint32_t i = 0; model != NULL && model->layer > 0 && i < model->parts.count; i++) {
        const cairn_model_part* part = &model->parts.items[i].value;
        const bool is_patch = part->shape == CAIRN_PRIMITIVE_PATCH;
        const float radius = part->size.x / 2 * (is_patch ? share_of_a_patch : 1);
        const float worth = radius * (float)part->color.alpha;
        if ((is_patch || part->shape == CAIRN_PRIMITIVE_DISC) && worth > best) {
            best = worth;
            dab.half_size = cairn_vec2_make(radius * placed->scale, radius * placed->scale);
            dab.color = part->color;
        }
    }
    if (best > 0) {
        add(job, dab);
    }
}

static cairn_feature_kind kind_of_portal(const survey* job, cairn_name preset)
{
    const float deeper = cairn_preset_number(job->registry, preset, "portal", "deeper");
    if (deeper < 0 || cairn_preset_number(job->registry, preset, "portal", "back") > 0) {
        return CAIRN_FEATURE_STAIRS_UP;
    }
    return deeper > 0 ? CAIRN_FEATURE_STAIRS_DOWN : CAIRN_FEATURE_PORTAL;
}

static void add_placement(survey* job, const cairn_placement* placed)
{
    const cairn_pose pose = {placed->position, placed->facing, placed->scale};
    const cairn_model* model = CAIRN_DEFINITION(
        job->host, cairn_model, cairn_preset_word(job->registry, placed->preset, "body", "model"));
    cairn_feature feature = outline_of(job, CAIRN_FEATURE_OBSTACLE, placed->preset, pose);
    const bool is_fixed = feature.half_size.x > 0 &&
                          cairn_is_scenery_preset(cairn_registry_find_preset(job->registry, placed->preset));
    if (is_fixed &&
        (placed->role == CAIRN_PLACED_WALL || (model != NULL && !cairn_vec2_is_zero(model->room_side)))) {
        feature.kind = CAIRN_FEATURE_WALL;
        add_wall(job, feature);
    } else if (!is_seen(job, placed->position)) {
        return;
    } else if (cairn_preset_has(job->registry, placed->preset, "portal")) {
        feature.kind = kind_of_portal(job, placed->preset);
        add(job, feature);
    } else if (is_fixed) {
        feature.kind = placed->role == CAIRN_PLACED_TREE ? CAIRN_FEATURE_TREE : feature.kind;
        add(job, feature);
    } else if (placed->role == CAIRN_PLACED_TRAIL) {
        add_trail(job, model, placed);
    }
}

static void add_cell(survey* job, cairn_site* site, cairn_cell cell)
{
    cairn_vec2 low;
    cairn_vec2 high;
    cairn_site_box_of(site, cell, &low, &high);
    if (site->forest != NULL && cairn_fog_in_box(job->host, low, high) == CAIRN_FOG_UNSEEN) {
        return;
    }
    const cairn_placements* things = cairn_site_furnish(site, cell);
    job->failed = job->failed || things == NULL;
    for (uint32_t i = 0; things != NULL && i < things->count; i++) {
        add_placement(job, &things->items[i]);
    }
}

static void add_cells(survey* job, cairn_site* site, cairn_vision_box strip)
{
    const cairn_vec2 low = {(float)strip.x, (float)strip.y};
    const cairn_vec2 high = cairn_vec2_add(low, cairn_vec2_make((float)strip.width, SIDE));
    const cairn_cell first = cairn_site_cell_at(site, cairn_vec2_scale(low, CAIRN_SIGHT_CELL_SIZE));
    const cairn_cell last = cairn_site_cell_at(site, cairn_vec2_scale(high, CAIRN_SIGHT_CELL_SIZE));
    for (cairn_cell cell = first; cell.y <= last.y; cell.y++) {
        for (cell.x = first.x; cell.x <= last.x && !job->failed; cell.x++) {
            const uint64_t key = (uint64_t)(uint32_t)cell.y << 32U | (uint32_t)cell.x;
            if (cairn_table_get(&job->cells, key) == CAIRN_ABSENT) {
                job->failed = !cairn_table_set(job->chart->allocator, &job->cells, key, 0);
                add_cell(job, site, cell);
            }
        }
    }
}

// Only the chunks in which something was seen are visited, however far apart they lie. A damaged save can
// have some where there are no cells.
static bool next_strip(const survey* job, uint32_t* index, cairn_vision_box* strip)
{
    const cairn_atlas* atlas = &cairn_knowledge_of(job->host)->here.explored;
    while (*index < atlas->count) {
        const vision_area cells = cairn_atlas_next_strip(atlas, index);
        if (least_of(cells.west, cells.north) > INT32_MIN && most_of(cells.east, cells.south) < INT32_MAX) {
            *strip = (cairn_vision_box){(int32_t)cells.west, (int32_t)cells.north,
                                        (uint32_t)(cells.east - cells.west), SIDE};
            return true;
        }
    }
    return false;
}

static void add_memories(survey* job)
{
    cairn_recollection thing;
    for (uint32_t i = 0; cairn_player_recollection_at(job->host, i, &thing); i++) {
        cairn_feature feature = outline_of(job, CAIRN_FEATURE_OBSTACLE, thing.preset,
                                           (cairn_pose){thing.position, thing.facing, 1});
        if (cairn_preset_has(job->registry, thing.preset, "door")) {
            feature.kind = CAIRN_FEATURE_DOOR;
        } else if (cairn_preset_has(job->registry, thing.preset, "speaker")) {
            feature.kind = CAIRN_FEATURE_SPEAKER;
            feature.title = cairn_preset_word(job->registry, thing.preset, "description", "title");
        }
        if (feature.kind != CAIRN_FEATURE_OBSTACLE || feature.half_size.x > 0) {
            add(job, feature);
        }
    }
    cairn_feature landmark = {.kind = CAIRN_FEATURE_LANDMARK};
    cairn_name id;
    for (uint32_t i = 0; cairn_player_found(job->host, i, &id, &landmark.position); i++) {
        const char* title = cairn_landmark_title(job->registry, id);
        landmark.title = title != NULL ? cairn_name_of(title) : id;
        add(job, landmark);
    }
}

cairn_status cairn_chart_draw_up(cairn_chart* chart, cairn_world* world)
{
    survey job = {.chart = chart, .host = cairn_host(world), .registry = cairn_world_registry(world)};
    *chart =
        (cairn_chart){chart->allocator, .features = {chart->features.items, 0, chart->features.capacity}};
    if (!cairn_has_fog(job.host)) {
        return CAIRN_OK;
    }
    const cairn_run_state* run = cairn_resource(job.host, &cairn_run_resource);
    cairn_world_def def = cairn_world_defaults(job.registry);
    def.allocator = chart->allocator;
    def.seed = cairn_world_seed(world);
    cairn_report report = {.allocator = chart->allocator};
    cairn_site site;
    const cairn_status status = cairn_site_open(&def, run->level, run->depth, &site, &report);
    cairn_report_free(&report);
    chart->has_rooms = site.forest == NULL;
    cairn_vision_box strip;
    for (uint32_t index = 0; next_strip(&job, &index, &strip);) {
        add_ground(&job, strip);
    }
    if (status == CAIRN_OK) {
        for (uint32_t index = 0; next_strip(&job, &index, &strip);) {
            add_cells(&job, &site, strip);
        }
        cairn_table_free(chart->allocator, &job.cells);
        cairn_site_close(&site);
    }
    add_memories(&job);
    return job.failed || status == CAIRN_OUT_OF_MEMORY ? CAIRN_OUT_OF_MEMORY : CAIRN_OK;
}

void cairn_chart_free(cairn_chart* chart)
{
    CAIRN_ARRAY_FREE(chart->allocator, &chart->features);
}
