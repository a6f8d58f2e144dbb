// Dropping presets in, and what the player then has to do with them.
#include "editor/arena/trial.h"

#include "editor/inspector/parts.h"
#include "game/arena.h"
#include "game/run.h"

// Metres from the player. A level has less room than the arena.
static const float arena_distance = 4;
static const float level_distance = 1.5F;
static const float golden_angle = 2.39996F; // So that no two guests are dropped alike.

static cairn_vec2 middle_of(const cairn_trial* trial)
{
    return cairn_focus_of(trial->game).position;
}

static cairn_vec2 spot_near(const cairn_trial* trial, cairn_vec2 middle, float angle)
{
    const float distance = trial->level[0] == '\0' ? arena_distance : level_distance;
    return cairn_vec2_add(middle, cairn_vec2_scale(cairn_vec2_from_angle(angle), distance));
}

static cairn_entity drop_facing(cairn_trial* trial, cairn_name preset, cairn_vec2 position, cairn_vec2 toward)
{
    const bool is_there = cairn_registry_find_preset(trial->library->registry, preset) != NULL;
    const float facing = cairn_vec2_angle(cairn_vec2_subtract(toward, position));
    return is_there ? cairn_game_drop(trial->game, preset, position, facing) : (cairn_entity){0};
}

void cairn_trial_drop(cairn_editor* editor, cairn_trial* trial, const char* preset,
                      const cairn_vec2* position)
{
    if (trial->game == NULL) {
        return;
    }
    const cairn_vec2 middle = middle_of(trial);
    cairn_guest guest = {
        .preset = cairn_name_of(preset),
        .position = position != NULL ? *position
                                     : spot_near(trial, middle, (float)trial->guests.count * golden_angle)};
    guest.entity = drop_facing(trial, guest.preset, guest.position, middle);
    if (cairn_entity_is_null(guest.entity)) {
        cairn_editor_say(
            editor, CAIRN_WARNING,
            cairn_caption_of("'%s' cannot be dropped: it is abstract, or newer than the last content "
                             "without errors.",
                             preset)
                .text);
        return;
    }
    if (!CAIRN_ARRAY_PUSH(editor->allocator, &trial->guests, guest)) {
        cairn_editor_say(editor, CAIRN_WARNING, "There is no memory to keep it for a restart.");
    }
    cairn_inspector_select(&trial->inspector, guest.entity);
    trial->inspector.is_paused = false;
    trial->stamp++;
}

static void hand_controls_to(cairn_trial* trial, cairn_entity entity)
{
    cairn_self* host = cairn_host(trial->inspector.world);
    const cairn_entity body = cairn_game_body(trial->game);
    if (cairn_entity_is_null(body)) {
        cairn_add_system(host, entity, cairn_player_controls_name(),
                         cairn_game_settings_of(trial->library->registry)->player);
    } else {
        cairn_move_system(host, body, entity, cairn_player_controls_name());
    }
}

static void bring_hero(cairn_trial* trial, cairn_vec2 toward)
{
    const bool has_fallen = cairn_game_outcome(trial->game) == CAIRN_OUTCOME_DIED &&
                            cairn_entity_is_null(cairn_game_body(trial->game));
    if (!cairn_world_is_alive(trial->inspector.world, trial->hero) || has_fallen) {
        cairn_self* host = cairn_host(trial->inspector.world);
        cairn_remove_system(host, cairn_game_body(trial->game), cairn_player_controls_name());
        trial->hero = drop_facing(trial, cairn_game_settings_of(trial->library->registry)->player,
                                  spot_near(trial, toward, CAIRN_PI), toward);
    }
    hand_controls_to(trial, trial->hero);
}

static void dismiss_hero(cairn_trial* trial, cairn_entity watched)
{
    cairn_self* host = cairn_host(trial->inspector.world);
    cairn_remove_system(host, cairn_game_body(trial->game), cairn_player_controls_name());
    if (!cairn_entity_equals(watched, trial->hero)) {
        cairn_destroy(host, trial->hero);
    }
}

// It is taken as a player would take it, so whatever would refuse it in play does so here.
static void hand_over(cairn_editor* editor, cairn_trial* trial, cairn_entity item, cairn_vec2 where)
{
    if (cairn_entity_is_null(cairn_game_body(trial->game))) {
        bring_hero(trial, where);
        cairn_world_commit(trial->inspector.world);
    }
    const cairn_locate_query player = cairn_game_locate(trial->game, cairn_game_body(trial->game));
    CAIRN_BRIEF(cairn_host(trial->inspector.world), item, cairn_teleport_event, .position = player.position);
    if (!CAIRN_ARRAY_PUSH(editor->allocator, &trial->to_take, item)) {
        cairn_editor_say(editor, CAIRN_ERROR, cairn_status_text(CAIRN_OUT_OF_MEMORY));
    }
}

void cairn_trial_cast(cairn_editor* editor, cairn_trial* trial, cairn_entity entity, cairn_guest_role role)
{
    const cairn_vec2 where = cairn_game_locate(trial->game, entity).position;
    if (role == CAIRN_ROLE_FOUGHT) {
        bring_hero(trial, where);
    } else if (role == CAIRN_ROLE_WATCHED) {
        dismiss_hero(trial, entity);
    } else if (role == CAIRN_ROLE_TAKEN) {
        hand_over(editor, trial, entity, where);
    } else if (role == CAIRN_ROLE_PLAYED) {
        hand_controls_to(trial, entity);
    }
    cairn_world_commit(trial->inspector.world);
    // Only one guest decides who plays.
    for (uint32_t i = 0; i < trial->guests.count; i++) {
        cairn_guest* guest = &trial->guests.items[i];
        const bool keeps_role = role == CAIRN_ROLE_TAKEN || guest->role == CAIRN_ROLE_TAKEN;
        guest->role = keeps_role ? guest->role : CAIRN_ROLE_NONE;
        guest->role = cairn_entity_equals(guest->entity, entity) ? role : guest->role;
    }
    trial->stamp++;
}

void cairn_trial_seat_guests(cairn_editor* editor, cairn_trial* trial)
{
    for (uint32_t i = 0; i < trial->guests.count; i++) {
        cairn_guest* guest = &trial->guests.items[i];
        guest->entity = drop_facing(trial, guest->preset, guest->position, middle_of(trial));
    }
    for (uint32_t i = 0; i < trial->guests.count; i++) {
        const cairn_guest guest = trial->guests.items[i];
        if (!cairn_entity_is_null(guest.entity)) {
            cairn_inspector_select(&trial->inspector, guest.entity);
        }
        if (!cairn_entity_is_null(guest.entity) && guest.role != CAIRN_ROLE_NONE) {
            cairn_trial_cast(editor, trial, guest.entity, guest.role);
        }
    }
}
