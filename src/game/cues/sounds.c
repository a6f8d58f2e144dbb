// The kind `sounds`. It is registered here, below the audio module, so that a build without one loads any
// game.
#define CAIRN_SOUND_TABLES 1
#include "game/sounds.h"
#include "game/cues/cues.h"

#define MAX_LAYERS 16U
#define MAX_WORK_SECONDS 4000.0F // Of every note, partial and take together: some seconds of a core's time.
#define MAX_FEEDBACK 0.9F
#define SHORTEST_LOOP 0.1F

float cairn_note_seconds(const cairn_sound_layer* layer)
{
    return layer->hold + layer->decay > 0 ? layer->attack + layer->hold + layer->decay : 0;
}

float cairn_recipe_seconds(const cairn_sound* sound)
{
    float seconds = 0;
    for (uint32_t i = 0; i < sound->layers.count; i++) {
        const cairn_sound_layer* layer = &sound->layers.items[i].value;
        const float last = layer->start + ((float)layer->repeat - 1 + layer->scatter) * layer->every;
        seconds = cairn_max(seconds, last + cairn_note_seconds(layer));
    }
    return seconds;
}

static void check_layer(const cairn_check* check, const cairn_sound_layer* layer)
{
    const cairn_sound* sound = check->value;
    const bool is_tone = layer->wave <= CAIRN_WAVE_SQUARE;
    if ((is_tone || layer->wave == CAIRN_WAVE_DUST) && layer->pitch.count == 0) {
        cairn_check_error(check, layer, "this layer's wave needs a 'pitch', such as [440]");
    }
    if (!is_tone && layer->partials.count > 0) {
        cairn_check_error(check, &layer->partials, "a noise has no partials; give it 'formants'");
    }
    if (cairn_note_seconds(layer) == 0 && sound->loop == 0) {
        cairn_check_error(check, layer,
                          "this layer needs a 'hold' or a 'decay', unless its sound has a 'loop'");
    }
    if (layer->partials.count > CAIRN_MAX_LAYER_PARTS || layer->formants.count > CAIRN_MAX_LAYER_PARTS) {
        cairn_check_error(check, layer, "a layer has at most %u partials, and as many formants",
                          CAIRN_MAX_LAYER_PARTS);
    }
    if (layer->tremolo.y > 1 || layer->gusts.y > 1) {
        cairn_check_error(check, layer->gusts.y > 1 ? &layer->gusts : &layer->tremolo,
                          "this depth is at most 1");
    }
}

static void check_recipe(const cairn_check* check)
{
    const cairn_sound* sound = check->value;
    float work = 0;
    for (uint32_t i = 0; i < sound->layers.count; i++) {
        const cairn_sound_layer* layer = &sound->layers.items[i].value;
        check_layer(check, layer);
        work += (cairn_note_seconds(layer) * (float)layer->repeat + sound->loop) *
                (float)(1 + layer->partials.count + layer->formants.count);
    }
    if (sound->layers.count == 0 || sound->layers.count > MAX_LAYERS) {
        cairn_check_error(check, &sound->layers, "a sound needs a 'file', or from 1 to %u 'layers'",
                          MAX_LAYERS);
    } else if (cairn_recipe_seconds(sound) > CAIRN_MAX_RECIPE_SECONDS + sound->loop) {
        cairn_check_error(check, &sound->layers, "this recipe lasts %.0f s, and the most is %.0f; use a file",
                          (double)cairn_recipe_seconds(sound),
                          (double)(CAIRN_MAX_RECIPE_SECONDS + sound->loop));
    } else if (work * (float)sound->takes * (sound->wide ? 2.0F : 1.0F) > MAX_WORK_SECONDS) {
        cairn_check_error(check, &sound->layers,
                          "this recipe would take too long to make; use fewer notes, partials or takes");
    }
    if (sound->echo.y > MAX_FEEDBACK) {
        cairn_check_error(check, &sound->echo, "at most %.0f%% of an echo can come back",
                          100 * (double)MAX_FEEDBACK);
    }
    if (sound->loop > 0 && sound->loop < SHORTEST_LOOP) {
        cairn_check_error(check, &sound->loop, "a loop lasts at least %.0f ms", 1000 * (double)SHORTEST_LOOP);
    }
}

static cairn_status check_sound(const cairn_check* check)
{
    const cairn_sound* sound = check->value;
    if (cairn_name_is_empty(sound->file)) {
        check_recipe(check);
    }
    if (sound->rest.x > sound->rest.y) {
        cairn_check_error(check, &sound->rest, "the least rest comes first");
    }
    return CAIRN_OK;
}

cairn_status cairn_sounds_add_content(cairn_content* content, cairn_report* report)
{
    static const cairn_kind_def sounds = {.key = "sounds",
                                          .noun = "sound",
                                          .help = "Something to hear: a recipe to synthesise, or a file.",
                                          .type = CAIRN_TYPE(cairn_sound),
                                          .check = check_sound};
    return cairn_content_add_kind(content, &sounds, report);
}
