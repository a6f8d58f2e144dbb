// The autopilot follows a route on its map, and deals with the doors on it as a player does: by walking up to
// them and reading the prompt.
#include "game/autopilot/chart.h"
#include "game/autopilot/pilot.h"

enum {
    CELLS_TO_STAND_BACK = 7, // From a thing that is in or on an obstacle.
    CELLS_CUT = 6,           // Of the route, by going straight.
    CELLS_CHECKED = 24,
    CELLS_TO_A_DOOR = 4,
    FRAMES_UNTIL_SNAGGED = 40,
    FRAMES_SWERVING = 18,
    FRAMES_BETWEEN_TRIES = 8,
    FRAMES_AT_A_DOOR = 25 * CAIRN_PILOT_SECOND,
    FRAMES_BETWEEN_ROLLS = 4 * CAIRN_PILOT_SECOND,
    CELLS_ROLLED = 9,
    AWKWARD = CAIRN_CELL_WALL | CAIRN_CELL_BARRED | CAIRN_CELL_SHUNNED | CAIRN_CELL_SNAG,
};

// Metres.
#define LEEWAY 0.2F
#define ARRIVED 0.3F
#define OFF_ROUTE 1.5F
#define HEADWAY 0.5F
#define SNAG_RADIUS 0.6F
#define DOOR_RADIUS 2.0F
#define AT_THE_DOOR 0.6F
#define BRINK 1.3F // From the middle of a portal.
#define LONGEST_ROLL 5.0F
#define LONGEST_LUNGE 1.5F

// A seen cell is better than a nearer one that may lie behind a wall.
static float standing_distance(const cairn_chart* chart, cairn_vec2 point)
{
    const cairn_chart_cell middle = cairn_chart_cell_at(point);
    float seen = INFINITY;
    float any = INFINITY;
    for (uint32_t y = middle.y - CELLS_TO_STAND_BACK; y <= middle.y + CELLS_TO_STAND_BACK; y++) {
        for (uint32_t x = middle.x - CELLS_TO_STAND_BACK; x <= middle.x + CELLS_TO_STAND_BACK; x++) {
            const uint32_t marks = cairn_chart_marks(chart, (cairn_chart_cell){x, y});
            const float distance =
                cairn_vec2_distance(cairn_chart_middle_of((cairn_chart_cell){x, y}), point);
            if ((marks & CAIRN_CELL_WALL) <= CAIRN_CELL_CLOSE) {
                any = cairn_min(any, distance);
                seen = (marks & CAIRN_CELL_SEEN) != 0 ? cairn_min(seen, distance) : seen;
            }
        }
    }
    return cairn_min(isfinite(seen) ? seen : any, 2 * CELLS_TO_STAND_BACK * CAIRN_CHART_CELL);
}

bool cairn_pilot_plan(cairn_pilot* pilot, cairn_vec2 point)
{
    cairn_pilot_floor* floor = pilot->floor;
    const cairn_quest quest = {CAIRN_QUEST_POINT, pilot->body.position, point,
                               standing_distance(&floor->chart, point) + LEEWAY};
    return cairn_chart_search(pilot->heap, &floor->chart, &quest, &floor->legs.route);
}

void cairn_pilot_swerve(cairn_pilot* pilot, uint32_t frames)
{
    cairn_pilot_legs* legs = &pilot->floor->legs;
    cairn_random whim = cairn_pilot_whim(pilot);
    legs->swerve = cairn_vec2_from_angle(cairn_random_between(&whim, -CAIRN_PI, CAIRN_PI));
    legs->swerves_until = pilot->frame + frames;
    legs->route.count = 0;
}

static bool would_stray(const cairn_pilot* pilot, cairn_vec2 portal, cairn_vec2 direction, float length)
{
    const cairn_vec2 heading = cairn_vec2_normalize(direction);
    const cairn_vec2 offset = cairn_vec2_subtract(portal, pilot->body.position);
    const float along = cairn_vec2_dot(offset, heading);
    return along > 0 &&
           cairn_vec2_distance(cairn_vec2_scale(heading, cairn_min(along, length)), offset) < BRINK;
}

