// `cairn hear`: one sound, for whoever is designing it.
#include "cli/cli.h"

#ifdef CAIRN_HAS_AUDIO
#include "audio/audio.h"
#include "base/file.h"
#include "cli/speakers.h"

#include <time.h>

enum {
    BYTE_BITS = 8,
    WAV_FORMAT_SIZE = 16,
    WAV_HEADER_AFTER_SIZE = 36,
    WAV_PCM = 1,
    TIMES_ROUND = 2, // For a loop, so that its seam can be heard.
};

#define DRAIN_SECONDS 0.2
#define NANOSECONDS 1e9

static void add_number(cairn_text* bytes, uint32_t number, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        const uint8_t byte = (uint8_t)(number >> (i * BYTE_BITS));
        cairn_text_add_bytes(bytes, &byte, 1);
    }
}

// A transposed sound keeps its samples, and is given another rate.
static cairn_status write_wav(const char* path, const cairn_sound* sound, const cairn_recording* recording,
                              cairn_report* report)
{
    const uint32_t rate =
        (uint32_t)lroundf((float)recording->rate * cairn_ratio_of_semitones(sound->transpose));
    const uint32_t frame_size = recording->channel_count * (uint32_t)sizeof(int16_t);
    const uint32_t size = (uint32_t)cairn_recording_size(recording);
    cairn_text bytes = {0};
    cairn_text_add(&bytes, "RIFF");
    add_number(&bytes, WAV_HEADER_AFTER_SIZE + size, sizeof(uint32_t));
    cairn_text_add(&bytes, "WAVEfmt ");
    add_number(&bytes, WAV_FORMAT_SIZE, sizeof(uint32_t));
    add_number(&bytes, WAV_PCM, sizeof(uint16_t));
    add_number(&bytes, recording->channel_count, sizeof(uint16_t));
    add_number(&bytes, rate, sizeof(uint32_t));
    add_number(&bytes, rate * frame_size, sizeof(uint32_t));
    add_number(&bytes, frame_size, sizeof(uint16_t));
    add_number(&bytes, sizeof(int16_t) * BYTE_BITS, sizeof(uint16_t));
    cairn_text_add(&bytes, "data");
    add_number(&bytes, size, sizeof(uint32_t));
    for (size_t i = 0; i < size / sizeof(int16_t); i++) {
        add_number(&bytes, (uint32_t)lrintf((float)recording->samples[i] * sound->volume), sizeof(int16_t));
    }
    const cairn_status status =
        bytes.failed ? CAIRN_OUT_OF_MEMORY : cairn_file_write(path, bytes.bytes, bytes.length, report);
    cairn_text_free(&bytes);
    return status;
}

static double seconds_of(const cairn_sound* sound, const cairn_recording* recording)
{
    return (double)recording->frame_count / recording->rate /
           (double)cairn_ratio_of_semitones(sound->transpose);
}

static cairn_status play(const cairn_sound* sound, const cairn_recording* recording, cairn_report* report)
{
    cairn_audio* audio = cairn_audio_create(&(cairn_audio_def){0});
    cairn_status status = audio != NULL ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
    if (audio != NULL && cli_open_speakers(audio)) {
        cairn_mixer_start(audio->mixer,
                          &(cairn_voice_def){.recording = recording,
                                             .placing.gain = sound->volume,
                                             .speed = cairn_ratio_of_semitones(sound->transpose),
                                             .loops = sound->loop > 0});
        const double seconds =
            seconds_of(sound, recording) * (sound->loop > 0 ? TIMES_ROUND : 1) + DRAIN_SECONDS;
        nanosleep(&(struct timespec){(time_t)seconds, (long)(fmod(seconds, 1) * NANOSECONDS)}, NULL);
    } else if (status == CAIRN_OK) {
        status =
            cairn_report_error(report, (cairn_place){0}, "there is no audio device; write a file with --wav");
    }
    cairn_audio_destroy(audio);
    return status;
}

static double decibels(double power)
{
    return 10 * log10(power);
}

static void describe(const char* id, const cairn_sound* sound, const cairn_recording* recording)
{
    const size_t count = (size_t)recording->frame_count * recording->channel_count;
    double peak = 0;
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        const double sample = (double)((float)recording->samples[i] * sound->volume / CAIRN_FULL_SCALE);
        peak = fmax(peak, sample * sample);
        sum += sample * sample;
    }
    cli_print("%s: %.2f s%s, %s, ", id, seconds_of(sound, recording), sound->loop > 0 ? " a loop" : "",
              recording->channel_count == 1 ? "mono" : "stereo");
    if (peak > 0) {
        cli_print("peak %.1f dB, mean %.1f dB\n", decibels(peak), decibels(sum / (double)count));
    } else {
        cli_print("silent\n");
    }
}

static cli_exit hear(const cli_call* call, const cli_game* game, const cairn_definition* definition)
{
    const cairn_sound* sound = definition->value;
    const uint32_t take = (uint32_t)cli_integer(call, "take", 1);
    if (definition->is_abstract) {
        return cli_error("the sound '%s' is abstract; hear one that extends it", definition->id);
    }
    if (take > sound->takes) {
        return cli_error("the sound '%s' has %u take%s", definition->id, sound->takes,
                         cairn_plural(sound->takes));
    }
    cairn_report report = {0};
    cairn_recording recording;
    cairn_status status = cairn_sound_record((cairn_allocator){0}, game->library.registry,
                                             cairn_name_of(definition->id), take - 1, &recording, &report);
    if (status == CAIRN_OK) {
        describe(definition->id, sound, &recording);
        const char* path = cli_text(call, "wav", NULL);
        status =
            path != NULL ? write_wav(path, sound, &recording, &report) : play(sound, &recording, &report);
    }
    cairn_recording_free((cairn_allocator){0}, &recording);
    return cli_finish(status, &report);
}

static cli_exit run(const cli_call* call)
{
    cli_game game;
    if (!cli_load_game(call, &game)) {
        return CLI_EXIT_FAILURE;
    }
    const cairn_definition* definition = cli_find_definition(&game, "sounds", cli_operand(call, 0));
    const cli_exit result = definition != NULL ? hear(call, &game, definition) : CLI_EXIT_FAILURE;
    cli_free_game(&game);
    return result;
}
#else
static cli_exit run(const cli_call* call)
{
    (void)call;
    return cli_error("this program was built without sound, which needs SDL2 and stb");
}
#endif

const cli_command cli_hear_command = {
    .name = "hear",
    .summary = "Plays a sound, or writes it to a file.",
    .usage = "SOUND",
    .example = "cairn hear owl\ncairn hear musket_shot --take 2 --wav shot.wav",
    .least_operands = 1,
    .most_operands = 1,
    .reads_content = true,
    .options = CLI_OPTIONS(
        {.name = "wav", .form = CLI_TEXT, .value_name = "FILE", .help = "Writes it there instead."},
        {.name = "take",
         .form = CLI_INTEGER,
         .value_name = "N",
         .help = "Which version of a recipe.",
         CAIRN_RANGE(1, 8)}),
    .run = run,
};
