// An item's figures. Those of a shot or a blow are the answers to the very events that do its work.
#include "ui/screens/pack.h"

#include "systems/items/merits.h"

typedef struct figure {
    const char* label;
    const char* reading;
    cairn_preference better;
    double amount;
    bool is_usual;
} figure;

static void add(cairn_ratings* ratings, cairn_merit merit, bool is_usual)
{
    if (ratings->count < CAIRN_MOST_RATINGS) {
        ratings->is_usual[ratings->count] = is_usual;
        ratings->merits[ratings->count++] = merit;
    }
}

static void add_figures(cairn_ratings* ratings, const figure* figures, uint32_t count)
{
    for (const figure* each = figures; each < figures + count; each++) {
        const cairn_name reading = each->reading != NULL ? cairn_name_of(each->reading) : (cairn_name){0};
        add(ratings,
            (cairn_merit){cairn_name_of(each->label), (float)each->amount, reading, .better = each->better},
            each->is_usual);
    }
}

// One whose reading is words, or that is lacking if they are empty.
static void add_quality(cairn_ratings* ratings, const char* label, cairn_name words, cairn_preference better)
{
    const bool lacks = cairn_name_is_empty(words);
    add(ratings,
        (cairn_merit){cairn_name_of(label), lacks ? 0 : 1, lacks ? cairn_name_of("reading.none") : words,
                      .better = better},
        lacks);
}

static void add_harm(const cairn_viewer* viewer, cairn_ratings* ratings, cairn_name type, cairn_name effect)
{
    const cairn_effect_type* inflicted = CAIRN_DEFINITION(viewer->host, cairn_effect_type, effect);
    add_quality(ratings, "merit.type", cairn_damage_type_title(viewer->host, type), CAIRN_NEITHER_IS_BETTER);
    add_quality(ratings, "merit.inflicts", inflicted != NULL ? inflicted->title : (cairn_name){0},
                CAIRN_MORE_IS_BETTER);
}

static void add_automatic(cairn_ratings* ratings, bool is_automatic)
{
    add_quality(ratings, "merit.automatic", is_automatic ? cairn_name_of("reading.yes") : (cairn_name){0},
                CAIRN_NEITHER_IS_BETTER);
}

cairn_fire_event cairn_foresee_shot(const cairn_viewer* viewer, cairn_entity gun, cairn_supposition change)
{
    cairn_fire_event shot = {0};
    return cairn_ask_supposing(viewer->host, gun, CAIRN_EVENT_DEF(cairn_fire_event), &shot, change)
               ? shot
               : (cairn_fire_event){0};
}

bool cairn_is_gun(const cairn_viewer* viewer, cairn_entity item)
{
    return cairn_foresee_shot(viewer, item, (cairn_supposition){0}).pellets > 0;
}

void cairn_rate_shot(const cairn_viewer* viewer, const cairn_fire_event* shot, cairn_ratings* ratings)
{
    const figure figures[] = {
        {"merit.damage", NULL, CAIRN_MORE_IS_BETTER, shot->damage, false},
        {"merit.pellets", NULL, CAIRN_MORE_IS_BETTER, shot->pellets, shot->pellets == 1},
        {"merit.whole_shot", NULL, CAIRN_MORE_IS_BETTER, shot->damage * (float)shot->pellets,
         shot->pellets == 1},
        {"merit.spread", "reading.degrees", CAIRN_LESS_IS_BETTER, shot->spread, false},
        {"merit.range", "hud.metres", CAIRN_MORE_IS_BETTER, shot->range, false},
        {"merit.speed", "reading.speed", CAIRN_MORE_IS_BETTER, shot->speed, false},
        {"merit.rate", NULL, CAIRN_MORE_IS_BETTER, shot->rate, false},
        {"merit.burst", NULL, CAIRN_NEITHER_IS_BETTER, shot->burst, shot->burst == 1},
        {"merit.capacity", NULL, CAIRN_MORE_IS_BETTER, shot->capacity, false},
        {"merit.reload", "reading.seconds", CAIRN_LESS_IS_BETTER, shot->reload, false},
        {"merit.force", "hud.metres", CAIRN_MORE_IS_BETTER, shot->force, shot->force == 0},
        {"merit.recoil", "hud.metres", CAIRN_LESS_IS_BETTER, shot->recoil, shot->recoil == 0},
        {"merit.noise", "hud.metres", CAIRN_LESS_IS_BETTER, shot->noise, false},
    };
    add_figures(ratings, figures, CAIRN_COUNT_OF(figures));
    add_harm(viewer, ratings, shot->type, shot->effect);
    add_automatic(ratings, shot->automatic);
}

