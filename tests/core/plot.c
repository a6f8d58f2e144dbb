#define PLOT_TABLES 1
#include "plot.h"

static bool chance(cairn_random* random, uint32_t percent)
{
    return cairn_random_below(random, 100) < percent;
}

static int pick(cairn_random* random, int count)
{
    return (int)cairn_random_below(random, (uint32_t)count);
}

plot make_plot(uint64_t seed)
{
    static const uint32_t turmoils[] = {1, 10, 40};
    cairn_random random = {seed};
    plot story = {.seed = seed, .turmoil = turmoils[seed % 3], .first_entities = seed % 2 == 0 ? 12 : 150};
    int32_t order = 1;
    for (int s = 0; s < SYSTEMS; s++) {
        plot_system* system = &story.systems[s];
        order += pick(&random, 3);
        *system = (plot_system){
            .order = order, .ticks = s == 0 || chance(&random, 40), .parallel = chance(&random, 30)};
        system->slot_capacity = chance(&random, 50) ? 1 + (uint32_t)pick(&random, 3) : 0;
        for (int e = 0; e < EVENTS; e++) {
            system->own[e] = chance(&random, 50);
            system->carried[e] = chance(&random, 35);
            system->relays[e] = chance(&random, 70);
        }
        for (int p = 0; p < PRESETS; p++) {
            story.presets[p][s] = chance(&random, 60);
        }
    }
    story.opens[0] = story.systems[3].order;
    return story;
}

uint32_t plot_setting(const plot* story, int preset, int system)
{
    return story->presets[preset][system] ? (uint32_t)(1 + preset * SYSTEMS + system) : 0;
}

static act invent(const cue* now, cairn_random* random, act_kind kind)
{
    act deed = {.kind = kind};
    deed.entity = chance(random, 50) ? now->entity : pick(random, now->entity_count);
    deed.other = pick(random, now->entity_count);
    deed.system = pick(random, SYSTEMS);
    deed.event = pick(random, EVENTS);
    deed.preset = pick(random, PRESETS);
    deed.source = pick(random, SOURCES);
    deed.delay = 1 + (uint32_t)pick(random, 3);
    deed.sent = (message){.token = (uint32_t)cairn_random_bits(random),
                          .hops = now->event != NULL ? now->event->hops + 1 : 0};
    return deed;
}

static void do_something_unusual(const cue* now, cairn_random* random)
{
    const bool is_parallel = now->event == NULL && now->plot->systems[now->system].parallel;
    act deed = invent(now, random, chance(random, 25) ? ACT_ATTACH : (act_kind)pick(random, ACT_KINDS));
    if ((deed.kind == ACT_CANCEL && now->event == NULL) ||
        (is_parallel && (deed.kind == ACT_ASK || deed.kind == ACT_SPAWN)) ||
        (deed.kind == ACT_SPAWN && now->entity_count == MOST_ENTITIES) ||
        (deed.kind == ACT_DESTROY && chance(random, 60))) {
        return;
    }
    *now->state += now->perform(now->context, &deed);
    if (deed.kind == ACT_SPAWN) {
        act greeting = invent(now, random, ACT_SEND);
        greeting.entity = now->entity_count;
        now->perform(now->context, &greeting);
    }
}

void play_cue(const cue* now)
{
    uint64_t key = cairn_mix(cairn_mix(now->plot->seed, now->frame),
                             (uint64_t)now->system * MOST_ENTITIES + (uint64_t)now->entity);
    key = cairn_mix(key, (uint64_t)now->setting << 32U | *now->state);
    if (now->event != NULL) {
        key = cairn_mix(key, ((uint64_t)now->event->token << 32U | now->event->value) + now->carried);
        now->event->value = (uint32_t)key;
    }
    cairn_random random = {key};
    if (now->event != NULL || !now->plot->systems[now->system].parallel) {
        *now->log = cairn_mix(*now->log, key);
    }
    if (now->asked) {
        if (chance(&random, 5)) {
            now->perform(now->context, &(act){.kind = ACT_CANCEL});
        }
        return;
    }
    *now->state = (uint32_t)key;
    if (now->event != NULL && now->event->hops >= 2) {
        return;
    }
    if (now->event == NULL) {
        // Long runs of one type, which the engine routes in bulk.
        act usual = invent(now, &random, ACT_SEND);
        usual.entity = now->entity;
        usual.event = (now->system + (int)now->frame) % EVENTS;
        now->perform(now->context, &usual);
    }
    if (chance(&random, now->plot->turmoil)) {
        do_something_unusual(now, &random);
    }
}
