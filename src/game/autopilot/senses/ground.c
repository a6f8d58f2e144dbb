// The ground that the autopilot sees, and how much room the obstacles in view leave on it.
#include "game/autopilot/senses/inside.h"
#include "space/grid.h"

#include <cairn/game/fog.h>

enum {
    SIDE = CAIRN_SURVEY_SIDE,
    FINE = 2, // Cells of sight along a cell of the chart.
    FINE_SIDE = FINE * SIDE,
};

// Metres from a cell's middle to an obstacle, for a body of 0.35 m in radius. Any gap of a metre has a cell
// that is no wall.
#define WALL_GAP 0.25F
#define SQUEEZE_GAP 0.36F
#define CLOSE_GAP 0.6F

#define ON_ITS_FACE 0.18F // Metres: half the diagonal of a cell of sight.

typedef struct surveyor {
    const cairn_senses* senses;
    cairn_ground_survey* survey;
    uint8_t fog[FINE_SIDE * FINE_SIDE];
} surveyor;

// Cells of a grid that begins where the survey does. The ends are one past the last.
typedef struct span {
    int32_t west;
    int32_t north;
    int32_t east;
    int32_t south;
} span;

static cairn_vec2 corner_of(const cairn_ground_survey* survey)
{
    return cairn_vec2_scale(cairn_vec2_make((float)survey->west, (float)survey->north), CAIRN_CHART_CELL);
}

static span span_of(const surveyor* work, const cairn_occupant* thing, float margin, float cell)
{
    const cairn_vec2 middle = cairn_vec2_subtract(thing->placed.center, corner_of(work->survey));
    const cairn_vec2 reach = cairn_vec2_add(thing->extent, cairn_vec2_make(margin, margin));
    const float side = SIDE * CAIRN_CHART_CELL / cell;
    return (span){(int32_t)cairn_clamp((middle.x - reach.x) / cell + 0.5F, 0, side),
                  (int32_t)cairn_clamp((middle.y - reach.y) / cell + 0.5F, 0, side),
                  (int32_t)cairn_clamp((middle.x + reach.x) / cell + 0.5F, 0, side),
                  (int32_t)cairn_clamp((middle.y + reach.y) / cell + 0.5F, 0, side)};
}

static float gap_at(const surveyor* work, const cairn_occupant* thing, int32_t x, int32_t y, float cell)
{
    const cairn_vec2 offset = cairn_vec2_scale(cairn_vec2_make((float)x + 0.5F, (float)y + 0.5F), cell);
    cairn_vec2 normal;
    return cairn_shape_distance(&thing->placed, cairn_vec2_add(corner_of(work->survey), offset), &normal);
}

static bool is_in_view(const surveyor* work, const cairn_occupant* thing)
{
    const span cells = span_of(work, thing, ON_ITS_FACE, CAIRN_SIGHT_CELL_SIZE);
    for (int32_t y = cells.north; y < cells.south; y++) {
        for (int32_t x = cells.west; x < cells.east; x++) {
            if (work->fog[y * FINE_SIDE + x] == CAIRN_FOG_VISIBLE &&
                gap_at(work, thing, x, y, CAIRN_SIGHT_CELL_SIZE) <= ON_ITS_FACE) {
                return true;
            }
        }
    }
    return false;
}

// A body may move, or be edged past, so it is never a wall.
static uint32_t crowding_at(float gap, bool is_body)
{
    if (gap < WALL_GAP && !is_body) {
        return CAIRN_CELL_WALL;
    }
    if (gap < SQUEEZE_GAP) {
        return CAIRN_CELL_SQUEEZE;
    }
    return gap < CLOSE_GAP ? CAIRN_CELL_CLOSE : 0;
}

static void mark_if_seen(void* context, const cairn_occupant* thing)
{
    const surveyor* work = context;
    const bool is_body = thing->layer == CAIRN_LAYER_COLLIDERS;
    if (is_body ? !cairn_player_sees(work->senses->host, thing->entity) : !is_in_view(work, thing)) {
        return;
    }
    const bool is_door = !is_body && cairn_senses_find(work->senses, thing->entity, "door");
    const span cells = span_of(work, thing, CLOSE_GAP, CAIRN_CHART_CELL);
    for (int32_t y = cells.north; y < cells.south; y++) {
        for (int32_t x = cells.west; x < cells.east; x++) {
            uint8_t* cell = &work->survey->cells[y * SIDE + x];
            const uint32_t crowding = crowding_at(gap_at(work, thing, x, y, CAIRN_CHART_CELL), is_body);
            if (is_door) {
                *cell |= crowding == CAIRN_CELL_WALL ? CAIRN_CELL_DOOR : 0;
            } else if (crowding > (*cell & CAIRN_CELL_WALL) && (!is_body || (*cell & CAIRN_CELL_SEEN) != 0)) {
                *cell = (uint8_t)((*cell & ~(uint32_t)CAIRN_CELL_WALL) | crowding);
            }
        }
    }
}

// Nothing need stand at the edge of a small level of tiles, but a player sees where the ground ends.
static void mark_the_edge(const cairn_site* site, cairn_ground_survey* survey)
{
    const cairn_vec2 corner = corner_of(survey);
    for (uint32_t y = 0; y < SIDE; y++) {
        for (uint32_t x = 0; x < SIDE; x++) {
            const cairn_vec2 at = cairn_vec2_add(
                corner, cairn_vec2_scale(cairn_vec2_make((float)x, (float)y), CAIRN_CHART_CELL));
            const bool is_beyond =
                at.x < site->low.x || at.y < site->low.y || at.x >= site->high.x || at.y >= site->high.y;
            uint8_t* cell = &survey->cells[y * SIDE + x];
            *cell |= is_beyond && (*cell & CAIRN_CELL_SEEN) != 0 ? CAIRN_CELL_WALL : 0;
        }
    }
}

void cairn_sense_ground(const cairn_senses* senses, cairn_ground_survey* survey)
{
    const cairn_vec2 here = senses->here.position;
    const cairn_vision_cell underfoot = cairn_sight_cell_at(here);
    survey->west = underfoot.x / FINE - SIDE / 2;
    survey->north = underfoot.y / FINE - SIDE / 2;
    surveyor work = {.senses = senses, .survey = survey};
    cairn_fog_read_cells(senses->host,
                         (cairn_vision_box){survey->west * FINE, survey->north * FINE, FINE_SIDE, FINE_SIDE},
                         work.fog);
    for (size_t y = 0; y < SIDE; y++) {
        for (size_t x = 0; x < SIDE; x++) {
            const uint8_t* fog = &work.fog[y * FINE * FINE_SIDE + x * FINE];
            const bool is_seen = (fog[0] & fog[FINE_SIDE + 1]) == CAIRN_FOG_VISIBLE;
            survey->cells[y * SIDE + x] = is_seen ? CAIRN_CELL_SEEN : 0;
        }
    }
    cairn_grid_visit(senses->space, here, cairn_vec2_make(CAIRN_SENSE_RANGE, CAIRN_SENSE_RANGE),
                     (cairn_filter){CAIRN_SOLID_LAYERS, senses->player}, mark_if_seen, &work);
    if (senses->game->site.forest != NULL && senses->game->site.is_bounded) {
        mark_the_edge(&senses->game->site, survey);
    }
}
