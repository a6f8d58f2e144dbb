#include "stage.h"

#include "base/check.h"

#include <stdio.h>
#include <stdlib.h>

CAIRN_STRUCT(number, (uint32_t, value, "A number."));

static const char* const event_names[EVENTS] = {"a", "b", "c", "d"};
static const char* const preset_names[PRESETS] = {"p", "q", "r", "s", "t"};

int stage_number_of(const stage* play, cairn_entity entity)
{
    return cairn_entity_is_null(entity) ? NOBODY : play->entity_at_index[entity.index];
}

static void spawn(stage* play, cairn_self* self, int preset)
{
    const cairn_entity entity = cairn_spawn(self, cairn_name_of(preset_names[preset]));
    play->entity_at_index[entity.index] = play->entity_count;
    play->entities[play->entity_count++] = entity;
}

static void change_structure(stage* play, cairn_self* self, const act* deed)
{
    const cairn_entity entity = play->entities[deed->entity];
    const cairn_entity other = play->entities[deed->other];
    const cairn_entity holder = cairn_world_holder_of(play->world, entity);
    const cairn_name system = cairn_name_of(play->systems[deed->system].name);
    const cairn_source sources[SOURCES] = {
        {.name = {0}}, {.name = cairn_name_of("potion")}, {.entity = play->entities[0]}};
    switch (deed->kind) {
    case ACT_SPAWN:
        spawn(play, self, deed->preset);
        break;
    case ACT_DESTROY:
        cairn_destroy(self, entity);
        break;
    case ACT_ATTACH:
        cairn_attach(self, entity, other, system);
        break;
    case ACT_DETACH:
        cairn_detach(self, entity, cairn_entity_is_null(holder) ? other : holder);
        break;
    case ACT_GRANT:
        cairn_grant(self, entity, system, cairn_name_of(preset_names[deed->preset]), sources[deed->source]);
        break;
    case ACT_REVOKE:
        cairn_revoke(self, entity, system, sources[deed->source]);
        break;
    case ACT_REMOVE:
        cairn_remove_system(self, entity, system);
        break;
    case ACT_MOVE:
        cairn_move_system(self, entity, other, system);
        break;
    case ACT_MUTE:
        cairn_mute(self, entity, system);
        break;
    default:
        cairn_unmute(self, entity, system);
        break;
    }
}

// As CAIRN_RAISE and CAIRN_SEND do, for a type that is chosen at run time.
static void send(cairn_self* self, cairn_entity target, const cairn_event_def* event, message sent)
{
    target = cairn_entity_equals(target, cairn_entity_of(self)) ? cairn_own_target(self)
                                                                : cairn_other_target(target);
    message* room = cairn_outbox_take(self, target, event, sizeof sent);
    if (room != NULL) {
        *room = sent;
    } else {
        cairn_post(self->private_call, self->private_entity, cairn_cause_of(self), target, event, &sent);
    }
}

static uint32_t perform(void* context, const act* deed)
{
    cairn_self* self = context;
    stage* play = ((const stage_system*)cairn_system_context(self))->stage;
    const cairn_event_def* event = &play->events[deed->event];
    message sent = deed->sent;
    sent.cause = (uint32_t)cairn_current_event(self).number;
    sent.target = play->entities[deed->entity].index;
    if (deed->kind == ACT_SEND) {
        send(self, play->entities[deed->entity], event, sent);
    } else if (deed->kind == ACT_DEFER) {
        cairn_send(self, play->entities[deed->entity], deed->delay, event, &sent);
    } else if (deed->kind == ACT_CANCEL) {
        cairn_cancel(self, "the plot says so");
    } else if (deed->kind == ACT_ASK) {
        message query = sent;
        const bool answered = cairn_ask(self, play->entities[deed->entity], event, &query);
        return query.value + answered;
    } else {
        change_structure(play, self, deed);
    }
    return 0;
}

static void call(cairn_self* self, message* event, bool carried)
{
    const stage_system* system = cairn_system_context(self);
    stage* play = system->stage;
    CAIRN_ASSERT(event == NULL || cairn_event_target(self).index == event->target);
    CAIRN_ASSERT(event == NULL || cairn_is_asked(self) || play->may_lack_memory ||
                 cairn_current_cause(self).number == event->cause);
    play_cue(&(cue){play->plot, (uint32_t)cairn_world_frame(play->world), system->index,
                    stage_number_of(play, cairn_entity_of(self)), play->entity_count,
                    ((const number*)self->settings)->value, self->state, event, carried, cairn_is_asked(self),
                    &play->log, perform, self});
}

CAIRN_EVENT(message, "message", "Lends its handlers to the plot's own types.");

CAIRN_ON(message, hear_own)
{
    call(self, event, false);
}

