// To the search, a landmark is a patch of held tiles. Each cell of each orientation is a tile of its own, so
// a cell's number alone tells which landmark lies there, and nothing else has to be stored or looked up.
#include "tiles/landmarks.h"

#include "base/check.h"

#define TRIAL_MARGIN 3
#define TRIAL_SIDE (CAIRN_MAX_LANDMARK_SIDE + 2U * TRIAL_MARGIN)

uint32_t cairn_landmark_part(const cairn_landmark_site* site, int32_t x, int32_t y)
{
    CAIRN_ASSERT(area_contains(site->area, area_of_cell(x, y)));
    cairn_tile_area at = {x - site->area.x, y - site->area.y, site->area.width, site->area.height};
    for (uint32_t i = 0; i < site->orientation.turns; i++) {
        at = (cairn_tile_area){at.y, at.width - 1 - at.x, at.height, at.width};
    }
    return (uint32_t)(at.y * at.width + (site->orientation.flipped ? at.width - 1 - at.x : at.x));
}

static uint32_t count_cells(const landmark_kind* kind)
{
    return kind->def.width * kind->def.height;
}

static uint32_t count_orientations(const landmark_kind* kind)
{
    return cairn_count_bits(kind->def.orientations);
}

cairn_landmark_site cairn_site_make(const landmark_plan* plan, uint32_t kind, uint32_t choice, int32_t x,
                                    int32_t y)
{
    const cairn_landmark_def* def = &plan->kinds[kind].def;
    uint64_t rest = def->orientations;
    for (uint32_t i = choice % count_orientations(&plan->kinds[kind]); i > 0; i--) {
        rest &= rest - 1;
    }
    const cairn_orientation orientation = orientation_of_bit(word_first(rest, 0));
    const bool is_across = orientation.turns % 2 == 1;
    const cairn_tile_area area = {x, y, (int32_t)(is_across ? def->height : def->width),
                                  (int32_t)(is_across ? def->width : def->height)};
    return (cairn_landmark_site){kind, area, orientation};
}

cairn_landmark_site cairn_site_of_tile(const landmark_plan* plan, const cairn_tile_set* set, uint32_t tile,
                                       int32_t x, int32_t y)
{
    const uint32_t index = set->tiles[tile].definition;
    const landmark_kind* kind = &plan->kinds[index];
    cairn_landmark_site site =
        cairn_site_make(plan, index, (tile - kind->first_tile) / count_cells(kind), x, y);
    const int32_t cell = (int32_t)((tile - kind->first_tile) % count_cells(kind));
    site.area = area_moved(site.area, -(cell % site.area.width), -(cell / site.area.width));
    return site;
}

uint16_t cairn_site_first_cell(const landmark_plan* plan, const cairn_landmark_site* site)
{
    const landmark_kind* kind = &plan->kinds[site->kind];
    const uint32_t choice =
        cairn_count_bits(kind->def.orientations & (cairn_orientation_bit(site->orientation) - 1U));
    return (uint16_t)((kind->first_tile + choice * count_cells(kind)) | CELL_HELD);
}

void cairn_site_hold(const landmark_plan* plan, const cairn_landmark_site* site, cairn_tiler* tiler,
                     cairn_tile_area area)
{
    uint16_t cell = cairn_site_first_cell(plan, site);
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++) {
            *cell_at(tiler, area.x + x, area.y + y) = cell++;
        }
    }
}

cairn_tile_wording cairn_speak_of_kind(const cairn_tile_world_def* def, uint32_t kind, cairn_text* text)
{
    const cairn_landmark_def* landmark = &def->landmarks[kind];
    if (landmark->name != NULL) {
        cairn_text_format(text, "landmark '%s' ", landmark->name);
    } else {
        cairn_text_format(text, "landmark %u ", kind);
    }
    cairn_tile_wording wording = def->wording;
    wording.place = landmark->place.file != NULL ? landmark->place : wording.place;
    return wording;
}

