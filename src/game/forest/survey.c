// What `cairn check` tells a designer about each level's tiles, beyond the faults that stop a game from
// loading.
#include "base/text.h"
#include "game/forest/catalog.h"
#include "game/forest/checks.h"

#include <cairn/tiles/survey.h>

#define MOST_MISSING_TOLD 3U
#define NEED_TEXT_SIZE 512U
#define SEEDS_TRIED 16U
#define PER_CELLS 1000U
// Past these, in PER_CELLS, the tiles that a set lacks skew its weights and slow the generator.
#define MOST_SETBACKS_UNWARNED 50U
#define MOST_REPAIRS_UNWARNED 20U

static cairn_place place_of_edge(const cairn_content* content, const char* id, cairn_side side)
{
    const size_t offset = offsetof(cairn_tile, edges) + CAIRN_TYPE(cairn_tile_edges)->fields[side].offset;
    return cairn_forest_place(content, "tiles", id, CAIRN_TYPE(cairn_name), offset);
}

static void tell_unplaced(const forest_catalog* catalog, const cairn_content* content,
                          const cairn_unplaced_tile* unplaced, cairn_report* report)
{
    const cairn_forest_piece* piece = &catalog->tiles.items[unplaced->definition];
    const cairn_forest_settings* level = &catalog->level->tiles;
    const cairn_tile* tile = cairn_registry_find(catalog->registry, CAIRN_TYPE(cairn_tile), piece->name);
    const cairn_place place = cairn_forest_place(content, "tiles", piece->id, NULL, 0);
    const char* but = level->width != 0 ? ", but for its rim" : "";
    if (unplaced->cause == CAIRN_UNPLACED_WEIGHTLESS) {
        if (!cairn_name_equals(piece->name, level->start.tile)) {
            cairn_report_add(report, CAIRN_NOTE, place,
                             "tile '%s' is never placed in level '%s': its weight, or its group's, is 0",
                             piece->id, catalog->id);
        }
        return;
    }
    if (unplaced->cause == CAIRN_UNPLACED_ENCLOSED) {
        cairn_report_add(report, CAIRN_WARNING, place,
                         "tile '%s' can never be placed in level '%s'%s: each edge has a match, but no eight "
                         "tiles fit all around it",
                         piece->id, catalog->id, but);
        return;
    }
    const cairn_side side = unplaced->side;
    const cairn_side opposite = (side + 2) % CAIRN_SIDE_COUNT;
    cairn_tile_need need = {0};
    need.needed[opposite] = true;
    need.marks.edges[opposite] =
        (uint16_t)cairn_table_get(&catalog->marks, cairn_tile_edge(tile, side)->hash);
    cairn_catalog_note_need(catalog, need.needed, &need.marks);
    cairn_report_add(report, CAIRN_WARNING, place_of_edge(content, piece->id, side),
                     "tile '%s' can never be placed in level '%s'%s: %s its %s edge; add a tile with %s: %s",
                     piece->id, catalog->id, but,
                     unplaced->cause == CAIRN_UNPLACED_UNMATCHED ? "nothing matches"
                                                                 : "only such tiles match",
                     cairn_side_text(side), cairn_side_text(opposite),
                     cairn_registry_spell(catalog->registry, *cairn_tile_edge(tile, side)));
}

static uint32_t rate_of(uint32_t count, const cairn_tile_survey* survey)
{
    return (uint32_t)(((uint64_t)count * PER_CELLS + survey->cells / 2) / survey->cells);
}

static void tell_missing(const forest_catalog* catalog, const cairn_tile_survey* survey, cairn_report* report)
{
    const cairn_place place = catalog->wording.place;
    for (uint32_t i = 0; i < survey->missing_count && i < MOST_MISSING_TOLD; i++) {
        if (survey->cells > 0 && rate_of(survey->missing[i].setbacks, survey) == 0) {
            continue;
        }
        char need[NEED_TEXT_SIZE];
        cairn_tile_need_text(catalog->set, &survey->missing[i].need, &catalog->wording, need, sizeof need);
        if (survey->cells == 0) {
            cairn_report_add(report, CAIRN_WARNING, place,
                             "level '%s' could not fill a sample world: add a tile with %s", catalog->id,
                             need);
            continue;
        }
        const uint32_t setbacks = rate_of(survey->missing[i].setbacks, survey);
        const bool is_bad = rate_of(survey->setbacks, survey) > MOST_SETBACKS_UNWARNED ||
                            rate_of(survey->repairs, survey) > MOST_REPAIRS_UNWARNED;
        cairn_report_add(report, is_bad ? CAIRN_WARNING : CAIRN_NOTE, place,
                         "level '%s' backtracks %u time%s in %u cells: add a tile with %s", catalog->id,
                         setbacks, cairn_plural(setbacks), PER_CELLS, need);
    }
}

static cairn_status survey_level(cairn_allocator allocator, const cairn_content* content, cairn_name level,
                                 cairn_tile_lacks* lacks, cairn_report* report)
{
    const cairn_forest_def def = {.level = level, .content = content};
    forest_catalog catalog;
    cairn_tile_survey survey = {0};
    cairn_status status =
        cairn_catalog_make(allocator, cairn_content_registry(content), &def, &catalog, report);
    catalog.lacks = lacks;
    if (status == CAIRN_OK) {
        status = cairn_tile_survey_make(&(cairn_tile_survey_def){.allocator = allocator,
                                                                 .set = catalog.set,
                                                                 .bias = catalog.level->tiles.bias},
                                        &survey);
    }
    if (status == CAIRN_OK) {
        for (uint32_t i = 0; i < survey.unplaced_count; i++) {
            tell_unplaced(&catalog, content, &survey.unplaced[i], report);
        }
        tell_missing(&catalog, &survey, report);
        cairn_tile_survey_free(&survey);
    }
    cairn_catalog_free(&catalog);
    return status;
}

