// Recipes, files and the mixer. tone.ogg is a quarter of a second of 440 Hz at half scale, in stereo at 8
// kHz.
#include "audio/decode.h"
#include "audio/mixer.h"
#include "booth.h"
#include "support/counting_allocator.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    TENTH = CAIRN_AUDIO_RATE / 10
};

static const cairn_allocator heap = {0};

static cairn_recording record(const booth* place, const char* sound, uint32_t take)
{
    cairn_recording recording;
    assert_int_equal(
        cairn_sound_record(heap, place->library.registry, cairn_name_of(sound), take, &recording, NULL),
        CAIRN_OK);
    return recording;
}

// Of the first channel, between two moments.
static float pitch_of(const cairn_recording* recording, float from, float to)
{
    uint32_t rises = 0;
    const size_t stride = recording->channel_count;
    for (size_t i = (size_t)(from * (float)recording->rate) + 1; i < (size_t)(to * (float)recording->rate);
         i++) {
        rises += recording->samples[(i - 1) * stride] < 0 && recording->samples[i * stride] >= 0;
    }
    return (float)rises / (to - from);
}

TEST(a_recipe_has_the_pitches_and_the_length_that_it_says)
{
    booth place;
    booth_open(&place,
               "sounds:\n"
               "  tune: {layers: {a: {wave: saw, pitch: [500], hold: 0.2, repeat: 2, notes: [0, 12]}}}\n"
               "  sweep: {layers: {a: {pitch: [500, 2000], hold: 0.4}}}\n"
               "  hiss: {layers: {a: {wave: white, hold: 0.3, bandpass: [3000], resonance: 40}}}\n");
    cairn_recording made[] = {record(&place, "tune", 0), record(&place, "sweep", 0),
                              record(&place, "hiss", 0), record(&place, "hiss", 0),
                              record(&place, "hiss", 1)};
    assert_float_equal(pitch_of(&made[0], 0.05F, 0.15F), 500, 11);
    assert_float_equal(pitch_of(&made[0], 0.3F, 0.4F), 1000, 11);
    assert_float_equal((float)made[0].frame_count / (float)made[0].rate, 0.46, 0.02);
    assert_float_equal(pitch_of(&made[1], 0.15F, 0.25F), 1000, 20);
    assert_float_equal(pitch_of(&made[2], 0.05F, 0.25F), 3000, 100);
    assert_memory_equal(made[2].samples, made[3].samples, 2000);
    assert_memory_not_equal(made[2].samples, made[4].samples, 2000);
    for (size_t i = 0; i < CAIRN_COUNT_OF(made); i++) {
        cairn_recording_free(heap, &made[i]);
    }
    booth_close(&place);
}

TEST(a_loop_is_as_smooth_and_as_loud_at_its_seam_as_anywhere)
{
    booth place;
    booth_open(&place, "sounds:\n"
                       "  tone: {loop: 0.33, layers: {a: {pitch: [101]}}}\n"
                       "  bells: {loop: 0.33, echo: [0.07, 0.5], reverb: [0.3, 1],\n"
                       "          layers: {a: {pitch: [101], start: 0.2, attack: 0.05, decay: 0.6}}}\n");
    for (int k = 0; k < 2; k++) {
        cairn_recording loop = record(&place, k == 0 ? "tone" : "bells", 0);
        assert_int_equal(loop.frame_count, 10560);
        int weakest = INT16_MAX;
        for (uint32_t i = 0, peak = 0; i < loop.frame_count; i++) {
            assert_true(abs(loop.samples[i] - loop.samples[(i + 1) % loop.frame_count]) <
                        750); // 101 Hz gives 650.
            peak = (uint32_t)cairn_max(i % 320 == 0 ? 0 : (float)peak, (float)abs(loop.samples[i]));
            weakest = i % 320 == 319 && (int)peak < weakest ? (int)peak : weakest;
        }
        assert_true(k == 1 || weakest > 32000);
        cairn_recording_free(heap, &loop);
    }
    booth_close(&place);
}

TEST(making_a_sound_survives_any_failure_of_memory)
{
    booth place;
    booth_open(&place,
               "sounds: {a: {wide: true, reverb: [0.1, 1], layers: {a: {pitch: [500], decay: 0.02}}}}");
    for (allocation_counts counts = {0}; next_failure(&counts);) {
        cairn_recording recording;
        const cairn_status status = cairn_sound_record(counting_allocator(&counts), place.library.registry,
                                                       cairn_name_of("a"), 0, &recording, NULL);
        assert_int_equal(status, has_run_out(&counts) ? CAIRN_OUT_OF_MEMORY : CAIRN_OK);
        cairn_recording_free(counting_allocator(&counts), &recording);
    }
    booth_close(&place);
}