CAIRN_ON(message, hear_carried)
{
    call(self, event, true);
}

CAIRN_TICK(tick)
{
    call(self, NULL, false);
}

static void declare_system(stage* play, int index)
{
    stage_system* system = &play->systems[index];
    snprintf(system->name, sizeof system->name, "s%d", index);
    if (index >= SYSTEMS) {
        system->def = (cairn_system_def){.name = system->name, .order = 1 + index % 12};
        return;
    }
    const plot_system* rules = &play->plot->systems[index];
    int counts[3] = {0};
    for (int e = 0; e < EVENTS; e++) {
        system->own[counts[0]] = rules->own[e] ? &play->handlers[0][e] : NULL;
        system->carried[counts[1]] = rules->carried[e] ? &play->handlers[1][e] : NULL;
        system->relays[counts[2]] = rules->relays[e] ? &play->events[e] : NULL;
        counts[0] += rules->own[e];
        counts[1] += rules->carried[e];
        counts[2] += rules->relays[e];
    }
    system->stage = play;
    system->index = index;
    system->slots[0] =
        (cairn_slot_def){.name = system->name, .capacity = rules->slot_capacity, .relays = system->relays};
    system->def = (cairn_system_def){
        .name = system->name,
        .order = rules->order,
        .settings = CAIRN_TYPE(number),
        .state = CAIRN_TYPE(number),
        .own = system->own,
        .carried = system->carried,
        .slots = rules->slot_capacity > 0 ? system->slots : NULL,
        .tick = rules->ticks ? tick : NULL,
        .parallel = rules->parallel,
        .context = system,
    };
}

static bool add_preset(stage* play, int preset)
{
    cairn_preset_system systems[SYSTEMS];
    number settings[SYSTEMS];
    uint32_t count = 0;
    for (int s = SYSTEMS - 1; s >= 0; s--) {
        settings[s].value = plot_setting(play->plot, preset, s);
        systems[count] = (cairn_preset_system){&play->systems[s].def, &settings[s]};
        count += play->plot->presets[preset][s];
    }
    return cairn_registry_add_preset(play->registry, &(cairn_preset){preset_names[preset], systems, count},
                                     NULL) == CAIRN_OK;
}

static bool fill_registry(stage* play, bool with_fillers)
{
    bool filled = true;
    for (int e = 0; e < EVENTS; e++) {
        play->events[e] = (cairn_event_def){.type = CAIRN_TYPE(message),
                                            .name = event_names[e],
                                            .opens = play->plot->opens[e],
                                            .optional = true,
                                            .askable = true};
        play->handlers[0][e] = (cairn_handler){&play->events[e], hear_own.run};
        play->handlers[1][e] = (cairn_handler){&play->events[e], hear_carried.run};
        filled = filled && cairn_registry_add_event(play->registry, &play->events[e], NULL) == CAIRN_OK;
    }
    const int count = with_fillers ? SYSTEMS + FILLERS : SYSTEMS;
    for (int i = 0; i < count; i++) {
        const int index = with_fillers ? count - 1 - i : i;
        declare_system(play, index);
        filled =
            filled && cairn_registry_add_system(play->registry, &play->systems[index].def, NULL) == CAIRN_OK;
    }
    for (int p = 0; p < PRESETS; p++) {
        filled = filled && add_preset(play, p);
    }
    return filled;
}

stage* stage_create(const plot* story, stage_options options)
{
    stage* play = calloc(1, sizeof *play);
    CAIRN_ASSERT(play != NULL);
    play->plot = story;
    play->may_lack_memory = options.allocator.reallocate != NULL;
    play->registry = cairn_registry_create(&(cairn_registry_def){.allocator = options.allocator});
    if (play->registry == NULL || !fill_registry(play, options.with_fillers)) {
        return play;
    }
    play->def = cairn_world_defaults(play->registry);
    play->def.allocator = options.allocator;
    play->def.thread_count = options.thread_count;
    play->def.limits.containment_depth = DEPTH_LIMIT;
    play->world = cairn_world_create(&play->def);
    if (play->world == NULL) {
        return play;
    }
    const bool is_set =
        cairn_world_set_trace(play->world, &(cairn_trace_def){options.traced ? 500 : 0, story->seed % 4 < 2});
    CAIRN_ASSERT(is_set || options.allocator.reallocate != NULL);
    for (uint32_t i = 0; i < story->first_entities; i++) {
        spawn(play, cairn_host(play->world), (int)i % PRESETS);
    }
    cairn_world_commit(play->world);
    return play;
}

void stage_destroy(stage* play)
{
    cairn_world_destroy(play->world);
    cairn_registry_destroy(play->registry);
    free(play);
}
