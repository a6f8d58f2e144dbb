// Follows the chronicle back from the player's death.
#include "game/ending.h"
#include "game/run.h"
#include "systems/frames.h"
#include "systems/story/chronicle.h"

enum {
    FRAMES_TO_TAKE_EFFECT = 2, // From a wound to the affliction that it brings.
    FRAMES_IN_A_MINUTE = 60 * CAIRN_FRAMES_PER_SECOND,
};

typedef bool explains(const cairn_mishap* earlier, const cairn_mishap* later);

static bool befell(const cairn_mishap* mishap, cairn_mishap_kind kind, cairn_mishap_party party)
{
    return mishap->kind == kind && cairn_entity_equals(mishap->victim.entity, party.entity);
}

static bool is_its_sickness(const cairn_mishap* earlier, const cairn_mishap* later)
{
    return later->kind == CAIRN_MISHAP_WOUND && later->delivery == CAIRN_DELIVERY_AILMENT &&
           befell(earlier, CAIRN_MISHAP_AFFLICTION, later->victim) &&
           cairn_name_equals(earlier->effect, later->effect);
}

static bool inflicted_it(const cairn_mishap* earlier, const cairn_mishap* later)
{
    return later->kind == CAIRN_MISHAP_AFFLICTION && befell(earlier, CAIRN_MISHAP_WOUND, later->victim) &&
           earlier->delivery != CAIRN_DELIVERY_AILMENT &&
           cairn_frames_between(earlier->last_in, later->first_in) <= FRAMES_TO_TAKE_EFFECT &&
           cairn_entity_equals(earlier->culprit.entity, later->culprit.entity);
}

static bool passed_it_on(const cairn_mishap* earlier, const cairn_mishap* later)
{
    return later->kind == CAIRN_MISHAP_AFFLICTION && befell(earlier, CAIRN_MISHAP_AFFLICTION, later->means) &&
           cairn_name_equals(earlier->effect, later->effect);
}

static bool set_it_off(const cairn_mishap* earlier, const cairn_mishap* later)
{
    return earlier->is_fatal && befell(earlier, CAIRN_MISHAP_WOUND, later->means);
}

static bool roused_the_culprit(const cairn_mishap* earlier, const cairn_mishap* later)
{
    return befell(earlier, CAIRN_MISHAP_ALARM, later->culprit) && !later->culprit.is_player;
}

static bool is_a_cause(const cairn_ending* ending, const cairn_mishap* mishap)
{
    for (uint32_t i = 0; i < ending->cause_count; i++) {
        if (cairn_value_equals(CAIRN_TYPE(cairn_mishap), &ending->causes[i], mishap)) {
            return true;
        }
    }
    return false;
}

// The latest mishap that fits the first rule that any fits.
static const cairn_mishap* cause_of(const cairn_mishap_list* all, const cairn_ending* ending,
                                    const cairn_mishap* later)
{
    static explains* const rules[] = {is_its_sickness, inflicted_it, passed_it_on, set_it_off,
                                      roused_the_culprit};
    for (uint32_t rule = 0; rule < CAIRN_COUNT_OF(rules); rule++) {
        for (uint32_t i = all->count; i > 0; i--) {
            const cairn_mishap* earlier = &all->items[i - 1];
            if (earlier->first_in <= later->last_in && rules[rule](earlier, later) &&
                !is_a_cause(ending, earlier)) {
                return earlier;
            }
        }
    }
    return NULL;
}

static const cairn_mishap* fatal_wound(const cairn_mishap_list* all, cairn_entity body)
{
    for (uint32_t i = all->count; i > 0; i--) {
        if (all->items[i - 1].is_fatal && cairn_entity_equals(all->items[i - 1].victim.entity, body)) {
            return &all->items[i - 1];
        }
    }
    return NULL;
}

static void put_first(cairn_mishap* mishaps, uint32_t* count, const cairn_mishap* mishap)
{
    for (uint32_t i = (*count)++; i > 0; i--) {
        mishaps[i] = mishaps[i - 1];
    }
    mishaps[0] = *mishap;
}

// What a wound is put down to: an ailment's effect, or else its culprit, or else its means.
static cairn_name blame_for(const cairn_mishap* wound)
{
    const cairn_name names[] = {wound->delivery == CAIRN_DELIVERY_AILMENT ? wound->effect : (cairn_name){0},
                                wound->culprit.title, wound->culprit.preset, wound->means.title,
                                wound->means.preset};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(names); i++) {
        if (!cairn_name_is_empty(names[i])) {
            return names[i];
        }
    }
    return (cairn_name){0};
}

// Wounds that would be told alike, as from two wolves, count as one.
static void add_other_wound(cairn_ending* ending, const cairn_mishap* wound)
{
    for (uint32_t i = 0; i < ending->other_wound_count; i++) {
        cairn_mishap* later = &ending->other_wounds[i];
        if (later->delivery == wound->delivery && cairn_name_equals(blame_for(later), blame_for(wound))) {
            later->amount += wound->amount;
            later->times += wound->times;
            return;
        }
    }
    put_first(ending->other_wounds, &ending->other_wound_count, wound);
}

cairn_ending cairn_game_ending(const cairn_game* game)
{
    const cairn_run_state* run = cairn_run_of(game);
    cairn_ending ending = {.outcome = cairn_game_outcome(game), .words = run->ending};
    const cairn_chronicle* chronicle = cairn_resource(cairn_host(game->world), &cairn_chronicle_resource);
    const cairn_mishap_list* all = &chronicle->mishaps;
    const cairn_mishap* last = ending.outcome == CAIRN_OUTCOME_DIED ? fatal_wound(all, run->last_body) : NULL;
    for (const cairn_mishap* link = last; link != NULL && ending.cause_count < CAIRN_MOST_CAUSES;
         link = cause_of(all, &ending, link)) {
        put_first(ending.causes, &ending.cause_count, link);
    }
    for (uint32_t i = all->count; last != NULL && i > 0 && ending.other_wound_count < CAIRN_MOST_OTHER_WOUNDS;
         i--) {
        const cairn_mishap* other = &all->items[i - 1];
        if (befell(other, CAIRN_MISHAP_WOUND, last->victim) && !is_a_cause(&ending, other) &&
            cairn_frames_between(other->last_in, last->last_in) <= FRAMES_IN_A_MINUTE) {
            add_other_wound(&ending, other);
        }
    }
    return ending;
}
