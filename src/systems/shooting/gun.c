#include "systems/shooting/shooting.h"

#define MOST 10000.0 // Of any figure that has no limit of its own.
#define MOST_PELLETS 64.0
#define MOST_RECOIL 10.0
#define LEAST_RATE 0.05
#define WIDEST_SPREAD 360.0

// Figures are rounded to thousandths, which hides the order in which parts were added up. Content's numbers
// often come to exactly half of one, where the last bit would decide; so the turning point is a little off.
#define STEPS_IN_ONE 1000.0
#define ABOUT_HALF 0.500031415926

CAIRN_STRUCT(gun_settings,
             (float, damage, "What each pellet takes.", .initial = 6, .unit = "hp", CAIRN_RANGE(0, MOST)),
             (uint32_t, pellets, "How many leave in a shot.", .initial = 1, CAIRN_RANGE(1, MOST_PELLETS)),
             (float, spread, "The width of the fan that they fall in.", .initial = 6, .unit = "degrees",
              CAIRN_RANGE(0, WIDEST_SPREAD)),
             (float, rate, "The most shots in a second.", .initial = 2, .unit = "1/s",
              CAIRN_RANGE(LEAST_RATE, CAIRN_FRAMES_PER_SECOND)),
             (uint32_t, burst, "Shots for each pull of the trigger.", .initial = 1, CAIRN_RANGE(1, MOST)),
             (bool, automatic, "It fires for as long as the attack is held."),
             (float, range, "How far a pellet goes.", .initial = 16, .unit = "m", CAIRN_RANGE(1, MOST)),
             (float, speed, "How fast.", .initial = 50, .unit = "m/s", CAIRN_RANGE(1, MOST)),
             (float, force, "How far each pellet knocks back.", .unit = "m", CAIRN_RANGE(0, MOST_RECOIL)),
             (float, recoil, "How far a shot pushes the shooter back.", .unit = "m",
              CAIRN_RANGE(0, MOST_RECOIL)),
             (float, noise, "How far off a shot is heard.", .initial = 30, .unit = "m", CAIRN_RANGE(0, MOST)),
             (float, reload, "How long it takes to reload.", .initial = 1.5, .unit = "s",
              CAIRN_RANGE(0, MOST)),
             (uint32_t, capacity, "How many rounds it holds.", .initial = 1, CAIRN_RANGE(1, MOST)),
             (cairn_name, type, "Of the damage.", .initial_text = "pierce", .refers_to = "damage_types"),
             (cairn_name, effect, "What a pellet inflicts, if anything.", .refers_to = "effects"),
             (cairn_name, projectile, "What a pellet is.", .initial_text = "bullet", .refers_to = "presets"));

static float tuned(double own, double add, double boost, double least, double most)
{
    const double value =
        floor(fmax(0, own + add) * fmax(0, 1 + boost) * STEPS_IN_ONE + ABOUT_HALF) / STEPS_IN_ONE;
    return (float)fmin(fmax(value, least), most);
}

#define TUNED(figure, least, most) tuned(own->figure, tuning->add.figure, tuning->boost.figure, least, most)
#define TUNED_COUNT(figure, most) (uint32_t) roundf(TUNED(figure, 1, most))

static cairn_name chosen(cairn_name own, cairn_tuning_bid offer)
{
    return cairn_name_is_empty(offer.name) ? own : offer.name;
}

CAIRN_ON(cairn_fire_event, work_out_figures)
{
    const gun_settings* own = self->settings;
    cairn_aim_query aim = {event->tuning};
    CAIRN_ASK(self, cairn_shooter_of(self), cairn_aim_query, &aim);
    const cairn_tuning* tuning = &aim.tuning;
    *event = (cairn_fire_event){
        .direction = event->direction,
        .tuning = *tuning,
        .damage = TUNED(damage, 0, MOST),
        .pellets = TUNED_COUNT(pellets, MOST_PELLETS),
        .spread = TUNED(spread, 0, WIDEST_SPREAD),
        .rate = TUNED(rate, LEAST_RATE, CAIRN_FRAMES_PER_SECOND),
        .burst = TUNED_COUNT(burst, MOST),
        .automatic = own->automatic || tuning->automatic,
        .range = TUNED(range, 1, MOST),
        .speed = TUNED(speed, 1, MOST),
        .force = TUNED(force, 0, MOST_RECOIL),
        .recoil = TUNED(recoil, 0, MOST_RECOIL),
        .noise = TUNED(noise, 0, MOST),
        .reload = TUNED(reload, 0, MOST),
        .capacity = TUNED_COUNT(capacity, MOST),
        .type = chosen(own->type, tuning->type),
        .effect = chosen(own->effect, tuning->effect),
        .projectile = chosen(own->projectile, tuning->projectile),
    };
}

static const cairn_event_def* const for_parts[] = {
    CAIRN_EVENT_DEF(cairn_fire_event),     CAIRN_EVENT_DEF(cairn_shot_event),
    CAIRN_EVENT_DEF(cairn_dry_fire_event), CAIRN_EVENT_DEF(cairn_describe_query),
    CAIRN_EVENT_DEF(cairn_weight_query),   NULL};

const cairn_system_def cairn_gun_system = {
    .name = "gun",
    .help = "Holds a gun's parts, and works out a shot's figures from its own and what the parts do to them.",
    .order = CAIRN_ORDER_FIGURE,
    .settings = CAIRN_TYPE(gun_settings),
    .own = CAIRN_HANDLERS(&work_out_figures),
    .slots = CAIRN_SLOTS({.name = "barrel", .capacity = 1, .relays = for_parts},
                         {.name = "trigger", .capacity = 1, .relays = for_parts},
                         {.name = "magazine", .capacity = 1, .relays = for_parts},
                         {.name = "sight", .capacity = 1, .relays = for_parts},
                         {.name = "stock", .capacity = 1, .relays = for_parts}),
};

cairn_status cairn_check_gun(const cairn_check* check)
{
    const cairn_preset_system* gun =
        cairn_preset_find_system(check->value, cairn_name_of(cairn_gun_system.name));
    if (gun != NULL) {
        cairn_check_projectile(check, &((const gun_settings*)gun->settings)->projectile);
    }
    return CAIRN_OK;
}
