// Finds the tiles that a set lacks by watching the generator itself: each time that a cell is left with no
// tile, the fewest sides that rule out every tile are counted.
#include "base/array.h"
#include "base/table.h"
#include "tiles/tiler.h"

#include <string.h>

#define SAMPLE_SIDE 26
#define LEAST_SAMPLES 8U
#define MOST_SAMPLES 64U
#define AMPLE_SETBACKS 1000U // Enough to rank by.
#define SAMPLE_EFFORT 0.02F
#define REFILL_WORK 200000
#define SIDE_SUBSETS 16U

typedef struct sampling {
    cairn_tile_survey* survey;
    uint32_t orientations; // Needs that differ only by one of these count as one.
    cairn_table indices;   // Into `tally`, from a need's hash.
    CAIRN_ARRAY(cairn_missing_tile) tally;
    bool failed;
} sampling;

static bool has_mirror_image(const cairn_tile_set* set, const cairn_oriented_tile* tile)
{
    const cairn_tile_marks image = cairn_tile_marks_orient(tile->marks, (cairn_orientation){.flipped = true});
    for (uint32_t i = 0; i < set->tile_count; i++) {
        if (set->tiles[i].weight > 0 && memcmp(&set->tiles[i].marks, &image, sizeof image) == 0) {
            return true;
        }
    }
    return false;
}

// How a new tile could lie: in the turns that some tile takes, and flipped too if the set is its own image.
static uint32_t find_orientations(const cairn_tile_set* set)
{
    uint32_t used = CAIRN_UNTURNED;
    bool is_mirrored = true;
    for (uint32_t i = 0; i < set->tile_count; i++) {
        if (set->tiles[i].weight > 0) {
            used |= cairn_orientation_bit(set->tiles[i].orientation);
            is_mirrored = is_mirrored && has_mirror_image(set, &set->tiles[i]);
        }
    }
    const uint32_t turns = used & CAIRN_ANY_TURN;
    return turns == CAIRN_ANY_TURN && is_mirrored ? CAIRN_ANY_TURN_OR_FLIP : turns;
}

// The fewest of a cell's sides, as a mask, that leave it no tile.
static uint32_t find_fatal_sides(const cairn_tiler* tiler, const uint16_t* cell)
{
    const cairn_tile_set* set = tiler->set;
    uint32_t best = SIDE_SUBSETS - 1;
    for (uint32_t sides = 1; sides < SIDE_SUBSETS; sides++) {
        uint64_t left[MAX_WORDS];
        bool any = bits_intersect(left, set->usable, set->usable, set->words);
        for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
            if ((sides >> side & 1U) != 0) {
                any = bits_intersect(left, left,
                                     cell_allows(tiler, cell[tiler->steps[side]], side_opposite(side)),
                                     set->words);
            }
        }
        best = !any && cairn_count_bits(sides) < cairn_count_bits(best) ? sides : best;
    }
    return best;
}

static cairn_tile_need orient_need(const cairn_tile_marks* marks, uint32_t sides,
                                   cairn_orientation orientation)
{
    cairn_tile_marks mask = {0};
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        mask.edges[side] = sides >> side & 1U;
    }
    mask = cairn_tile_marks_orient(mask, orientation);
    cairn_tile_need need = {.marks = cairn_tile_marks_orient(*marks, orientation)};
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        need.needed[side] = mask.edges[side] != 0;
        need.marks.edges[side] = need.needed[side] ? need.marks.edges[side] : 0;
        const bool has_corner = need.needed[side] || mask.edges[side_after(side)] != 0;
        need.marks.corners[side] = has_corner ? need.marks.corners[side] : 0;
    }
    return need;
}

// An order in which needs that start at the north come first.
static bool reads_before(const cairn_tile_need* a, const cairn_tile_need* b)
{
    const int sides = memcmp(a->needed, b->needed, sizeof a->needed);
    for (cairn_side side = 0; sides == 0 && side < CAIRN_SIDE_COUNT; side++) {
        if (a->marks.edges[side] != b->marks.edges[side]) {
            return a->marks.edges[side] > b->marks.edges[side];
        }
        if (a->marks.corners[side] != b->marks.corners[side]) {
            return a->marks.corners[side] > b->marks.corners[side];
        }
    }
    return sides > 0;
}

