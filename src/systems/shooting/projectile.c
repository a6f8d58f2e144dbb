#include "systems/frames.h"
#include "systems/shooting/shooting.h"
#include "systems/shooting/sweep.h"
#include "systems/surroundings.h"

#define LEAST_SPEED 0.1F       // Metres a second. Anything slower falls where it is.
#define LONGEST_RANGE 10000.0F // Metres.
#define CLEARANCE 0.005F       // Metres that it stops short of what it hits.
#define GRAVITY 20.0F          // Metres a second squared, which looks right from above.

CAIRN_STRUCT(projectile_settings,
             (float, radius, "The size of its circle in flight.", .initial = 0.12, .unit = "m",
              CAIRN_RANGE(0.01, 10)),
             (float, height, "How high it sets off.", .initial = 1.1, .unit = "m", CAIRN_RANGE(0, 100)),
             (float, lob, "How high it arcs on its way to the ground; 0 to fly level.", .initial = 0.7,
              .unit = "m", CAIRN_RANGE(0, 100)),
             (float, tumble, "How fast it spins; 0 to point along its way.", .initial = 800,
              .unit = "degrees/s", CAIRN_RANGE(0, 10000)),
             (bool, vanishes, "It is destroyed when its flight ends, as a bullet is."));

CAIRN_STRUCT(projectile_state, (bool, is_flying, "Its flight has not ended."),
             (cairn_launch_event, launch, "How it last set off."),
             (float, flown, "How far it has come.", .unit = "m"),
             (int64_t, changed_in, "The frame in which it last set off or stopped, or 0."));

CAIRN_ON(cairn_launch_event, set_off)
{
    projectile_state* state = self->state;
    *state = (projectile_state){.is_flying = true, .launch = *event, .changed_in = cairn_this_frame(self)};
    const float speed = cairn_vec2_length(event->velocity);
    if (speed >= LEAST_SPEED && isfinite(speed) && event->range > 0) {
        state->launch.range = cairn_min(event->range, LONGEST_RANGE);
    } else {
        state->launch.velocity = cairn_vec2_make(0, 0);
        state->launch.range = 0;
    }
}

static void end_flight(cairn_self* self, cairn_entity other, cairn_vec2 position)
{
    const projectile_settings* settings = self->settings;
    projectile_state* state = self->state;
    const cairn_launch_event* launch = &state->launch;
    const cairn_entity itself = cairn_entity_of(self);
    state->is_flying = false;
    state->changed_in = cairn_this_frame(self);
    if (!cairn_entity_is_null(other)) {
        CAIRN_SEND(self, other, cairn_damage_event, .amount = launch->damage,
                   .direction = cairn_vec2_normalize(launch->velocity), .attacker = launch->sender,
                   .weapon = cairn_entity_is_null(launch->weapon) ? itself : launch->weapon,
                   .type = launch->type, .delivery = CAIRN_DELIVERY_MISSILE, .force = launch->force,
                   .effect = launch->effect);
    }
    CAIRN_RAISE(self, cairn_impact_event, .other = other, .sender = launch->sender, .position = position,
                .velocity = launch->velocity);
    if (settings->vanishes) {
        cairn_vanish(self);
    }
}

static void fly(cairn_self* self, cairn_locate_query here)
{
    const projectile_settings* settings = self->settings;
    projectile_state* state = self->state;
    const float left = state->launch.range - state->flown;
    if (left <= 0) {
        end_flight(self, (cairn_entity){0}, here.position);
        return;
    }
    const cairn_vec2 direction = cairn_vec2_normalize(state->launch.velocity);
    const float full_step = cairn_vec2_length(state->launch.velocity) * CAIRN_FRAME_SECONDS;
    const float step = cairn_min(full_step, left);
    const cairn_contact contact = cairn_first_contact(
        self, (cairn_sweep){here.position, cairn_vec2_scale(direction, step), step / full_step,
                            settings->radius * here.scale, state->launch.sender});
    const bool hits = !cairn_entity_is_null(contact.entity);
    const float gone = hits ? cairn_max(0, step * contact.share - CLEARANCE) : step;
    const cairn_vec2 delta = cairn_vec2_scale(direction, gone);
    const float spin = settings->tumble * CAIRN_RADIANS_PER_DEGREE * CAIRN_FRAME_SECONDS;
    const cairn_vec2 face = state->flown == 0 ? direction : cairn_vec2_make(0, 0); // Once is enough.
    CAIRN_RAISE(self, cairn_displace_event, .delta = delta,
                .face = spin > 0 ? cairn_vec2_from_angle(here.facing + spin) : face, .turn = CAIRN_PI);
    state->flown += gone;
    if (hits || step == left) {
        end_flight(self, contact.entity, cairn_vec2_add(here.position, delta));
    }
}

// A timer would be lost for good if it fell due during a mute, and this costs one test for a thing at rest.
CAIRN_TICK(advance)
{
    projectile_state* state = self->state;
    if (!state->is_flying) {
        return;
    }
    const cairn_locate_query here = cairn_locate_self(self);
    if (here.found && !cairn_is_held(self)) {
        fly(self, here);
    } else if (state->changed_in != cairn_this_frame(self)) {
        // It has been caught. In the frame of its launch, it may only be waiting to be let go.
        *state = (projectile_state){0};
    }
}

static float height_after(const projectile_settings* settings, float flown, float range)
{
    const float share = range > 0 ? cairn_clamp(flown / range, 0, 1) : 1;
    return settings->lob > 0 ? (1 - share) * (settings->height + 4 * settings->lob * share)
                             : settings->height;
}

CAIRN_ON(cairn_appearance_query, show_flight)
{
    const projectile_state* state = self->state;
    if (state->is_flying) {
        const float behind =
            cairn_vec2_length(state->launch.velocity) * CAIRN_FRAME_SECONDS * (1 - event->blend);
        event->lift += height_after(self->settings, state->flown - behind, state->launch.range);
    } else if (state->changed_in > 0) {
        const float fallen =
            (cairn_frames_since(self, state->changed_in) + event->blend) * CAIRN_FRAME_SECONDS;
        event->lift += cairn_max(0, height_after(self->settings, state->flown, state->launch.range) -
                                        GRAVITY / 2 * fallen * fallen);
    }
}

const cairn_system_def cairn_projectile_system = {
    .name = "projectile",
    .help = "Lets the entity be shot or thrown, and hurt the first thing that it meets.",
    .order = CAIRN_ORDER_WALK + 50,
    .settings = CAIRN_TYPE(projectile_settings),
    .state = CAIRN_TYPE(projectile_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&set_off, &show_flight),
    .tick = advance,
};
