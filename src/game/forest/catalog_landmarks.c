// Turns a level's rules for landmarks into the generator's definitions. The landmarks of a group divide its
// rule by their weights.
#include "content/tools.h"
#include "game/forest/catalog.h"

#include <cairn/base/random.h>

#define INNER_EDGE "landmark"

// How far a rule has been dealt out.
typedef struct dealing {
    double total_weight;
    double dealt_weight;
} dealing;

static bool mark_inner_edge(forest_catalog* catalog, uint16_t* mark)
{
    if (!cairn_catalog_mark(catalog, cairn_name_of(INNER_EDGE), mark)) {
        return false;
    }
    catalog->edges.items[*mark].name = INNER_EDGE;
    return true;
}

static bool mark_edge(forest_catalog* catalog, const cairn_landmark* landmark, uint32_t cell, cairn_side side,
                      uint16_t* mark)
{
    const uint32_t x = cell % landmark->width;
    const uint32_t y = cell / landmark->width;
    const bool faces_out[] = {y == 0, x + 1 == landmark->width, y + 1 == landmark->height, x == 0};
    const cairn_name_list* names = cairn_landmark_side(landmark, side);
    if (!faces_out[side] || names->count == 0) {
        return mark_inner_edge(catalog, mark);
    }
    const uint32_t along = side == CAIRN_NORTH || side == CAIRN_SOUTH ? x : y;
    return cairn_catalog_mark(catalog, names->items[along % names->count], mark);
}

static const cairn_tile_marks* make_marks(forest_catalog* catalog, const cairn_landmark* landmark)
{
    const uint32_t count = landmark->width * landmark->height;
    cairn_tile_marks* marks = cairn_arena_allocate(&catalog->arena, count * sizeof *marks);
    for (uint32_t i = 0; i < count && marks != NULL; i++) {
        for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
            if (!mark_edge(catalog, landmark, i, side, &marks[i].edges[side])) {
                return NULL;
            }
        }
    }
    return marks;
}

// A landmark that is listed by its own id has all of its rule, whatever its weight.
static double weight_in(const cairn_landmark_rules_entry* entry, const cairn_named_value* named)
{
    return cairn_name_equals(entry->key, named->name) ? 1.0
                                                      : (double)((const cairn_landmark*)named->value)->weight;
}

// The rule's landmarks are numbered, and each member takes a run of the numbers. The seed rounds the ends of
// the runs, and picks the number that is the required one.
static void deal(const cairn_landmark_rules_entry* entry, uint64_t seed, double weight, dealing* dealt,
                 cairn_landmark_def* def)
{
    const cairn_landmark_rule* rule = &entry->value;
    const uint32_t count = rule->count > 0 ? rule->count : 1;
    cairn_random random = {cairn_mix(seed, entry->key.hash)};
    const double rounding = (double)cairn_random_fraction(&random);
    const uint32_t required = cairn_random_below(&random, count);
    const uint32_t from = (uint32_t)(dealt->dealt_weight / dealt->total_weight * count + rounding);
    dealt->dealt_weight += weight;
    const uint32_t to = (uint32_t)(dealt->dealt_weight / dealt->total_weight * count + rounding);

    def->count = rule->count > 0 ? to - from : 0;
    def->one_in = (uint32_t)fmin(round(rule->one_in * dealt->total_weight / weight), (double)UINT32_MAX);
    def->spacing = rule->spacing;
    def->distance = (cairn_distance_range){rule->distance.least, rule->distance.most};
    if (required >= from && required < to) {
        def->required = (cairn_distance_range){rule->required.least, rule->required.most};
    }
}

static cairn_place place_of_rule(const forest_catalog* catalog, const cairn_content* content, cairn_name key)
{
    const cairn_definition* definition =
        content != NULL ? cairn_content_find(content, "levels", catalog->id) : NULL;
    const cairn_level* level = definition != NULL ? definition->value : NULL;
    const cairn_landmark_rules_entry* entry =
        level != NULL ? cairn_map_find(&level->tiles.landmarks, sizeof *entry, key.hash) : NULL;
    const cairn_origin* origin =
        entry != NULL ? cairn_definition_origin(definition, CAIRN_TYPE(cairn_landmark_rule), &entry->value)
                      : NULL;
    return origin != NULL ? origin->place : (cairn_place){0};
}

static bool add_landmark(forest_catalog* catalog, const cairn_named_value* named, cairn_landmark_def* def)
{
    const cairn_landmark* landmark = named->value;
    def->name = named->text;
    def->width = landmark->width;
    def->height = landmark->height;
    def->orientations = cairn_orientations(landmark->may_turn, landmark->may_flip);
    def->marks = make_marks(catalog, landmark);
    const cairn_furnishings furnishings = cairn_landmark_furnishings(landmark, named->name);
    const cairn_forest_piece piece = {named->name, named->text,
                                      cairn_landmark_title(catalog->registry, named->name),
                                      cairn_furnishings_density(catalog->registry, &furnishings)};
    const cairn_allocator allocator = cairn_arena_allocator(&catalog->arena);
    return def->marks != NULL && CAIRN_ARRAY_PUSH(allocator, &catalog->landmarks, piece) &&
           CAIRN_ARRAY_PUSH(allocator, &catalog->landmark_defs, *def);
}

bool cairn_catalog_add_landmarks(forest_catalog* catalog, const cairn_forest_def* def)
{
    const cairn_forest_settings* level = &catalog->level->tiles;
    if (level->landmarks.count == 0) {
        return true;
    }
    dealing* dealings = cairn_arena_allocate(&catalog->arena, level->landmarks.count * sizeof *dealings);
    if (dealings == NULL) {
        return false;
    }
    uint32_t count = 0;
    const cairn_named_value* all =
        cairn_registry_definitions(catalog->registry, CAIRN_TYPE(cairn_landmark), &count);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_landmark_rules_entry* entry = cairn_level_rule_for(level, all[i].name, all[i].value);
        if (entry != NULL) {
            dealings[entry - level->landmarks.items].total_weight += weight_in(entry, &all[i]);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const cairn_landmark_rules_entry* entry = cairn_level_rule_for(level, all[i].name, all[i].value);
        if (entry == NULL || weight_in(entry, &all[i]) <= 0) {
            continue;
        }
        cairn_landmark_def landmark = {.place = place_of_rule(catalog, def->content, entry->key)};
        deal(entry, def->seed, weight_in(entry, &all[i]), &dealings[entry - level->landmarks.items],
             &landmark);
        if (!add_landmark(catalog, &all[i], &landmark)) {
            return false;
        }
    }
    return true;
}