static void add_change(cairn_ratings* ratings, const char* label, double more, double boost)
{
    const figure figures[] = {{label, "reading.change", CAIRN_NEITHER_IS_BETTER, more, false},
                              {label, "reading.factor", CAIRN_NEITHER_IS_BETTER, 1 + boost, false}};
    add_figures(ratings, &figures[0], more != 0 ? 1 : 0);
    add_figures(ratings, &figures[1], boost != 0 ? 1 : 0);
}

#define ADD_CHANGE(figure) add_change(ratings, "merit." #figure, tuning.add.figure, tuning.boost.figure)

// What a part would do to any gun. It is asked as if it were fitted to itself, which has no figures to tune.
static void rate_part(const cairn_viewer* viewer, cairn_entity part, cairn_ratings* ratings)
{
    const cairn_tuning tuning = cairn_foresee_shot(viewer, part, (cairn_supposition){.with = part}).tuning;
    ADD_CHANGE(damage);
    ADD_CHANGE(pellets);
    ADD_CHANGE(spread);
    ADD_CHANGE(range);
    ADD_CHANGE(speed);
    ADD_CHANGE(rate);
    ADD_CHANGE(burst);
    ADD_CHANGE(capacity);
    ADD_CHANGE(reload);
    ADD_CHANGE(force);
    ADD_CHANGE(recoil);
    ADD_CHANGE(noise);
    if (!cairn_name_is_empty(tuning.type.name) || !cairn_name_is_empty(tuning.effect.name)) {
        add_harm(viewer, ratings, tuning.type.name, tuning.effect.name);
    }
    if (tuning.automatic) {
        add_automatic(ratings, true);
    }
}

// The weapon's own blow, before any trait, so that one in a pocket is judged as the one in hand is.
static void rate_blow(const cairn_viewer* viewer, cairn_entity item, cairn_ratings* ratings)
{
    cairn_blow_query blow = {0};
    if (!CAIRN_ASK(viewer->host, item, cairn_blow_query, &blow) || !cairn_entity_equals(blow.weapon, item)) {
        return;
    }
    const figure figures[] = {
        {"merit.damage", NULL, CAIRN_MORE_IS_BETTER, blow.damage, false},
        {"merit.reach", "hud.metres", CAIRN_MORE_IS_BETTER, blow.reach, false},
        {"merit.arc", "reading.degrees", CAIRN_MORE_IS_BETTER, blow.arc, false},
        {"merit.force", "hud.metres", CAIRN_MORE_IS_BETTER, blow.force, blow.force == 0},
    };
    add_figures(ratings, figures, CAIRN_COUNT_OF(figures));
    add_harm(viewer, ratings, blow.type, blow.effect);
}

static void rate_gauges(const cairn_viewer* viewer, cairn_entity item, cairn_ratings* ratings)
{
    cairn_gauges_query all = {0};
    CAIRN_ASK(viewer->host, item, cairn_gauges_query, &all);
    for (uint32_t i = 0; i < all.gauges.count; i++) {
        const cairn_gauge* gauge = &all.gauges.items[i];
        add(ratings,
            (cairn_merit){cairn_name_of("merit.left"), ceilf(gauge->value), .subject = gauge->name,
                          .better = CAIRN_NEITHER_IS_BETTER},
            false);
    }
    CAIRN_ARRAY_FREE(cairn_heap(viewer->host), &all.gauges);
}

void cairn_rate_item(const cairn_viewer* viewer, cairn_entity item, cairn_ratings* ratings)
{
    const cairn_fire_event shot = cairn_foresee_shot(viewer, item, (cairn_supposition){0});
    if (shot.pellets > 0) {
        cairn_rate_shot(viewer, &shot, ratings);
    } else {
        rate_blow(viewer, item, ratings);
        rate_part(viewer, item, ratings);
    }
    cairn_appraise_query appraisal = {0};
    CAIRN_ASK(viewer->host, item, cairn_appraise_query, &appraisal);
    for (uint32_t i = 0; i < appraisal.merits.count; i++) {
        add(ratings, appraisal.merits.items[i], false);
    }
    CAIRN_ARRAY_FREE(cairn_heap(viewer->host), &appraisal.merits);
    rate_gauges(viewer, item, ratings);
}
