// What is held takes no room in the world's space, so lamps have a space of their own, which catches up with
// the world's before a question if anything has moved.
#include "systems/sight/lamps.h"

#include "base/array.h"
#include "base/table.h"
#include "core/shortage.h"
#include "systems/items/berths.h"
#include "systems/sight/cover.h"
#include "systems/standard.h"
#include "systems/surroundings.h"

#include <string.h>

#define INDEX_CELL_METRES 8.0F
#define FULL_INTENSITY 2.0F // That of a lamp that gives full light at its middle.
#define BRIGHTEST 1e6F
#define FOR_LIGHT "for light"

// A lamp shines from the middle of its foothold, which is no farther from it than this.
#define SLACK_METRES (2 * (CAIRN_FOOTHOLD_REACH + 1) * CAIRN_SIGHT_CELL_SIZE)

typedef struct lamp_source {
    uint32_t range; // Cells; 0 if it has no such source.
    cairn_vec2 offset;
} lamp_source;

typedef struct lamp {
    cairn_entity entity;
    lamp_source sources[CAIRN_LAMP_SOURCE_COUNT];
    uint32_t range; // The longest of theirs, which is never 0.
    bool is_placed;
    bool is_held;
    cairn_vec2 position;
    bool is_cast;        // `flame` has the cell and the field for that position,
    uint64_t checked_at; // as of this revision of the cover.
    cairn_flame flame;
    CAIRN_ARRAY(uint64_t) words;
} lamp;

typedef struct world_lamps {
    cairn_allocator allocator;
    CAIRN_ARRAY(lamp) lamps; // Those from `live` on are spare, and keep their memory.
    uint32_t live;
    cairn_table places; // In `lamps`, by entity index.
    cairn_space* index;
    cairn_vision_field* field;       // Room to work.
    CAIRN_ARRAY(cairn_flame) flames; // Has room for all.
    bool is_current;                 // As of this frame, and this revision of the world's space.
    uint64_t frame;
    uint64_t revision;
    uint32_t widest_field; // In words.
} world_lamps;

static void destroy_lamps(void* cache)
{
    world_lamps* all = cache;
    for (uint32_t i = 0; i < all->lamps.count; i++) {
        CAIRN_ARRAY_FREE(all->allocator, &all->lamps.items[i].words);
    }
    CAIRN_ARRAY_FREE(all->allocator, &all->lamps);
    CAIRN_ARRAY_FREE(all->allocator, &all->flames);
    cairn_table_free(all->allocator, &all->places);
    cairn_space_destroy(all->index);
    cairn_vision_field_destroy(all->field);
    cairn_free(all->allocator, all, sizeof *all);
}

static void* create_lamps(cairn_allocator allocator)
{
    world_lamps* all = cairn_allocate(allocator, sizeof *all);
    if (all == NULL) {
        return NULL;
    }
    all->allocator = allocator;
    all->index =
        cairn_space_create(&(cairn_space_def){.allocator = allocator, .cell_size = INDEX_CELL_METRES});
    all->field = cairn_vision_field_create(&(cairn_vision_field_def){.allocator = allocator});
    if (all->index == NULL || all->field == NULL) {
        destroy_lamps(all);
        return NULL;
    }
    return all;
}

const cairn_resource_def cairn_lamps_resource = {
    .name = "lamps",
    .help = "Where each light is, and the cells that it reaches.",
    .create_cache = create_lamps,
    .destroy_cache = destroy_lamps,
};

// Keeping the list.

// A field has a border of one cell.
static uint32_t words_in_field(uint32_t range)
{
    const uint32_t side = 2 * range + 3;
    return side * (side / 64 + 1);
}

// Null if the entity is no lamp.
static lamp* lamp_of(const world_lamps* all, cairn_entity entity)
{
    const uint64_t place = cairn_table_get(&all->places, entity.index);
    return place != CAIRN_ABSENT ? &all->lamps.items[place] : NULL;
}

// Null when out of memory.
static lamp* list_lamp(world_lamps* all, cairn_entity entity)
{
    if ((all->live == all->lamps.count && !CAIRN_ARRAY_PUSH(all->allocator, &all->lamps, (lamp){0})) ||
        !CAIRN_ARRAY_RESERVE(all->allocator, &all->flames, all->lamps.count) ||
        !cairn_table_set(all->allocator, &all->places, entity.index, all->live)) {
        return NULL;
    }
    lamp* added = &all->lamps.items[all->live++];
    *added = (lamp){.entity = entity, .words = added->words};
    return added;
}

