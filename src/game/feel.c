// All but the pause run on the game's clock, so a replay or a film shows the same at any speed.
#include <cairn/game/cues.h>
#include <cairn/game/feel.h>

#include "game/run.h"

static const float shake_seconds = 0.35F;         // For the hardest to die away.
static const float widest_shake = 0.022F;         // Of the picture's height.
static const double shake_rates[] = {61.0, 47.0}; // Radians a second, across and down.
static const float flash_seconds = 0.18F;

static float flash_left(const cairn_feel* feel, double time)
{
    const float left = cairn_clamp(1 - (float)(time - feel->private_.flashed_at) / flash_seconds, 0, 1);
    return (float)feel->private_.flash.alpha * left * left;
}

// Of several shakes, flashes or pauses the strongest counts, so that a blow on a crowd is no worse than on
// one.
static void take_in(cairn_feel* feel, const cairn_cue* cue)
{
    const cairn_cue_effects* effects = &cue->effects;
    if (!cairn_name_is_empty(effects->particles)) {
        feel->private_.bursts[feel->private_.burst_total % CAIRN_MAX_BURSTS] =
            (cairn_burst){effects->particles, cue->position, cue->direction, feel->private_.time,
                          feel->private_.burst_total};
        feel->private_.burst_total++;
    }
    if ((float)effects->flash.alpha > flash_left(feel, feel->private_.time)) {
        feel->private_.flash = effects->flash;
        feel->private_.flashed_at = feel->private_.time;
    }
    feel->private_.shake = cairn_max(feel->private_.shake, effects->shake);
    feel->private_.pause = fmax(feel->private_.pause, (double)effects->pause);
}

void cairn_feel_follow(cairn_feel* feel, cairn_game* game)
{
    const double frame = 1.0 / CAIRN_FRAMES_PER_SECOND;
    const double time = (double)cairn_world_frame(game->world) / CAIRN_FRAMES_PER_SECOND;
    if (feel->private_.level_stamp != game->site.stamp ||
        fabs(time - feel->private_.time - frame) > frame / 2) {
        *feel = (cairn_feel){.private_.level_stamp = game->site.stamp};
    }
    feel->private_.time = time;
    feel->private_.shake = cairn_max(feel->private_.shake - CAIRN_FRAME_SECONDS / shake_seconds, 0);
    const cairn_cues cues = cairn_game_cues(game);
    for (uint32_t i = 0; i < cues.count; i++) {
        if (cues.items[i].is_seen || cues.items[i].is_players) {
            take_in(feel, &cues.items[i]);
        }
    }
}

double cairn_feel_pass_time(cairn_feel* feel, double seconds)
{
    const double held = fmin(feel->private_.pause, seconds);
    feel->private_.pause -= held;
    return seconds - held;
}

void cairn_feel_show(const cairn_feel* feel, float shake, cairn_scene* scene)
{
    // A game that has just been loaded may not have been followed yet.
    if (feel->private_.level_stamp == scene->level_stamp &&
        fabs(scene->time - feel->private_.time) < (double)(2 * CAIRN_FRAME_SECONDS)) {
        const cairn_vec2 way = {(float)sin(scene->time * shake_rates[0]),
                                (float)cos(scene->time * shake_rates[1])};
        scene->bursts = feel->private_.bursts;
        scene->burst_count =
            feel->private_.burst_total < CAIRN_MAX_BURSTS ? feel->private_.burst_total : CAIRN_MAX_BURSTS;
        scene->mood.shake = cairn_vec2_scale(way, widest_shake * feel->private_.shake * shake);
        scene->mood.flash = feel->private_.flash;
        scene->mood.flash.alpha = (uint8_t)flash_left(feel, scene->time);
    }
    scene->mood.reel *= shake;
}
