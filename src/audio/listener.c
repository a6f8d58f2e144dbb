// What the player hears of the world. Sound goes round walls as the noises that creatures hear do, so the
// player's ears are a fair guide to theirs.
//
// All the emitters of one sound share a voice, so a lake of many tiles is one body of water.
#include "audio/audio.h"
#include "base/value.h"
#include "game/run.h"
#include "systems/surroundings.h"

#include <cairn/systems/hearing.h>
#include <cairn/systems/sound.h>

#define SURVEY_SECONDS 0.1
#define HEAD_METRES 4.0F      // What is this far to one side is panned most of the way.
#define WIDEST_PAN 0.85F      // The far ear still hears something.
#define MUFFLING_DETOUR 6.0F  // Metres out of its way, after which a sound is as dull as through a wall.
#define WALL_GAIN 0.2F        // What comes through one.
#define AIR_MUFFLE 0.35F      // At the edge of a sound's range.
#define FAINTEST_WARNING 0.4F // Its gain as it begins. It is 1 as the gauge runs out.

static void follow_player(cairn_audio* audio, const cairn_game* game)
{
    const cairn_locate_query here = cairn_game_locate(game, cairn_game_body(game));
    audio->ears = here.found ? here.position : audio->ears;
}

static cairn_placing place(const cairn_audio* audio, const cairn_game* game, cairn_vec2 position, float range)
{
    const float distance = cairn_vec2_distance(position, audio->ears);
    if (!(distance < range)) {
        return (cairn_placing){0};
    }
    const cairn_noise_event noise = {.position = position, .loudness = range};
    const float open = 1 - distance / range;
    const float strength = cairn_noise_strength_at(cairn_host(game->world), &noise, audio->ears);
    const float detour = strength > 0 ? (open - strength) * range : MUFFLING_DETOUR;
    return (cairn_placing){
        .gain = cairn_max(strength * strength, WALL_GAIN * open * open),
        .pan = WIDEST_PAN * (position.x - audio->ears.x) / hypotf(distance, HEAD_METRES),
        .muffle = cairn_clamp(cairn_max(detour / MUFFLING_DETOUR, AIR_MUFFLE * (1 - open)), 0, 1),
    };
}

void cairn_audio_hear_cues(cairn_audio* audio, cairn_game* game)
{
    if (audio == NULL) {
        return;
    }
    follow_player(audio, game);
    const cairn_cues cues = cairn_game_cues(game);
    for (uint32_t i = 0; i < cues.count; i++) {
        const cairn_cue* cue = &cues.items[i];
        cairn_bank_entry* entry = cairn_bank_find(audio->bank, cue->effects.sound);
        if (entry == NULL) {
            continue;
        }
        const float range = entry->source.sound.range;
        cairn_placing placing = cue->is_players || range == 0 ? (cairn_placing){.gain = 1}
                                                              : place(audio, game, cue->position, range);
        placing.gain *= cue->effects.volume;
        cairn_audio_start(audio, entry,
                          (cairn_voice_def){.placing = placing,
                                            .speed = cairn_ratio_of_semitones(cue->effects.transpose),
                                            .delay = cue->effects.delay});
    }
}

// Lasting sounds.

// Powers add up, but to no more than one source close by.
static void want(cairn_bank_entry* entry, cairn_placing more)
{
    cairn_placing* sum = &entry->history.wanted;
    const float power = sum->gain * sum->gain + more.gain * more.gain;
    if (power > 0) {
        const float share = more.gain * more.gain / power;
        *sum = (cairn_placing){cairn_min(sqrtf(power), 1), cairn_lerp(sum->pan, more.pan, share),
                               cairn_lerp(sum->muffle, more.muffle, share)};
    }
}

