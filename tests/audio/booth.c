#include "booth.h"

#include <stdlib.h>

static const char content[] =
    "id: booth\nlevel: park\nplayer: hero\n"
    "moves: {stretch: {duration: 1, unskippable: 1}}\n"
    "presets:\n"
    "  hero: {systems: {place: , movement: , animation: , dodge: , health: {max: 10}, player_controls: }}\n"
    "  beast: {abstract: true, systems: {place: , animation: , health: {max: 5}}}\n"
    "  hare: {extends: beast, systems: {awareness: }}\n"
    "  cask: {systems: {place: , health: {max: 5}}}\n"
    "  wall: {systems: {place: , obstacle: {shape: box, size: [0.3, 60]}}}\n"
    "  door: {extends: wall, systems: {fixture: , door: {muffling: 0.2}}}\n"
    "ambiences: {dusk: }\n"
    "edges: {grass: }\n"
    "tile_groups: {park: }\n"
    "tiles: {lawn: {group: park, edges: {north: grass, east: grass, south: grass, west: grass}}}\n"
    "levels: {park: {ambience: dusk, tiles: {groups: [park]}}}\n";

cairn_status booth_load(booth* place, const char* more)
{
    scratch_write(&place->folder, "game.yaml", content);
    scratch_write(&place->folder, "chime.lua",
                  "cairn.event { name = 'chime', optional = true, fields = { hour = 'double' } }");
    scratch_write(&place->folder, "more.yaml", more);
    return cairn_library_load(&(cairn_library_def){.folder = place->folder.text}, &place->library,
                              &place->report);
}

void booth_open(booth* place, const char* more)
{
    *place = (booth){.folder = scratch_create()};
    const cairn_status status = booth_load(place, more);
    assert_string_equal(status == CAIRN_OK ? "" : place->report.messages[0].text, "");
    const cairn_world_def def = cairn_world_defaults(place->library.registry);
    assert_int_equal(cairn_game_create(&def, &place->game, NULL), CAIRN_OK);
    place->audio = cairn_audio_create(&(cairn_audio_def){0});
    cairn_audio_use(place->audio, place->library.registry);
    cairn_audio_wait(place->audio);
    booth_step(place);
}

void booth_close(booth* place)
{
    cairn_audio_destroy(place->audio);
    cairn_game_destroy(place->game);
    cairn_library_free(&place->library);
    cairn_report_free(&place->report);
    scratch_remove(&place->folder);
}

cairn_self* booth_host(const booth* place)
{
    return cairn_host(cairn_game_world(place->game));
}

cairn_entity booth_spawn(const booth* place, const char* preset, float east, float south)
{
    cairn_locate_query here = {0};
    CAIRN_ASK(booth_host(place), cairn_game_player(place->game), cairn_locate_query, &here);
    const cairn_entity entity = cairn_spawn(booth_host(place), cairn_name_of(preset));
    CAIRN_BRIEF(booth_host(place), entity, cairn_teleport_event,
                .position = cairn_vec2_add(here.position, cairn_vec2_make(east, south)));
    cairn_world_commit(cairn_game_world(place->game));
    return entity;
}

void booth_step(const booth* place)
{
    cairn_game_step(place->game, (cairn_input){0});
    cairn_audio_hear_cues(place->audio, place->game);
}

levels measure(const float* samples, uint32_t frame_count)
{
    levels found = {0};
    for (size_t i = 0; i < (size_t)frame_count * 2; i++) {
        assert_true(isfinite(samples[i]));
        *(i % 2 == 0 ? &found.left : &found.right) += samples[i] * samples[i] / (float)frame_count;
        found.peak = cairn_max(found.peak, fabsf(samples[i]));
        found.steepest = i < 2 ? 0 : cairn_max(found.steepest, fabsf(samples[i] - samples[i - 2]));
    }
    found.left = sqrtf(found.left);
    found.right = sqrtf(found.right);
    return found;
}

levels booth_listen(const booth* place, float seconds, bool is_paused)
{
    const uint32_t frame_count = (uint32_t)(seconds * CAIRN_AUDIO_RATE);
    float* samples = malloc((size_t)frame_count * 2 * sizeof *samples);
    assert_non_null(samples);
    cairn_audio_update(
        place->audio, &(cairn_audio_moment){.game = place->game, .seconds = seconds, .is_paused = is_paused});
    cairn_audio_mix(place->audio, samples, frame_count);
    const levels found = measure(samples, frame_count);
    free(samples);
    return found;
}
