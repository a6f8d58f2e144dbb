// Does what a step says. The world lets a request lapse if it makes no sense, but a scenario whose step came
// to nothing would pass without testing what its author meant. So here that is a failure.
#include "game/scenario/play.h"

#include <cairn/systems.h>

static const char* text_of(const cairn_play* play, cairn_name name)
{
    const char* text = cairn_names_find(cairn_registry_names(play->plan->registry), name);
    return text != NULL ? text : "";
}

static void give_label(cairn_play* play, cairn_label label, cairn_entity entity)
{
    play->cast[label] = entity;
    cairn_play_has_memory(
        play, cairn_table_set(play->def.allocator, &play->labels_by_entity, cairn_entity_key(entity), label));
}

static void spawn(cairn_play* play, const cairn_action* action)
{
    cairn_self* host = cairn_host(play->world);
    const cairn_entity entity = cairn_spawn(host, action->preset);
    CAIRN_BRIEF(host, entity, cairn_teleport_event, .position = action->position, .facing = action->facing);
    give_label(play, action->subject, entity);
}

// A row of finds of one preset is one search, each going on from the last.
static void find(cairn_play* play, const cairn_action* action)
{
    const cairn_action* last = play->last_find;
    const bool goes_on =
        last != NULL && last->next == action && cairn_name_equals(last->preset, action->preset);
    play->last_find = action;
    cairn_entity entity =
        cairn_world_next_entity(play->world, play->cast[goes_on ? last->subject : CAIRN_NOBODY]);
    for (; !cairn_entity_is_null(entity); entity = cairn_world_next_entity(play->world, entity)) {
        if (cairn_name_equals(cairn_world_preset_of(play->world, entity), action->preset) &&
            cairn_table_get(&play->labels_by_entity, cairn_entity_key(entity)) == CAIRN_ABSENT) {
            give_label(play, action->subject, entity);
            return;
        }
    }
    cairn_play_fail(play, action->place, play->frame, "there is no '%s' without a label, to call %s",
                    text_of(play, action->preset), play->plan->labels[action->subject]);
}

static void write_into(cairn_play* play, const cairn_pattern* pattern, void* value)
{
    const cairn_allocator heap = cairn_heap(cairn_host(play->world));
    cairn_play_has_memory(play, pattern == NULL || cairn_pattern_write(pattern, value, play->cast, heap));
}

// A system that keeps a cache is muted while its state changes, so that it enters with the new one.
static void set_state(cairn_play* play, const cairn_action* action, cairn_entity entity, cairn_name system)
{
    cairn_self* host = cairn_host(play->world);
    const cairn_system_def* def = cairn_registry_find_system(play->plan->registry, system);
    const bool keeps_cache = def->enter != NULL || def->leave != NULL;
    if (keeps_cache) {
        cairn_mute(host, entity, system);
        cairn_world_commit(play->world);
    }
    write_into(play, action->value, cairn_world_state(play->world, entity, system));
    if (keeps_cache) {
        cairn_unmute(host, entity, system);
    }
}

static void send_event(cairn_play* play, const cairn_action* action, cairn_entity target)
{
    cairn_self* host = cairn_host(play->world);
    const cairn_type* type = action->event->type;
    void* fields = cairn_allocate(play->def.allocator, (size_t)type->size + 1);
    if (cairn_play_has_memory(play, fields != NULL)) {
        cairn_value_reset(type, fields);
        write_into(play, action->value, fields);
        cairn_send(host, target, 0, action->event, fields);
        cairn_value_free(cairn_heap(host), type, fields);
        cairn_free(play->def.allocator, fields, (size_t)type->size + 1);
    }
}