static void count_need(sampling* work, const cairn_tile_need* need)
{
    uint64_t hash = 0;
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        hash = cairn_mix(cairn_mix(cairn_mix(hash, need->needed[side]), need->marks.edges[side]),
                         need->marks.corners[side]);
    }
    const cairn_allocator allocator = work->survey->allocator;
    const uint64_t index = cairn_table_get(&work->indices, hash);
    if (index < work->tally.count) {
        work->tally.items[index].setbacks++;
    } else if (!cairn_table_set(allocator, &work->indices, hash, work->tally.count) ||
               !CAIRN_ARRAY_PUSH(allocator, &work->tally, (cairn_missing_tile){*need, 1})) {
        work->failed = true;
    }
}

static void observe(void* context, const cairn_tiler* tiler, const uint16_t* cell)
{
    sampling* work = context;
    const cairn_tile_gap gap = cairn_gap_at(tiler, cell);
    if (gap.corners_clash) { // No new tile would help.
        return;
    }
    const uint32_t sides = find_fatal_sides(tiler, cell);
    cairn_tile_need need = orient_need(&gap.marks, sides, orientation_of_bit(0));
    for (uint32_t bit = 1; bit < ORIENTATION_COUNT; bit++) {
        const cairn_tile_need other = orient_need(&gap.marks, sides, orientation_of_bit(bit));
        need = (work->orientations >> bit & 1U) != 0 && reads_before(&other, &need) ? other : need;
    }
    work->survey->setbacks++;
    count_need(work, &need);
}

// Fills a world by the spiral, and then its inside again as an endless world would.
static bool sample(cairn_tiler* tiler, uint64_t seed, float bias, cairn_tile_survey* survey)
{
    const cairn_tile_area inside = area_grown(cairn_area_of_grid(tiler), -1);
    cairn_tiler_start(tiler, seed, bias);
    if (cairn_tiler_finish(tiler) != CAIRN_TILING_COMPLETE) {
        return false;
    }
    survey->cells += SAMPLE_SIDE * SAMPLE_SIDE;
    if (cairn_refill(tiler, inside, REFILL_WORK)) {
        survey->cells += (uint32_t)(inside.width * inside.height);
    }
    return true;
}

static void rank(const sampling* work, cairn_tile_survey* survey)
{
    for (uint32_t i = 0; i < work->tally.count; i++) {
        const cairn_missing_tile* missing = &work->tally.items[i];
        uint32_t at = survey->missing_count;
        survey->missing_count += at < CAIRN_MAX_MISSING_TILES ? 1 : 0;
        for (; at > 0 && survey->missing[at - 1].setbacks < missing->setbacks; at--) {
            if (at < CAIRN_MAX_MISSING_TILES) {
                survey->missing[at] = survey->missing[at - 1];
            }
        }
        if (at < CAIRN_MAX_MISSING_TILES) {
            survey->missing[at] = *missing;
        }
    }
}

cairn_status cairn_tile_survey_make(const cairn_tile_survey_def* def, cairn_tile_survey* survey)
{
    const cairn_allocator allocator = def->allocator;
    const cairn_tile_set* set = def->set;
    *survey = (cairn_tile_survey){.allocator = allocator};
    cairn_tiler* tiler = NULL;
    if (cairn_tiler_create(
            &(cairn_tiler_def){
                .allocator = allocator, .set = set, .width = SAMPLE_SIDE, .height = SAMPLE_SIDE},
            &tiler) != CAIRN_OK) {
        return CAIRN_OUT_OF_MEMORY;
    }
    sampling work = {.survey = survey, .orientations = find_orientations(set)};
    tiler->observer = observe;
    tiler->observer_context = &work;
    cairn_tiler_set_effort(tiler, SAMPLE_EFFORT);
    // A sample that fails has spent its whole bound, and has shown enough.
    bool goes_on = true;
    for (uint32_t seed = 0; seed < MOST_SAMPLES && goes_on; seed++) {
        goes_on = sample(tiler, seed, def->bias, survey) &&
                  (seed + 1 < LEAST_SAMPLES || survey->setbacks < AMPLE_SETBACKS);
    }
    survey->repairs = (uint32_t)tiler->repair_count;
    rank(&work, survey);
    const bool ok = !work.failed && cairn_find_unplaced(tiler, survey);
    cairn_tiler_destroy(tiler);
    cairn_table_free(allocator, &work.indices);
    CAIRN_ARRAY_FREE(allocator, &work.tally);
    if (!ok) {
        cairn_tile_survey_free(survey);
    }
    return ok ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

void cairn_tile_survey_free(cairn_tile_survey* survey)
{
    cairn_free(survey->allocator, survey->unplaced, survey->unplaced_count * sizeof *survey->unplaced);
    *survey = (cairn_tile_survey){.allocator = survey->allocator};
}
