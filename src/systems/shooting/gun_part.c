// Two systems with the same settings: one for a part in a gun, and one for whoever shoots it. Each change
// that they make gives the same result in any order.
#include "systems/shooting/shooting.h"

#define FACTOR(figure, help) (double, figure, help, .initial = 1, CAIRN_RANGE(0, 1000))

CAIRN_STRUCT(figure_factors, FACTOR(damage, "For the damage."), FACTOR(pellets, "For the pellets."),
             FACTOR(spread, "For the spread."), FACTOR(rate, "For the rate."),
             FACTOR(burst, "For the burst."), FACTOR(range, "For the range."),
             FACTOR(speed, "For the speed."), FACTOR(force, "For the force."),
             FACTOR(recoil, "For the recoil."), FACTOR(noise, "For the noise."),
             FACTOR(reload, "For the time to reload."), FACTOR(capacity, "For the capacity."));

CAIRN_STRUCT(tuning_settings, (cairn_tuning_changes, add, "What it adds to the gun's own figures."),
             (figure_factors, scale, "What it multiplies them by, after all that is added."),
             (bool, automatic, "It makes the gun automatic."),
             (cairn_name, type, "A type of damage in place of the gun's.", .refers_to = "damage_types"),
             (cairn_name, effect, "An effect in place of the gun's.", .refers_to = "effects"),
             (cairn_name, projectile, "A projectile in place of the gun's.", .refers_to = "presets"),
             (int32_t, rank, "Where two name a type, an effect or a projectile, the higher has its way."));

static void offer(cairn_tuning_bid* best, cairn_name name, int32_t rank)
{
    const bool outranks = rank != best->rank ? rank > best->rank : name.hash > best->name.hash;
    if (!cairn_name_is_empty(name) && (cairn_name_is_empty(best->name) || outranks)) {
        *best = (cairn_tuning_bid){name, rank};
    }
}

static void change(double* add, double* boost, double more, double factor)
{
    *add += more;
    *boost = factor == 1 ? *boost : (1 + *boost) * factor - 1;
}

#define CHANGE(figure) \
    change(&tuning->add.figure, &tuning->boost.figure, settings->add.figure, settings->scale.figure)

static void tune(cairn_tuning* tuning, const tuning_settings* settings)
{
    CHANGE(damage);
    CHANGE(pellets);
    CHANGE(spread);
    CHANGE(rate);
    CHANGE(burst);
    CHANGE(range);
    CHANGE(speed);
    CHANGE(force);
    CHANGE(recoil);
    CHANGE(noise);
    CHANGE(reload);
    CHANGE(capacity);
    tuning->automatic = tuning->automatic || settings->automatic;
    offer(&tuning->type, settings->type, settings->rank);
    offer(&tuning->effect, settings->effect, settings->rank);
    offer(&tuning->projectile, settings->projectile, settings->rank);
}

CAIRN_ON(cairn_fire_event, tune_shot)
{
    tune(&event->tuning, self->settings);
}

const cairn_system_def cairn_gun_part_system = {
    .name = "gun_part",
    .help = "Changes the shots of the gun that the entity is fitted to.",
    .order = CAIRN_ORDER_TUNE,
    .settings = CAIRN_TYPE(tuning_settings),
    .carried = CAIRN_HANDLERS(&tune_shot),
};

CAIRN_ON(cairn_aim_query, tune_aim)
{
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        tune(&event->tuning, grant.settings);
    }
}

const cairn_system_def cairn_marksman_system = {
    .name = "marksman",
    .help =
        "Changes the shots of any gun that the entity carries, or that its wearer does. Its grants add up.",
    .order = CAIRN_ORDER_TUNE,
    .settings = CAIRN_TYPE(tuning_settings),
    .own = CAIRN_HANDLERS(&tune_aim),
    .carried = CAIRN_HANDLERS(&tune_aim),
};

cairn_status cairn_check_gun_part(const cairn_check* check)
{
    const cairn_system_def* const systems[] = {&cairn_gun_part_system, &cairn_marksman_system};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(systems); i++) {
        const cairn_preset_system* found =
            cairn_preset_find_system(check->value, cairn_name_of(systems[i]->name));
        if (found != NULL) {
            cairn_check_projectile(check, &((const tuning_settings*)found->settings)->projectile);
        }
    }
    return CAIRN_OK;
}