void cairn_pilot_mind_its_step(cairn_pilot* pilot)
{
    const cairn_pilot_floor* floor = pilot->floor;
    cairn_input* input = &pilot->input;
    for (uint32_t i = 0; floor->goal.sort != CAIRN_LEAD_WAY_BACK && i < floor->leads.count; i++) {
        const cairn_lead* portal = &floor->leads.items[i].value;
        if (portal->sort != CAIRN_LEAD_WAY_BACK) {
            continue;
        }
        input->dodge &= !would_stray(pilot, portal->position, input->walk, LONGEST_ROLL);
        input->attack &=
            pilot->body.gun_range > 0 || !would_stray(pilot, portal->position, input->aim, LONGEST_LUNGE);
        if (would_stray(pilot, portal->position, input->walk, ARRIVED)) {
            const cairn_vec2 inward = cairn_pilot_toward(pilot, portal->position);
            input->walk = cairn_vec2_subtract(input->walk,
                                              cairn_vec2_scale(inward, cairn_vec2_dot(input->walk, inward)));
        }
    }
}

// The point of the route that is so many after the next one, or its end.
static cairn_vec2 point_ahead(const cairn_pilot_route* route, uint32_t ahead)
{
    return route->items[ahead < route->count ? route->count - 1 - ahead : 0];
}

static uint32_t marks_ahead(const cairn_pilot* pilot, uint32_t ahead)
{
    return cairn_chart_marks(&pilot->floor->chart,
                             cairn_chart_cell_at(point_ahead(&pilot->floor->legs.route, ahead)));
}

// Afterward the route begins at its nearest point.
static void drop_what_is_behind(cairn_pilot* pilot)
{
    cairn_pilot_route* route = &pilot->floor->legs.route;
    while (route->count > 1 && cairn_pilot_distance(pilot, point_ahead(route, 1)) <
                                   cairn_pilot_distance(pilot, point_ahead(route, 0))) {
        route->count--;
    }
}

static bool is_cut_off(const cairn_pilot* pilot)
{
    for (uint32_t ahead = 1; ahead < CELLS_CHECKED && ahead < pilot->floor->legs.route.count; ahead++) {
        if (cairn_is_impassable(marks_ahead(pilot, ahead))) {
            return true;
        }
    }
    return false;
}

static cairn_vec2 next_point(const cairn_pilot* pilot)
{
    const cairn_pilot_route* route = &pilot->floor->legs.route;
    for (uint32_t ahead = CELLS_CUT; ahead > 1; ahead /= 2) {
        if (cairn_chart_is_clear(&pilot->floor->chart, pilot->body.position, point_ahead(route, ahead),
                                 AWKWARD)) {
            return point_ahead(route, ahead);
        }
    }
    return point_ahead(route, 1);
}

static bool is_door_ahead(const cairn_pilot* pilot)
{
    uint32_t marks = 0;
    for (uint32_t ahead = 1; ahead <= CELLS_TO_A_DOOR; ahead++) {
        marks |= marks_ahead(pilot, ahead);
    }
    return (marks & CAIRN_CELL_DOOR) != 0;
}

static cairn_headway give_up_on_door(cairn_pilot* pilot, cairn_vec2 door)
{
    cairn_chart_mark(pilot->heap, &pilot->floor->chart, door, DOOR_RADIUS, CAIRN_CELL_DOOR,
                     CAIRN_CELL_BARRED);
    pilot->floor->legs.at_door = 0;
    return CAIRN_WAY_LOST;
}