static void request(cairn_play* play, const cairn_action* action, cairn_entity entity, cairn_name system)
{
    cairn_self* host = cairn_host(play->world);
    switch (action->verb) {
    case CAIRN_VERB_SET:
        set_state(play, action, entity, system);
        break;
    case CAIRN_VERB_SEND:
        send_event(play, action, entity);
        break;
    case CAIRN_VERB_GRANT:
        cairn_grant(host, entity, system, action->preset, (cairn_source){.name = action->name});
        break;
    case CAIRN_VERB_REVOKE:
        cairn_revoke(host, entity, system, (cairn_source){.name = action->name});
        break;
    case CAIRN_VERB_ADD:
        cairn_add_system(host, entity, system, action->preset);
        break;
    case CAIRN_VERB_REMOVE:
        cairn_remove_system(host, entity, system);
        break;
    case CAIRN_VERB_MOVE:
        cairn_move_system(host, entity, play->cast[action->other], system);
        break;
    case CAIRN_VERB_MUTE:
        cairn_mute(host, entity, system);
        break;
    case CAIRN_VERB_UNMUTE:
        cairn_unmute(host, entity, system);
        break;
    case CAIRN_VERB_ATTACH:
        cairn_attach(host, entity, play->cast[action->other], action->name);
        break;
    case CAIRN_VERB_DETACH:
        cairn_detach(host, entity, cairn_world_holder_of(play->world, entity));
        break;
    default:
        cairn_destroy(host, entity);
        break;
    }
    cairn_world_commit(play->world);
}

// All that a request about a system or a slot can change.
typedef struct standing {
    bool has_system;
    uint32_t grant_count;
    uint32_t mute_count;
    cairn_entity holder;
} standing;

static standing standing_of(const cairn_world* world, cairn_entity entity, cairn_name system)
{
    const cairn_instance instance = cairn_world_instance(world, entity, system);
    return (standing){instance.system != NULL, instance.grant_count, instance.mute_count,
                      cairn_world_holder_of(world, entity)};
}

static bool is_unchanged(standing before, standing after)
{
    return before.has_system == after.has_system && before.grant_count == after.grant_count &&
           before.mute_count == after.mute_count && cairn_entity_equals(before.holder, after.holder);
}

static bool expect_alive(cairn_play* play, const cairn_action* action, cairn_label label)
{
    const bool is_alive = label == CAIRN_NOBODY || cairn_world_is_alive(play->world, play->cast[label]);
    if (!is_alive) {
        cairn_play_fail(play, action->place, play->frame, "this cannot be done, since %s is dead",
                        play->plan->labels[label]);
        cairn_play_explain(play, &(cairn_claim){.kind = CAIRN_CLAIM_ALIVE, .subject = label}, 0);
    }
    return is_alive;
}

static void change_entity(cairn_play* play, const cairn_action* action)
{
    static const char* const lapses[CAIRN_VERB_DETACH + 1] = {
        [CAIRN_VERB_REVOKE] = "has no grant of that system from that source",
        [CAIRN_VERB_ADD] = "already has that system",
        [CAIRN_VERB_MOVE] = "cannot move a system to one that already has it",
        [CAIRN_VERB_UNMUTE] = "does not have that system muted",
        [CAIRN_VERB_ATTACH] = "is already held, or its holder lacks that slot or has no room in it",
        [CAIRN_VERB_DETACH] = "is not held",
    };
    const cairn_entity entity = play->cast[action->subject];
    const char* label = play->plan->labels[action->subject];
    const cairn_name system = cairn_name_of(action->system != NULL ? action->system->name : "");
    const standing before = standing_of(play->world, entity, system);
    const bool gives_system = action->verb == CAIRN_VERB_GRANT || action->verb == CAIRN_VERB_ADD;
    if (action->system != NULL && !gives_system && !before.has_system) {
        cairn_play_fail(play, action->place, play->frame, "this cannot be done, since %s lacks '%s'", label,
                        action->system->name);
        return;
    }
    request(play, action, entity, system);
    if (lapses[action->verb] != NULL && is_unchanged(before, standing_of(play->world, entity, system))) {
        cairn_play_tally_faults(play);
        cairn_play_fail(play, action->place, play->frame, "this changed nothing: %s %s", label,
                        lapses[action->verb]);
    }
}

void cairn_play_act(cairn_play* play, const cairn_action* action)
{
    cairn_self* host = cairn_host(play->world);
    if (action->verb == CAIRN_VERB_SPAWN) {
        spawn(play, action);
        // Those that are spawned together are born together.
        if (action->next == NULL || action->next->verb != CAIRN_VERB_SPAWN) {
            cairn_world_commit(play->world);
        }
    } else if (action->verb == CAIRN_VERB_FIND) {
        find(play, action);
    } else if (action->verb == CAIRN_VERB_PRESS) {
        write_into(play, action->value, cairn_resource(host, &cairn_input_resource));
    } else if (action->resource != NULL) {
        write_into(play, action->value, cairn_resource(host, action->resource));
    } else if (expect_alive(play, action, action->subject) && expect_alive(play, action, action->other)) {
        change_entity(play, action);
    }
}