static void unlist_lamp(cairn_self* self, world_lamps* all, lamp* light)
{
    const lamp removed = *light;
    *light = all->lamps.items[--all->live];
    if (!cairn_table_set(all->allocator, &all->places, light->entity.index,
                         (uint64_t)(light - all->lamps.items))) {
        cairn_complain_of_memory(self, FOR_LIGHT);
    }
    all->lamps.items[all->live] = removed;
    cairn_table_remove(&all->places, removed.entity.index);
}

// Records pass from lamp to lamp, so each has room for the widest field. Otherwise they would go on growing,
// one at a time, long after the level had shown all that it has.
static bool make_room(world_lamps* all, lamp* light, uint32_t words)
{
    for (uint32_t i = 0; words > all->widest_field && i < all->lamps.count; i++) {
        all->lamps.items[i].is_cast = false; // Its flame points into what is about to move.
        if (!CAIRN_ARRAY_RESERVE(all->allocator, &all->lamps.items[i].words, words)) {
            return false;
        }
    }
    all->widest_field = words > all->widest_field ? words : all->widest_field;
    return CAIRN_ARRAY_RESERVE(all->allocator, &light->words, all->widest_field);
}

static void set_source(cairn_self* self, cairn_lamp_source which, lamp_source source)
{
    world_lamps* all = cairn_resource(self, &cairn_lamps_resource);
    lamp* light = lamp_of(all, cairn_entity_of(self));
    if (light == NULL && source.range == 0) {
        return;
    }
    light = light != NULL ? light : list_lamp(all, cairn_entity_of(self));
    if (light == NULL) {
        cairn_complain_of_memory(self, FOR_LIGHT);
        return;
    }
    if (!make_room(all, light, words_in_field(source.range))) {
        cairn_complain_of_memory(self, FOR_LIGHT);
        source.range = 0;
    }
    light->sources[which] = source;
    light->range = 0;
    for (uint32_t i = 0; i < CAIRN_LAMP_SOURCE_COUNT; i++) {
        light->range = light->sources[i].range > light->range ? light->sources[i].range : light->range;
    }
    cairn_space_remove(all->index, light->entity, 0);
    light->is_placed = false;
    all->is_current = false;
    if (light->range == 0) {
        unlist_lamp(self, all, light);
    }
}

void cairn_add_lamp(cairn_self* self, cairn_lamp_source source, float radius, cairn_vec2 offset)
{
    set_source(self, source, (lamp_source){cairn_cells_in(radius), offset});
}

void cairn_remove_lamp(cairn_self* self, cairn_lamp_source source)
{
    set_source(self, source, (lamp_source){0});
}

void cairn_note_lamp_moved(cairn_self* self)
{
    world_lamps* all = cairn_resource(self, &cairn_lamps_resource);
    all->is_current = false;
}

// Only an obstacle shines from its offset. Whatever can go right up to a wall would reach through it.
static cairn_locate_query locate_lamp(cairn_self* self, const cairn_space* space, lamp* light)
{
    cairn_pose pose;
    const cairn_vec2 offset = light->sources[CAIRN_LAMP_STEADY].offset;
    light->is_held = false;
    if (!cairn_vec2_is_zero(offset) &&
        cairn_space_pose_of(space, light->entity, CAIRN_LAYER_OBSTACLES, &pose) && pose.scale > 0) {
        const cairn_vec2 aside = cairn_vec2_turn(offset, cairn_vec2_from_angle(pose.facing));
        return (cairn_locate_query){
            .found = true, .position = cairn_vec2_add(pose.position, cairn_vec2_scale(aside, pose.scale))};
    }
    if (cairn_space_pose_of(space, light->entity, CAIRN_LAYER_LIGHTS, &pose) && pose.scale > 0) {
        return (cairn_locate_query){.found = true, .position = pose.position};
    }
    const cairn_entity bearer = cairn_outermost_holder(cairn_world_of(self), light->entity);
    cairn_locate_query there = {0};
    light->is_held = !cairn_entity_equals(bearer, light->entity);
    there.found = CAIRN_ASK(self, bearer, cairn_locate_query, &there) && there.found;
    return there;
}

