#include "systems/shooting/shooting.h"
#include "systems/surroundings.h"

enum {
    MOST_PELLETS = 256 // Whatever a system after the gun has made of them.
};

// Pellets start from the shooter's middle, so a long barrel cannot poke through a wall.
static void launch_pellet(cairn_self* self, const cairn_fire_event* fire, cairn_vec2 from, float stray)
{
    const cairn_vec2 way =
        cairn_vec2_turn(fire->direction, cairn_vec2_from_angle(stray * CAIRN_RADIANS_PER_DEGREE));
    const cairn_entity pellet = cairn_spawn(self, fire->projectile);
    CAIRN_BRIEF(self, pellet, cairn_teleport_event, .position = from, .facing = cairn_vec2_angle(way));
    CAIRN_BRIEF(self, pellet, cairn_launch_event, .velocity = cairn_vec2_scale(way, fire->speed),
                .range = fire->range, .sender = cairn_shooter_of(self), .weapon = cairn_entity_of(self),
                .damage = fire->damage, .type = fire->type, .force = fire->force, .effect = fire->effect);
}

CAIRN_ON(cairn_shot_event, go_off)
{
    const cairn_fire_event* fire = &event->fire;
    const cairn_locate_query here = cairn_locate_self(self);
    if (!here.found) {
        return;
    }
    cairn_random random = cairn_draw(self);
    for (uint32_t i = 0; i < fire->pellets && i < MOST_PELLETS && !cairn_name_is_empty(fire->projectile);
         i++) {
        launch_pellet(self, fire, here.position,
                      cairn_random_between(&random, -fire->spread, fire->spread) / 2);
    }
    CAIRN_SEND(self, cairn_gun_wielder(self), cairn_displace_event,
               .delta = cairn_vec2_scale(fire->direction, -fire->recoil), .face = fire->direction,
               .turn = CAIRN_PI);
    if (fire->noise > 0) {
        CAIRN_SEND(self, cairn_shooter_of(self), cairn_noise_event, .position = here.position,
                   .loudness = fire->noise, .kind = cairn_name_of("shot"));
    }
}

const cairn_system_def cairn_muzzle_system = {
    .name = "muzzle",
    .help = "Makes a gun's shot into pellets, recoil and noise.",
    .order = CAIRN_ORDER_SHOOT + 10,
    .own = CAIRN_HANDLERS(&go_off),
};