// Three channels of 24 bits at 22,050 Hz: three quarters of full scale in one, and then minus a half in all.
static const char wav[] =
    "RIFF\x36\0\0\0WAVEfmt \x10\0\0\0\1\0\3\0\x22\x56\0\0\x32\x07\3\0\x09\0\x18\0data\x12\0\0\0"
    "\0\0\x60\0\0\0\0\0\0\0\0\xc0\0\0\xc0\0\0\xc0";

static char* read_ogg(size_t* size)
{
    return scratch_read(&(scratch_path){CAIRN_SOURCE_DIR "/tests/audio"}, "tone.ogg", size);
}

TEST(wav_and_ogg_files_keep_their_rates_and_levels)
{
    booth place = {.folder = scratch_create()};
    size_t size = 0;
    char* ogg = read_ogg(&size);
    scratch_write_bytes(&place.folder, "a.ogg", ogg, size);
    scratch_write_bytes(&place.folder, "b.wav", wav, sizeof wav - 1);
    assert_int_equal(booth_load(&place, "sounds: {a: {file: a.ogg, volume: 1}, b: {file: b.wav}}"), CAIRN_OK);
    cairn_recording a = record(&place, "a", 0);
    cairn_recording b = record(&place, "b", 0);
    assert_true(a.rate == 8000 && a.channel_count == 2 && a.frame_count == 2000);
    assert_float_equal(pitch_of(&a, 0.02F, 0.22F), 440, 6);
    assert_true(b.rate == 22050 && b.channel_count == 1 && b.frame_count == 2);
    assert_true(b.samples[0] == 8192 && b.samples[1] == -16384);

    static float samples[2 * TENTH];
    cairn_mixer* mixer = cairn_mixer_create(heap);
    cairn_mixer_start(mixer, &(cairn_voice_def){.recording = &a, .placing.gain = 1, .speed = 1});
    for (int tenth = 0; tenth < 4; tenth++) {
        cairn_mixer_mix(mixer, samples, TENTH);
        assert_float_equal(measure(samples, TENTH).right, tenth < 2 ? 0.25F : tenth == 2 ? 0.177F : 0, 0.02);
    }
    cairn_mixer_destroy(mixer);
    cairn_recording_free(heap, &a);
    cairn_recording_free(heap, &b);
    free(ogg);
    booth_close(&place);
}

static void decode_short_of_memory(const char* bytes, size_t size)
{
    for (allocation_counts counts = {0}; next_failure(&counts);) {
        const cairn_allocator allocator = counting_allocator(&counts);
        cairn_text why = {0};
        cairn_recording recording;
        const cairn_status status =
            cairn_decode_sound(allocator, (const uint8_t*)bytes, size, &recording, &why);
        assert_int_equal(status, has_run_out(&counts) ? CAIRN_OUT_OF_MEMORY : CAIRN_OK);
        cairn_recording_free(allocator, &recording);
        cairn_text_free(&why);
    }
}

TEST(decoding_a_file_survives_any_failure_of_memory)
{
    size_t size = 0;
    char* ogg = read_ogg(&size);
    decode_short_of_memory(ogg, size);
    decode_short_of_memory(wav, sizeof wav - 1);
    free(ogg);
}

static void assert_refused(const char* bytes, size_t size)
{
    cairn_text why = {0};
    cairn_recording recording;
    assert_int_equal(cairn_decode_sound(heap, (const uint8_t*)bytes, size, &recording, &why),
                     CAIRN_BAD_INPUT);
    assert_true(why.length > 0 && recording.samples == NULL);
    cairn_text_free(&why);
}

TEST(a_file_that_is_cut_short_or_damaged_is_refused)
{
    size_t size = 0;
    char* ogg = read_ogg(&size);
    for (size_t at = 0; at < size; at += 13) {
        assert_refused(ogg, at);
        ogg[at] = (char)~ogg[at];
        assert_refused(ogg, size);
        ogg[at] = (char)~ogg[at];
    }
    for (size_t at = 0; at < (size_t)wav[4]; at++) {
        assert_refused(wav, at);
    }
    free(ogg);
}