// Says which limit a kind is past, if any.
static bool describe_excess(const cairn_landmark_def* def, uint64_t cells, uint64_t promises,
                            cairn_text* text)
{
    const uint32_t farthest = CAIRN_MAX_LANDMARK_DISTANCE;
    if (def->width > CAIRN_MAX_LANDMARK_SIDE || def->height > CAIRN_MAX_LANDMARK_SIDE) {
        cairn_text_format(text, "is %ux%u, but a side has at most %u cells", def->width, def->height,
                          CAIRN_MAX_LANDMARK_SIDE);
    } else if (def->spacing > CAIRN_MAX_LANDMARK_SPACING) {
        cairn_text_format(text, "has a spacing of %u cells, but the limit is %u", def->spacing,
                          CAIRN_MAX_LANDMARK_SPACING);
    } else if (def->distance.least > farthest || def->distance.most > farthest ||
               def->required.most > farthest) {
        cairn_text_format(text, "has a distance past the limit of %u cells", farthest);
    } else if (cells > CAIRN_MAX_LANDMARK_CELLS) {
        cairn_text_format(text, "takes the landmarks past %u cells, counting each turn and flip",
                          CAIRN_MAX_LANDMARK_CELLS);
    } else if (promises > CAIRN_MAX_PROMISED_LANDMARKS) {
        cairn_text_format(text, "takes the counted and required landmarks past %u",
                          CAIRN_MAX_PROMISED_LANDMARKS);
    } else {
        return false;
    }
    return true;
}

static bool is_backward(cairn_distance_range range)
{
    return range.most != 0 && range.least > range.most;
}

static bool describe_fault(const cairn_landmark_def* def, bool is_bounded, cairn_text* text)
{
    if (def->one_in != 0 && def->count != 0) {
        cairn_text_add(text, "has both a frequency and a count");
    } else if (is_backward(def->distance) || is_backward(def->required)) {
        cairn_text_add(text, "has a least distance that is above its greatest");
    } else if (!is_bounded && def->distance.most == 0 && def->count > (def->required.most != 0 ? 1U : 0U)) {
        cairn_text_add(text,
                       "has a count, so in an endless world it needs a greatest distance from the start");
    } else {
        return false;
    }
    return true;
}

static cairn_status read_kinds(cairn_allocator allocator, const cairn_tile_world_def* def,
                               landmark_plan* plan, uint32_t* cell_count, cairn_report* report)
{
    uint64_t promises = 0;
    for (uint32_t i = 0; i < def->landmark_count; i++) {
        landmark_kind* kind = &plan->kinds[i];
        *kind = (landmark_kind){.def = def->landmarks[i], .first_tile = def->set->tile_count + *cell_count};
        CAIRN_ASSERT(kind->def.marks != NULL);
        kind->def.width += kind->def.width == 0 ? 1 : 0;
        kind->def.height += kind->def.height == 0 ? 1 : 0;
        kind->def.orientations = kind->def.orientations != 0 ? kind->def.orientations : CAIRN_UNTURNED;
        kind->def.spacing = kind->def.spacing > LEAST_SPACING ? kind->def.spacing : LEAST_SPACING;
        *cell_count += count_cells(kind) * count_orientations(kind);
        promises += kind->def.count == 0 && kind->def.required.most != 0 ? 1 : kind->def.count;
        cairn_text text = {.allocator = allocator};
        const cairn_tile_wording wording = cairn_speak_of_kind(def, i, &text);
        if (describe_excess(&kind->def, *cell_count, promises, &text)) {
            cairn_report_text(&wording, &text, report);
            return CAIRN_OVER_LIMIT;
        }
        if (describe_fault(&kind->def, plan->is_bounded, &text)) {
            return cairn_report_text(&wording, &text, report);
        }
        cairn_text_free(&text);
    }
    plan->kind_count = def->landmark_count;
    plan->promise_count = (uint32_t)promises;
    return CAIRN_OK;
}