static void follow_lamp(cairn_self* self, world_lamps* all, const cairn_space* space, lamp* light)
{
    const cairn_locate_query now = locate_lamp(self, space, light);
    if (!now.found) {
        cairn_space_remove(all->index, light->entity, 0);
        light->is_placed = false;
    } else if (!light->is_placed || now.position.x != light->position.x ||
               now.position.y != light->position.y) {
        const cairn_pose pose = {now.position, 0, 1};
        const cairn_shape reach = {.radius = (float)light->range * CAIRN_SIGHT_CELL_SIZE + SLACK_METRES};
        light->is_placed = light->is_placed ? cairn_space_move(all->index, light->entity, pose)
                                            : cairn_space_put(all->index, light->entity, 0, reach, pose);
        light->position = now.position;
        light->is_cast = false;
        if (!light->is_placed) {
            all->is_current = false;
            cairn_complain_of_memory(self, FOR_LIGHT);
        }
    }
}

static world_lamps* current_lamps(cairn_self* self)
{
    world_lamps* all = cairn_resource(self, &cairn_lamps_resource);
    const cairn_space* space = cairn_space_of(self);
    const uint64_t frame = cairn_world_frame(cairn_world_of(self));
    if (!all->is_current || all->frame != frame || all->revision != cairn_space_revision(space)) {
        all->is_current = true;
        all->frame = frame;
        all->revision = cairn_space_revision(space);
        for (uint32_t i = 0; i < all->live; i++) {
            follow_lamp(self, all, space, &all->lamps.items[i]);
        }
    }
    return all;
}

// What each one lights.

typedef struct lighting {
    cairn_self* self;
    world_lamps* all;
    cairn_cover* cover;
    cairn_vision_cell cell; // The one in question, if any,
    uint32_t light;         // and what it has so far.
    uint32_t flame_count;
    bool has_failed;
} lighting;

// A lamp that is inside its own obstacle, as the fire on a door is, shines out of it.
static const cairn_vision_grid* stand_lamp(const lighting* work, const lamp* light, cairn_vision_box box,
                                           cairn_vision_cell* cell)
{
    const cairn_space* space = cairn_space_of(work->self);
    cairn_shape shape;
    cairn_pose pose;
    const bool is_inside = cairn_space_shape_of(space, light->entity, CAIRN_LAYER_OBSTACLES, &shape) &&
                           cairn_space_pose_of(space, light->entity, CAIRN_LAYER_OBSTACLES, &pose) &&
                           cairn_shape_gap(shape, pose, light->position) < 0;
    const cairn_cover_gaps gaps = {.first = is_inside ? light->entity : (cairn_entity){0}};
    const cairn_vision_grid* grid = cairn_cover_grid(work->self, work->cover, box, gaps);
    return grid != NULL && cairn_find_foothold(work->cover, light->position, CAIRN_TOP_LEVEL, cell) ? grid
                                                                                                    : NULL;
}

static cairn_viewer viewer_of(const lamp* light, cairn_vision_cell cell)
{
    return (cairn_viewer){.cell = cell, .level = CAIRN_TOP_LEVEL, .range = light->range, .sees_faces = true};
}

static void cast_field(lighting* work, lamp* light)
{
    const cairn_vision_cell own = cairn_sight_cell_at(light->position);
    const cairn_vision_box box = cairn_box_spanning(own, own, light->range + CAIRN_FOOTHOLD_REACH);
    const bool is_good = light->is_cast && !cairn_cover_has_changed(work->cover, box, light->checked_at);
    light->checked_at = cairn_cover_revision(work->cover);
    if (is_good) {
        return;
    }
    light->flame = (cairn_flame){.cast_at = light->checked_at};
    const cairn_vision_grid* grid = stand_lamp(work, light, box, &light->flame.cell);
    const cairn_viewer viewer = viewer_of(light, light->flame.cell);
    light->is_cast = grid != NULL && cairn_vision_look(grid, &viewer, CAIRN_TOP_LEVEL, work->all->field) ==
                                         CAIRN_VISION_NO_ERROR;
    if (light->is_cast) {
        const cairn_vision_bits* seen = cairn_vision_field_bits(work->all->field);
        memcpy(light->words.items, seen->words, sizeof *seen->words * seen->words_per_row * seen->box.height);
        light->flame.field = (cairn_vision_bits){seen->box, seen->words_per_row, light->words.items};
    } else if (grid != NULL) {
        cairn_complain_of_memory(work->self, FOR_LIGHT);
        work->has_failed = true;
    }
}