TEST(a_bad_file_is_told_where_it_is_named_and_play_goes_on)
{
    booth place = {.folder = scratch_create()};
    scratch_write(&place.folder, "text.wav", "moo");
    assert_int_equal(
        symlink(CAIRN_SOURCE_DIR "/tests/audio/tone.ogg", scratch_path_of(&place.folder, "link.ogg").text),
        0);
    assert_int_equal(booth_load(&place, "sounds:\n  a: {file: text.wav}\n  b: {file: link.ogg}\n"), CAIRN_OK);
    cairn_report_free(&place.report);
    assert_int_not_equal(cairn_sounds_check_files(heap, place.library.registry, &place.report), CAIRN_OK);
    assert_int_equal(place.report.error_count, 2);
    assert_contains(place.report.messages[0].text, "text.wav': it is neither WAV nor Ogg Vorbis");
    assert_contains(place.report.messages[1].text, "no such file inside the folder");
    assert_int_equal(place.report.messages[1].place.line, 3);

    place.audio = cairn_audio_create(&(cairn_audio_def){.allocator = heap});
    cairn_audio_use(place.audio, place.library.registry);
    cairn_audio_wait(place.audio);
    cairn_audio_take_faults(place.audio, &place.report);
    assert_int_equal(place.report.warning_count, 2);
    cairn_audio_play(place.audio, cairn_name_of("b"));
    assert_true(booth_listen(&place, 0.01F, false).peak == 0);
    booth_close(&place);
}

static cairn_voice hold_level(cairn_mixer* mixer, float gain)
{
    static int16_t level[1000];
    static const cairn_recording recording = {level, CAIRN_COUNT_OF(level), 1, 1000};
    for (size_t i = 0; i < CAIRN_COUNT_OF(level); i++) {
        level[i] = INT16_MAX;
    }
    return cairn_mixer_start(
        mixer, &(cairn_voice_def){.recording = &recording, .placing = {gain, 1, 0}, .speed = 1});
}

TEST(the_faintest_voice_makes_way_without_a_click_and_nothing_clips)
{
    static float samples[2 * TENTH];
    cairn_mixer* mixer = cairn_mixer_create(heap);
    const cairn_voice faintest = hold_level(mixer, 0.01F);
    for (uint32_t i = 1; i < CAIRN_MAX_VOICES; i++) {
        hold_level(mixer, 0.02F);
    }
    cairn_mixer_mix(mixer, samples, TENTH);
    assert_float_equal(samples[2 * TENTH - 1], 0.63, 0.001);
    assert_int_equal(hold_level(mixer, 0.005F).serial, 0);
    assert_int_not_equal(hold_level(mixer, 0.02F).serial, 0);
    cairn_mixer_mix(mixer, samples, TENTH);
    assert_float_equal(samples[1], 0.65, 0.001);
    assert_float_equal(samples[2 * TENTH - 1], 0.64, 0.001);
    assert_true(measure(samples, TENTH).steepest < 0.003F);
    assert_false(cairn_mixer_place(mixer, faintest, (cairn_placing){0}));

    for (uint32_t i = 0; i < 3 * CAIRN_MAX_VOICES; i++) {
        hold_level(mixer, 4);
    }
    cairn_mixer_mix(mixer, samples, TENTH);
    assert_float_equal(measure(samples, TENTH).peak, 0.95, 0.001);
    cairn_mixer_destroy(mixer);
}

TEST(a_machine_without_speakers_is_told_from_one_with_them)
{
    cairn_audio* audio = cairn_audio_create(&(cairn_audio_def){0});
    assert_int_equal(setenv("SDL_AUDIODRIVER", "no_such_driver", 1), 0);
    assert_false(cairn_audio_open_device(audio));
    assert_int_equal(setenv("SDL_AUDIODRIVER", "dummy", 1), 0);
    assert_true(cairn_audio_open_device(audio));
    cairn_audio_destroy(audio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recipe_has_the_pitches_and_the_length_that_it_says),
        cmocka_unit_test(a_loop_is_as_smooth_and_as_loud_at_its_seam_as_anywhere),
        cmocka_unit_test(making_a_sound_survives_any_failure_of_memory),
        cmocka_unit_test(decoding_a_file_survives_any_failure_of_memory),
        cmocka_unit_test(wav_and_ogg_files_keep_their_rates_and_levels),
        cmocka_unit_test(a_file_that_is_cut_short_or_damaged_is_refused),
        cmocka_unit_test(a_bad_file_is_told_where_it_is_named_and_play_goes_on),
        cmocka_unit_test(the_faintest_voice_makes_way_without_a_click_and_nothing_clips),
        cmocka_unit_test(a_machine_without_speakers_is_told_from_one_with_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