// Loading tries seed 0. Rules that leave little room may still fail on another, and so stop some player's
// run.
static cairn_status try_seeds(cairn_allocator allocator, const cairn_content* content, cairn_name level,
                              cairn_tile_lacks* lacks, cairn_report* report)
{
    cairn_report failure = {.allocator = allocator};
    cairn_status status = CAIRN_OK;
    uint32_t seed = 0;
    while (status == CAIRN_OK && seed < SEEDS_TRIED) {
        const cairn_forest_def def = {.level = level, .seed = ++seed, .content = content};
        status = cairn_forest_try(allocator, cairn_content_registry(content), &def, lacks, &failure);
    }
    if (status != CAIRN_OK && status != CAIRN_OUT_OF_MEMORY) {
        status = failure.count == 0 ? CAIRN_OUT_OF_MEMORY
                                    : cairn_report_error(report, failure.messages[0].place,
                                                         "with seed %u, %s", seed, failure.messages[0].text);
    }
    cairn_report_free(&failure);
    return status;
}

static cairn_status examine(cairn_allocator allocator, const cairn_content* content, cairn_name level,
                            cairn_tile_lacks* lacks, cairn_report* report)
{
    const cairn_status status = survey_level(allocator, content, level, lacks, report);
    return status == CAIRN_OK ? try_seeds(allocator, content, level, lacks, report) : status;
}

static void tell_unused(const cairn_content* content, cairn_report* report)
{
    const cairn_registry* registry = cairn_content_registry(content);
    uint32_t count = 0;
    const cairn_named_value* tiles = cairn_registry_definitions(registry, CAIRN_TYPE(cairn_tile), &count);
    for (uint32_t i = 0; i < count; i++) {
        if (cairn_least_size_of_tile(registry, tiles[i].name, tiles[i].value) == 0.0F) {
            cairn_report_add(report, CAIRN_NOTE, cairn_forest_place(content, "tiles", tiles[i].text, NULL, 0),
                             "tile '%s' is never placed: it is in no level's groups", tiles[i].text);
        }
    }
    const cairn_named_value* landmarks =
        cairn_registry_definitions(registry, CAIRN_TYPE(cairn_landmark), &count);
    for (uint32_t i = 0; i < count; i++) {
        if (cairn_least_size_of_landmark(registry, landmarks[i].name, landmarks[i].value) == 0.0F) {
            cairn_report_add(
                report, CAIRN_NOTE, cairn_forest_place(content, "landmarks", landmarks[i].text, NULL, 0),
                "landmark '%s' is never placed: no level lists it or its group", landmarks[i].text);
        }
    }
}

cairn_status cairn_forest_survey(cairn_allocator allocator, const cairn_content* content,
                                 cairn_report* report)
{
    uint32_t count = 0;
    const cairn_named_value* levels =
        cairn_registry_definitions(cairn_content_registry(content), CAIRN_TYPE(cairn_level), &count);
    cairn_status status = CAIRN_OK;
    for (uint32_t i = 0; i < count && status != CAIRN_OUT_OF_MEMORY; i++) {
        if (cairn_level_has_rooms(levels[i].value)) {
            continue;
        }
        const cairn_status found = examine(allocator, content, levels[i].name, NULL, report);
        status = found != CAIRN_OK ? found : status;
    }
    tell_unused(content, report);
    return status;
}

// With a fault in one of its tiles or landmarks, a level would ask for tiles that nobody needs.
static bool can_be_tried(const cairn_content* content, const cairn_level* level)
{
    const cairn_definition* tile = NULL;
    for (uint32_t i = 0; (tile = cairn_content_definition_at(content, "tiles", i)) != NULL; i++) {
        if (!tile->is_abstract && cairn_registry_find(cairn_content_registry(content), CAIRN_TYPE(cairn_tile),
                                                      cairn_name_of(tile->id)) == NULL) {
            return false;
        }
    }
    return !cairn_level_has_rooms(level) &&
           cairn_level_has_sound_landmarks(cairn_content_registry(content), &level->tiles);
}

cairn_status cairn_find_tile_lacks(cairn_allocator allocator, const cairn_content* content,
                                   cairn_tile_lacks* lacks)
{
    *lacks = (cairn_tile_lacks){.report = {.allocator = allocator}};
    const cairn_registry* registry = cairn_content_registry(content);
    uint32_t count = 0;
    const cairn_named_value* levels = cairn_registry_definitions(registry, CAIRN_TYPE(cairn_level), &count);
    for (uint32_t i = 0; i < count && !lacks->out_of_memory; i++) {
        if (!can_be_tried(content, levels[i].value)) {
            continue;
        }
        const cairn_forest_def def = {.level = levels[i].name, .content = content};
        cairn_status status = cairn_forest_try(allocator, registry, &def, lacks, &lacks->report);
        if (status == CAIRN_OK) {
            status = examine(allocator, content, levels[i].name, lacks, &lacks->report);
        }
        lacks->out_of_memory = lacks->out_of_memory || status == CAIRN_OUT_OF_MEMORY ||
                               (lacks->tiles.count > 0 &&
                                lacks->tiles.items[lacks->tiles.count - 1].message >= lacks->report.count);
    }
    if (lacks->out_of_memory) {
        cairn_tile_lacks_free(lacks);
        return CAIRN_OUT_OF_MEMORY;
    }
    return CAIRN_OK;
}

void cairn_tile_lacks_free(cairn_tile_lacks* lacks)
{
    CAIRN_ARRAY_FREE(lacks->report.allocator, &lacks->tiles);
    cairn_report_free(&lacks->report);
}