// Gives a flame its range and brightness. False if the lamp is dark.
static bool kindle(cairn_self* self, const lamp* light, cairn_flame* flame)
{
    cairn_glow_query glow = {0};
    if (!CAIRN_ASK(self, light->entity, cairn_glow_query, &glow) || !(glow.intensity > 0) ||
        cairn_cells_in(glow.radius) == 0 || (light->is_held && !cairn_is_in_use(self, light->entity))) {
        return false;
    }
    const uint32_t range = cairn_cells_in(glow.radius);
    flame->range = range < light->range ? range : light->range;
    flame->brightness = cairn_min(glow.intensity, BRIGHTEST) * (CAIRN_FULL_LIGHT / FULL_INTENSITY);
    return true;
}

static void gather_flame(void* context, const cairn_hit* hit)
{
    lighting* work = context;
    lamp* light = lamp_of(work->all, hit->entity);
    cairn_flame burning = {0};
    if (kindle(work->self, light, &burning)) {
        cast_field(work, light);
        cairn_flame* flame = &work->all->flames.items[work->flame_count++];
        *flame = light->flame;
        flame->range = burning.range;
        flame->brightness = burning.brightness;
    }
}

bool cairn_find_flames(cairn_self* self, cairn_vec2 point, float radius, const cairn_flame** flames,
                       uint32_t* count)
{
    lighting work = {.self = self, .all = current_lamps(self), .cover = cairn_cover_of(self)};
    cairn_space_visit(work.all->index, point, radius, (cairn_filter){.layers = 1}, gather_flame, &work);
    *flames = work.all->flames.items;
    *count = work.flame_count;
    return !work.has_failed;
}

// A lamp that is carried moves too often for its field to be worth finding. One line gives the same answer.
static bool reaches_cell(lighting* work, lamp* light, cairn_vision_cell* source)
{
    if (!light->is_held) {
        cast_field(work, light);
        *source = light->flame.cell;
        return cairn_vision_bits_has(&light->flame.field, work->cell);
    }
    const cairn_vision_box box =
        cairn_box_spanning(cairn_sight_cell_at(light->position), work->cell, CAIRN_FOOTHOLD_REACH);
    const cairn_vision_grid* grid = stand_lamp(work, light, box, source);
    const cairn_viewer viewer = viewer_of(light, *source);
    return grid != NULL && cairn_vision_sees(grid, &viewer, work->cell, CAIRN_TOP_LEVEL);
}

static void add_light(void* context, const cairn_hit* hit)
{
    lighting* work = context;
    lamp* light = lamp_of(work->all, hit->entity);
    cairn_flame flame = {0};
    // The cheaper test comes first: a held lamp needs a line, and is often a gun's, which is dark.
    if (work->light < CAIRN_FULL_LIGHT &&
        (light->is_held ? kindle(work->self, light, &flame) && reaches_cell(work, light, &flame.cell)
                        : reaches_cell(work, light, &flame.cell) && kindle(work->self, light, &flame))) {
        work->light += cairn_flame_light(&flame, cairn_cells_apart_squared(flame.cell, work->cell));
    }
}

uint32_t cairn_ambient_light(const cairn_self* self)
{
    const cairn_ambient* ambient = cairn_resource(self, &cairn_ambient_resource);
    return ambient->light > 0 ? (uint32_t)(cairn_min(ambient->light, 1) * CAIRN_FULL_LIGHT) : 0;
}

uint32_t cairn_light_on(cairn_self* self, cairn_vision_cell cell)
{
    lighting work = {.self = self, .cell = cell, .light = cairn_ambient_light(self)};
    if (work.light < CAIRN_FULL_LIGHT) {
        work.all = current_lamps(self);
        work.cover = cairn_cover_of(self);
        const cairn_vec2 corner =
            cairn_vec2_scale(cairn_vec2_make((float)cell.x, (float)cell.y), CAIRN_SIGHT_CELL_SIZE);
        cairn_space_visit(work.all->index, corner, 0, (cairn_filter){.layers = 1}, add_light, &work);
    }
    return work.light < CAIRN_FULL_LIGHT ? work.light : CAIRN_FULL_LIGHT;
}