static void survey_emitters(cairn_audio* audio, const cairn_game* game)
{
    const cairn_name system = cairn_name_of("sound");
    const uint32_t count = cairn_world_instances(game->world, system, NULL, 0);
    if (count == 0 || !CAIRN_ARRAY_RESERVE(audio->allocator, &audio->emitters, count)) {
        return;
    }
    cairn_world_instances(game->world, system, audio->emitters.items, count);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_entity emitter = audio->emitters.items[i];
        const cairn_locate_query here = cairn_game_locate(game, cairn_outermost_holder(game->world, emitter));
        cairn_emission_query emission = {0};
        const bool emits =
            here.found && CAIRN_ASK(cairn_host(game->world), emitter, cairn_emission_query, &emission);
        cairn_bank_entry* entry = emits ? cairn_bank_find(audio->bank, emission.sound) : NULL;
        if (entry != NULL) {
            want(entry, place(audio, game, here.position, cairn_min(emission.radius, CAIRN_CUE_REACH)));
        }
    }
}

static float urgency_of(const cairn_sound* sound, const cairn_gauge_list* gauges)
{
    for (uint32_t i = 0; i < gauges->count; i++) {
        const cairn_gauge* gauge = &gauges->items[i];
        if (cairn_name_equals(gauge->name, sound->warns_of) &&
            gauge->value < sound->warns_below * gauge->max) {
            return cairn_lerp(1, FAINTEST_WARNING, gauge->value / (sound->warns_below * gauge->max));
        }
    }
    return 0;
}

static void survey_world(cairn_audio* audio, const cairn_game* game)
{
    follow_player(audio, game);
    survey_emitters(audio, game);
    cairn_self* host = cairn_host(game->world);
    cairn_gauges_query all = {0};
    CAIRN_ASK(host, cairn_game_body(game), cairn_gauges_query, &all);
    cairn_bank_entry* entry = NULL;
    for (uint32_t i = 0; (entry = cairn_bank_at(audio->bank, i)) != NULL; i++) {
        const cairn_sound* sound = &entry->source.sound;
        if (cairn_is_listed(&sound->bed_of, game->site.ambience)) {
            // What comes now and then, such as thunder, comes from any side.
            const float pan =
                sound->loop > 0 ? 0 : cairn_random_between(&audio->random, -WIDEST_PAN, WIDEST_PAN);
            want(entry, (cairn_placing){.gain = 1, .pan = pan});
        }
        want(entry, (cairn_placing){.gain = urgency_of(sound, &all.gauges)});
    }
    CAIRN_ARRAY_FREE(cairn_heap(host), &all.gauges);
}

static void keep_up(cairn_audio* audio, cairn_bank_entry* entry)
{
    const cairn_sound* sound = &entry->source.sound;
    cairn_sound_history* history = &entry->history;
    const cairn_voice_def def = {.placing = history->wanted, .speed = 1, .loops = sound->loop > 0};
    if (def.loops) {
        cairn_placing placing = def.placing;
        placing.gain *= sound->volume;
        if (!cairn_mixer_place(audio->mixer, history->voice, placing)) {
            history->voice = placing.gain > 0 ? cairn_audio_start(audio, entry, def) : (cairn_voice){0};
        }
    } else if (def.placing.gain == 0) {
        history->due_at = 0;
    } else if (history->due_at == 0) {
        history->due_at = audio->time + (double)cairn_random_between(&audio->random, 0, sound->rest.y);
    } else if (audio->time >= history->due_at) {
        cairn_audio_start(audio, entry, def);
        history->due_at =
            audio->time + (double)cairn_random_between(&audio->random, sound->rest.x, sound->rest.y);
    }
}

void cairn_audio_update(cairn_audio* audio, const cairn_audio_moment* moment)
{
    if (audio == NULL) {
        return;
    }
    audio->time += (double)moment->seconds;
    audio->is_ducked = moment->is_paused;
    cairn_audio_apply_volumes(audio);
    if (audio->time < audio->next_survey) {
        return;
    }
    audio->next_survey = audio->time + SURVEY_SECONDS;
    if (moment->game != NULL) {
        survey_world(audio, moment->game);
    }
    cairn_bank_entry* entry = NULL;
    for (uint32_t i = 0; (entry = cairn_bank_at(audio->bank, i)) != NULL; i++) {
        want(entry, (cairn_placing){.gain = cairn_name_equals(entry->source.name, moment->theme) ? 1 : 0});
        keep_up(audio, entry);
        entry->history.wanted = (cairn_placing){0};
    }
}