// It breaks a door down only when it has looked everywhere else.
static cairn_headway work_door(cairn_pilot* pilot, const cairn_seen_prompt* door)
{
    const cairn_prospect_query* offer = &door->offer;
    cairn_input* input = &pilot->input;
    const bool is_due = pilot->floor->legs.at_door++ % FRAMES_BETWEEN_TRIES == 0;
    const bool is_refused = !cairn_name_is_empty(offer->refusal);
    const bool can_pick = cairn_name_equals(offer->other_verb, cairn_name_of("pick"));
    const bool must_break =
        is_refused && !can_pick && !cairn_name_equals(offer->refusal, cairn_name_of("picking"));
    if (pilot->floor->legs.at_door > FRAMES_AT_A_DOOR ||
        (must_break && pilot->floor->despair < CAIRN_BREAKS_DOORS)) {
        return give_up_on_door(pilot, door->position);
    }
    input->aim = cairn_pilot_toward(pilot, door->position);
    input->walk = offer->distance > AT_THE_DOOR && offer->progress == 0 ? input->walk : cairn_vec2_make(0, 0);
    input->attack = must_break && is_due && !pilot->body.is_busy;
    input->interact = is_due && (!is_refused || can_pick);
    if (input->interact) {
        input->verb = is_refused ? offer->other_verb : offer->verb;
    }
    pilot->floor->legs.stalled = 0;
    return CAIRN_UNDER_WAY;
}

// A roll is quicker than a walk.
static void make_haste(cairn_pilot* pilot)
{
    cairn_pilot_legs* legs = &pilot->floor->legs;
    const cairn_vec2 landing = point_ahead(&legs->route, CELLS_ROLLED);
    if (pilot->frame >= legs->rolls_from && legs->route.count > CELLS_ROLLED && pilot->body.can_dodge &&
        cairn_entity_is_null(pilot->notes->bout.foe) && cairn_pilot_share(pilot, "stamina") >= 1 &&
        cairn_chart_is_clear(&pilot->floor->chart, pilot->body.position, landing,
                             CAIRN_CELL_SQUEEZE | CAIRN_CELL_DOOR | CAIRN_CELL_SHUNNED)) {
        pilot->input.walk = cairn_pilot_toward(pilot, landing);
        pilot->input.dodge = true;
        legs->rolls_from = pilot->frame + FRAMES_BETWEEN_ROLLS;
    }
}

static void watch_for_snags(cairn_pilot* pilot)
{
    cairn_pilot_legs* legs = &pilot->floor->legs;
    if (cairn_pilot_distance(pilot, legs->milestone) > HEADWAY) {
        legs->milestone = pilot->body.position;
        legs->stalled = 0;
    } else if (!pilot->body.is_busy && ++legs->stalled > FRAMES_UNTIL_SNAGGED) {
        cairn_chart_mark(pilot->heap, &pilot->floor->chart, point_ahead(&legs->route, 1), SNAG_RADIUS, 0,
                         CAIRN_CELL_SNAG);
        cairn_pilot_swerve(pilot, FRAMES_SWERVING);
        legs->stalled = 0;
    }
}

cairn_headway cairn_pilot_walk(cairn_pilot* pilot)
{
    cairn_pilot_legs* legs = &pilot->floor->legs;
    const uint32_t at_door = legs->at_door;
    legs->at_door = 0;
    if (pilot->frame < legs->swerves_until) {
        pilot->input.walk = legs->swerve;
        return CAIRN_UNDER_WAY;
    }
    drop_what_is_behind(pilot);
    if (legs->route.count == 0 || cairn_pilot_distance(pilot, point_ahead(&legs->route, 0)) > OFF_ROUTE ||
        (pilot->thinks && is_cut_off(pilot))) {
        return CAIRN_WAY_LOST;
    }
    if (legs->route.count == 1 &&
        cairn_pilot_distance(pilot, legs->route.items[0]) < ARRIVED + CAIRN_CHART_CELL) {
        return CAIRN_AT_THE_END;
    }
    pilot->input.walk = cairn_pilot_toward(pilot, next_point(pilot));
    const cairn_seen_prompt prompt =
        is_door_ahead(pilot) ? cairn_sense_prompt(pilot->senses) : (cairn_seen_prompt){0};
    if (prompt.is_shut_door) {
        legs->at_door = at_door;
        return work_door(pilot, &prompt);
    }
    make_haste(pilot);
    watch_for_snags(pilot);
    return CAIRN_UNDER_WAY;
}
