#include "core/world.h"
#include "systems/sight/sight.h"

#define RADIANS_IN_A_DEGREE (CAIRN_PI / 180)

enum {
    ARC_PIECES = 24
};

CAIRN_STRUCT(eyes_settings,
             (float, range, "How far it sees what is well lit.", .initial = 14, .unit = "m",
              CAIRN_RANGE(0, 100)),
             (float, dark_range, "How far it sees what has no light on it.", .initial = 3, .unit = "m",
              CAIRN_RANGE(0, 100)),
             (float, cone, "How wide its view is.", .initial = 160, .unit = "degrees", CAIRN_RANGE(0, 360)),
             (float, height, "How tall it stands, for seeing over things and for hiding behind them.",
              .initial = 1.8, .unit = "m", CAIRN_RANGE(0, 1000)));

CAIRN_ON(cairn_sight_query, tell_sight)
{
    const eyes_settings* settings = self->settings;
    *event = (cairn_sight_query){settings->range, settings->dark_range, settings->cone};
}

CAIRN_ON(cairn_stature_query, tell_height)
{
    const eyes_settings* settings = self->settings;
    event->height = settings->height;
}

CAIRN_ON(cairn_view_query, look)
{
    if (self->private_call->parallel != NULL) {
        cairn_complain(self, "a parallel tick may not ask 'view', as looking fills caches");
        return;
    }
    const cairn_gaze gaze = cairn_gaze_of(self, cairn_entity_of(self));
    event->visibility = cairn_visibility(self, &gaze, event->of);
    event->is_seen = event->visibility > 0;
    cairn_locate_query there = {0};
    CAIRN_ASK(self, event->of, cairn_locate_query, &there);
    event->light = there.found ? cairn_light_at(self, there.position) : 0;
}

static void draw_fan(cairn_pen pen, const cairn_gaze* gaze, float radius)
{
    const float angle = gaze->sight.cone * RADIANS_IN_A_DEGREE;
    if (angle >= 2 * CAIRN_PI) {
        cairn_draw_circle(pen, gaze->position, radius);
        return;
    }
    cairn_vec2 last = gaze->position;
    for (uint32_t i = 0; i <= ARC_PIECES; i++) {
        const cairn_vec2 way = cairn_vec2_from_angle(gaze->facing + angle * ((float)i / ARC_PIECES - 0.5F));
        const cairn_vec2 next = cairn_vec2_add(gaze->position, cairn_vec2_scale(way, radius));
        cairn_draw_line(pen, last, next);
        last = next;
    }
    cairn_draw_line(pen, last, gaze->position);
}

CAIRN_ON(cairn_gizmos_query, draw_cone)
{
    cairn_pen pen = cairn_pen_for(self, "eyes");
    const cairn_gaze gaze =
        cairn_pen_shows(pen) ? cairn_gaze_of(self, cairn_entity_of(self)) : (cairn_gaze){0};
    if (gaze.sight.range > 0 &&
        cairn_vec2_distance(gaze.position, event->focus) < event->reach + gaze.sight.range) {
        draw_fan(pen, &gaze, gaze.sight.dark_range);
        pen.width /= 2;
        draw_fan(pen, &gaze, gaze.sight.range);
    }
}

const cairn_system_def cairn_eyes_system = {
    .name = "eyes",
    .help = "Lets the entity see, and gives it a height.",
    .order = CAIRN_ORDER_DECIDE - 50, // Before whatever changes its answers.
    .settings = CAIRN_TYPE(eyes_settings),
    .own = CAIRN_HANDLERS(&tell_sight, &tell_height, &look, &draw_cone),
};