static void list_tiles(const landmark_plan* plan, cairn_oriented_tile* tiles)
{
    for (uint32_t kind = 0; kind < plan->kind_count; kind++) {
        for (uint32_t choice = 0; choice < count_orientations(&plan->kinds[kind]); choice++) {
            const cairn_landmark_site site = cairn_site_make(plan, kind, choice, 0, 0);
            for (int32_t i = 0; i < site.area.width * site.area.height; i++) {
                const uint32_t part = cairn_landmark_part(&site, i % site.area.width, i / site.area.width);
                *tiles++ = (cairn_oriented_tile){
                    .definition = kind,
                    .orientation = site.orientation,
                    .marks = cairn_tile_marks_orient(plan->kinds[kind].def.marks[part], site.orientation)};
            }
        }
    }
}

cairn_status cairn_plan_landmarks(cairn_arena* arena, const cairn_tile_world_def* def, landmark_plan* plan,
                                  cairn_tile_set** set, cairn_report* report)
{
    plan->kinds = cairn_arena_allocate(arena, (def->landmark_count + 1) * sizeof *plan->kinds);
    if (plan->kinds == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    uint32_t cell_count = 0;
    const cairn_status status = read_kinds(arena->allocator, def, plan, &cell_count, report);
    if (status != CAIRN_OK) {
        return status;
    }
    cairn_oriented_tile* tiles = cairn_arena_allocate(arena, (cell_count + 1) * sizeof *tiles);
    if (tiles == NULL || !cairn_list_promises(arena, plan) || !cairn_plan_recurring(arena, plan)) {
        return CAIRN_OUT_OF_MEMORY;
    }
    list_tiles(plan, tiles);
    *set = cairn_tile_set_extend(arena->allocator, def->set, tiles, cell_count);
    return *set != NULL ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

// The first orientation is tried last, so that its gap is the one to be told.
static bool may_be_surrounded(const landmark_plan* plan, uint32_t kind, cairn_tiler* tiler)
{
    for (uint32_t choice = count_orientations(&plan->kinds[kind]); choice-- > 0;) {
        const cairn_landmark_site site = cairn_site_make(plan, kind, choice, TRIAL_MARGIN, TRIAL_MARGIN);
        cairn_tiler_start(tiler, 0, 0.0F);
        cairn_site_hold(plan, &site, tiler, site.area);
        if (cairn_may_surround(tiler, site.area, 1) && cairn_may_surround(tiler, site.area, TRIAL_MARGIN)) {
            return true;
        }
    }
    return false;
}

cairn_status cairn_check_surroundings(const cairn_tile_world_def* def, const landmark_plan* plan,
                                      const cairn_tile_set* set, cairn_report* report)
{
    if (plan->kind_count == 0) {
        return CAIRN_OK;
    }
    cairn_tiler* tiler = NULL;
    cairn_status status = cairn_tiler_create(
        &(cairn_tiler_def){
            .allocator = set->arena.allocator, .set = set, .width = TRIAL_SIDE, .height = TRIAL_SIDE},
        &tiler);
    if (status != CAIRN_OK) {
        return status;
    }
    // Tiles that cannot fill the place by themselves are no landmark's fault, and are reported later.
    cairn_tiler_start(tiler, 0, 0.0F);
    const bool tiles_fit = cairn_may_surround(tiler, area_of_cell(TRIAL_MARGIN, TRIAL_MARGIN), TRIAL_MARGIN);
    for (uint32_t kind = 0; tiles_fit && status == CAIRN_OK && kind < plan->kind_count; kind++) {
        if (!may_be_surrounded(plan, kind, tiler)) {
            cairn_text text = {.allocator = set->arena.allocator};
            const cairn_tile_wording wording = cairn_speak_of_kind(def, kind, &text);
            const cairn_tile_gap gap = cairn_gap_moved(tiler->gap, -TRIAL_MARGIN, -TRIAL_MARGIN);
            cairn_text_add(&text, "can lie nowhere: with its north-west cell at (0, 0), ");
            cairn_describe_proof(set, &gap, &wording, &text);
            status = cairn_report_text(&wording, &text, report);
        }
    }
    cairn_tiler_destroy(tiler);
    return status;
}
