// Seats the autopilot at a game, and tells it what is on the screen.
#define CAIRN_PILOT_TABLES 1
#include "game/autopilot/pilot.h"
#include "game/autopilot/senses/inside.h"

const cairn_resource_def cairn_autopilot_resource = {
    .name = "autopilot",
    .help =
        "What the autopilot remembers. It is saved, but it is outside the hash, and no system may read it.",
    .type = CAIRN_TYPE(cairn_pilot_notes),
    .is_aside = true,
};

cairn_input cairn_game_autopilot(cairn_game* game)
{
    cairn_self* host = cairn_host(game->world);
    cairn_pilot_notes* notes = cairn_resource(host, &cairn_autopilot_resource);
    const int64_t frame = (int64_t)cairn_world_frame(game->world) + 1;
    if (notes->frame == frame) {
        return notes->input;
    }
    const cairn_entity player = cairn_game_player(game);
    const cairn_senses senses = {game,   game->world,
                                 host,   cairn_resource(host, &cairn_space_resource),
                                 player, cairn_game_locate(game, player)};
    cairn_pilot pilot = {
        .senses = &senses, .heap = cairn_heap(host), .notes = notes, .floor = &notes->floor, .frame = frame};
    cairn_pilot_play(&pilot);
    notes->frame = frame;
    notes->input = pilot.input;
    return pilot.input;
}

void cairn_autopilot_listen(cairn_game* game)
{
    cairn_pilot_notes* notes = cairn_resource(cairn_host(game->world), &cairn_autopilot_resource);
    if (notes->frame != (int64_t)cairn_world_frame(game->world)) {
        return;
    }
    for (cairn_event_cursor at = {0};
         cairn_world_next_event(game->world, CAIRN_EVENT_DEF(cairn_hear_event), &at);) {
        const cairn_hear_event* heard = at.fields;
        if (!cairn_name_equals(heard->kind, cairn_name_of("step")) &&
            cairn_entity_equals(at.target, cairn_game_player(game))) {
            notes->bout.noise = heard->position;
            notes->bout.heard_in = notes->frame;
        }
    }
}

int64_t cairn_sense_floor(const cairn_senses* senses)
{
    const cairn_run_state* run = cairn_run_of(senses->game);
    return (int64_t)cairn_mix(cairn_mix(run->level.hash, run->depth), (uint64_t)run->settled_in);
}

bool cairn_sense_objective(const cairn_senses* senses, uint32_t index, cairn_objective* objective)
{
    const cairn_journal* journal = cairn_resource(senses->host, &cairn_journal_resource);
    if (index >= journal->objectives.count) {
        return false;
    }
    *objective = journal->objectives.items[index];
    if (!cairn_name_equals(objective->level, cairn_game_level(senses->game))) {
        objective->level = (cairn_name){0};
    }
    return true;
}

bool cairn_sense_conversation(const cairn_senses* senses, cairn_conversation* conversation)
{
    return cairn_world_conversation(senses->world, conversation);
}

cairn_seen_prompt cairn_sense_prompt(const cairn_senses* senses)
{
    cairn_seen_prompt prompt = {0};
    CAIRN_ASK(senses->host, senses->player, cairn_prospect_query, &prompt.offer);
    const cairn_entity target = prompt.offer.target;
    if (cairn_entity_is_null(target)) {
        return prompt;
    }
    cairn_openness_query openness = {0};
    CAIRN_ASK(senses->host, target, cairn_openness_query, &openness);
    prompt.position = cairn_game_locate(senses->game, target).position;
    prompt.is_shut_door = !openness.is_open && cairn_senses_find(senses, target, "door");
    return prompt;
}
