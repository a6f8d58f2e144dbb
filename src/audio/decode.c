#include "audio/decode.h"

#include "audio/synth.h"
#include "base/file.h"

#include <SDL.h>
#include <string.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

enum {
    LOWEST_RATE = 1000,
    HIGHEST_RATE = 384000,
    MAGIC_SIZE = 4,
    BYTE_BITS = 8,
    // An Ogg page: RFC 3533, section 6.
    PAGE_FLAGS = 5,
    PAGE_CHECKSUM = 22,
    PAGE_SEGMENT_COUNT = 26,
    PAGE_HEADER_SIZE = 27,
    LAST_PAGE_FLAG = 4,
};

#define PAGE_POLYNOMIAL 0x04c11db7U
#define INT32_SCALE 2147483648.0F
#define INT16_SCALE 32768.0F
#define UINT8_MIDDLE 128.0F

static cairn_status refuse(cairn_text* why, const char* reason)
{
    cairn_text_add(why, reason);
    return CAIRN_BAD_INPUT;
}

static cairn_status make_room(cairn_allocator allocator, cairn_recording wanted, cairn_recording* recording,
                              cairn_text* why)
{
    if (wanted.frame_count == 0) {
        return refuse(why, "it has no samples");
    }
    if (wanted.rate < LOWEST_RATE || wanted.rate > HIGHEST_RATE) {
        cairn_text_format(why, "its rate is %u Hz, and must be from %d to %d", wanted.rate, LOWEST_RATE,
                          HIGHEST_RATE);
        return CAIRN_BAD_INPUT;
    }
    if (cairn_recording_size(&wanted) > CAIRN_SOUND_FILE_MEBIBYTES * CAIRN_MEBIBYTE) {
        cairn_text_format(why, "its %u seconds would take more than %u MiB; shorten it",
                          wanted.frame_count / wanted.rate, CAIRN_SOUND_FILE_MEBIBYTES);
        return CAIRN_OVER_LIMIT;
    }
    wanted.samples = cairn_allocate(allocator, cairn_recording_size(&wanted));
    if (wanted.samples == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    *recording = wanted;
    return CAIRN_OK;
}

static uint32_t little_endian(const uint8_t* bytes, uint32_t size)
{
    uint32_t bits = 0;
    for (uint32_t i = 0; i < size; i++) {
        bits |= (uint32_t)bytes[i] << (i * BYTE_BITS);
    }
    return bits;
}

// WAV.

// SDL gives one of these four formats, whatever the file's.
static float read_sample(SDL_AudioFormat format, const uint8_t* bytes)
{
    const uint32_t bits = little_endian(bytes, SDL_AUDIO_BITSIZE(format) / BYTE_BITS);
    float number = 0;
    switch (format) {
    case AUDIO_U8:
        return (float)bits / UINT8_MIDDLE - 1;
    case AUDIO_S16LSB:
        return (float)(int16_t)bits / INT16_SCALE;
    case AUDIO_S32LSB:
        return (float)(int32_t)bits / INT32_SCALE;
    default:
        memcpy(&number, &bits, sizeof number);
        return isfinite(number) ? cairn_clamp(number, -1, 1) : 0;
    }
}

// More than two channels are averaged into one.
static cairn_status keep_wav(cairn_allocator allocator, const SDL_AudioSpec* spec, const uint8_t* bytes,
                             uint32_t size, cairn_recording* recording, cairn_text* why)
{
    const uint32_t width = SDL_AUDIO_BITSIZE(spec->format) / BYTE_BITS;
    const cairn_recording wanted = {.frame_count = spec->channels > 0 ? size / width / spec->channels : 0,
                                    .channel_count = spec->channels == 2 ? 2 : 1,
                                    .rate = (uint32_t)spec->freq};
    const cairn_status status = make_room(allocator, wanted, recording, why);
    const uint32_t share = spec->channels / wanted.channel_count;
    for (size_t i = 0; status == CAIRN_OK && i < (size_t)wanted.frame_count * wanted.channel_count; i++) {
        float sum = 0;
        for (uint32_t k = 0; k < share; k++) {
            sum += read_sample(spec->format, bytes + (i * share + k) * width);
        }
        recording->samples[i] = (int16_t)lrintf(sum / (float)share * CAIRN_FULL_SCALE);
    }
    return status;
}

// SDL would play what is left of a file that was cut short. A recorder that did not know the length writes a
// huge one, and some count the first eight bytes too. Both are let pass.
static bool is_cut_short(const uint8_t* bytes, size_t size)
{
    const size_t stated = little_endian(bytes + MAGIC_SIZE, sizeof(uint32_t));
    return stated > size && stated <= CAIRN_SOUND_FILE_MEBIBYTES * CAIRN_MEBIBYTE;
}

static cairn_status decode_wav(cairn_allocator allocator, const uint8_t* bytes, size_t size,
                               cairn_recording* recording, cairn_text* why)
{
    if (is_cut_short(bytes, size)) {
        return refuse(why, "it is cut short");
    }
    SDL_AudioSpec spec;
    uint8_t* samples = NULL;
    uint32_t sample_bytes = 0;
    if (SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes, (int)size), 1, &spec, &samples, &sample_bytes) == NULL) {
        cairn_text_format(why, "it cannot be read as WAV: %s", SDL_GetError());
        return CAIRN_BAD_INPUT;
    }
    const cairn_status status = keep_wav(allocator, &spec, samples, sample_bytes, recording, why);
    SDL_FreeWAV(samples);
    return status;
}

// Ogg.

static uint32_t checksum_of(const uint8_t* page, size_t size)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        const bool is_the_sum = i >= PAGE_CHECKSUM && i < PAGE_CHECKSUM + sizeof sum;
        sum ^= (is_the_sum ? 0U : page[i]) << (sizeof sum - 1) * BYTE_BITS;
        for (uint32_t bit = 0; bit < BYTE_BITS; bit++) {
            sum = sum << 1U ^ (sum > INT32_MAX ? PAGE_POLYNOMIAL : 0);
        }
    }
    return sum;
}

// 0 if it does not fit in what is left.
static size_t size_of_page(const uint8_t* page, size_t left)
{
    if (left < PAGE_HEADER_SIZE || left < (size_t)PAGE_HEADER_SIZE + page[PAGE_SEGMENT_COUNT]) {
        return 0;
    }
    size_t size = (size_t)PAGE_HEADER_SIZE + page[PAGE_SEGMENT_COUNT];
    for (uint32_t i = 0; i < page[PAGE_SEGMENT_COUNT]; i++) {
        size += page[PAGE_HEADER_SIZE + i];
    }
    return size <= left ? size : 0;
}

// stb_vorbis ignores the checksums and trusts what it reads, so it is shown only whole pages. Returns the
// size of the first stream, or 0.
static size_t check_pages(const uint8_t* bytes, size_t size, cairn_text* why)
{
    for (size_t at = 0;;) {
        const uint8_t* page = bytes + at;
        const size_t page_size = size_of_page(page, size - at);
        if (page_size == 0 ||
            little_endian(page + PAGE_CHECKSUM, sizeof(uint32_t)) != checksum_of(page, page_size)) {
            cairn_text_format(why, "it is %s in the page at byte %zu",
                              page_size == 0 ? "cut short" : "damaged", at);
            return 0;
        }
        at += page_size;
        if ((page[PAGE_FLAGS] & LAST_PAGE_FLAG) != 0) {
            return at;
        }
    }
}

static cairn_status decode_ogg(cairn_allocator allocator, const uint8_t* bytes, size_t size,
                               cairn_recording* recording, cairn_text* why)
{
    size = check_pages(bytes, size, why);
    if (size == 0) {
        return CAIRN_BAD_INPUT;
    }
    int error = 0;
    stb_vorbis* stream = stb_vorbis_open_memory(bytes, (int)size, &error, NULL);
    if (stream == NULL) {
        return refuse(why, "what is in it is not Vorbis; convert Opus or FLAC to that");
    }
    const stb_vorbis_info facts = stb_vorbis_get_info(stream);
    const cairn_recording wanted = {.frame_count = stb_vorbis_stream_length_in_samples(stream),
                                    .channel_count = facts.channels == 2 ? 2 : 1,
                                    .rate = facts.sample_rate};
    cairn_status status = make_room(allocator, wanted, recording, why);
    if (status == CAIRN_OK) {
        // A stream that was cut from a longer one has fewer samples than it says.
        memset(recording->samples, 0, cairn_recording_size(recording));
        if (stb_vorbis_get_samples_short_interleaved(stream, (int)wanted.channel_count, recording->samples,
                                                     (int)(wanted.frame_count * wanted.channel_count)) <= 0) {
            cairn_recording_free(allocator, recording);
            status = refuse(why, "its samples cannot be decoded");
        }
    }
    stb_vorbis_close(stream);
    return status;
}

cairn_status cairn_decode_sound(cairn_allocator allocator, const uint8_t* bytes, size_t size,
                                cairn_recording* recording, cairn_text* why)
{
    *recording = (cairn_recording){0};
    if (size >= MAGIC_SIZE + sizeof(uint32_t) && memcmp(bytes, "RIFF", MAGIC_SIZE) == 0) {
        return decode_wav(allocator, bytes, size, recording, why);
    }
    if (size >= MAGIC_SIZE && memcmp(bytes, "OggS", MAGIC_SIZE) == 0) {
        return decode_ogg(allocator, bytes, size, recording, why);
    }
    return refuse(why, size == 0 ? "it is empty" : "it is neither WAV nor Ogg Vorbis");
}
