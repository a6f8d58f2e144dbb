// Every version of the format has this same outside, so that a newer file can be told from a damaged one.
#include "save/container.h"

#include "base/file.h"
#include "save/column.h"

// Only its stable API, which a shared libzstd promises. That takes its working memory from the C library.
#include <zstd.h>

#include <inttypes.h>
#include <string.h>

enum {
    MAGIC_SIZE = 8,
    VERSION_AT = 8,
    PACKED_SIZE_AT = 12,
    BODY_SIZE_AT = 20,
    HEADER_SIZE = 28,
    CHECKSUM_SIZE = 4,
    WRAPPING_SIZE = HEADER_SIZE + CHECKSUM_SIZE,
    COMPRESSION_LEVEL = 1,
    SMALLEST_BLOCK = 4, // What zstd takes for a block of one repeated byte.
    BYTE_VALUES = 256,
    BYTE_BITS = 8,
    CRC_STEP = 8, // Bytes.
};

#define CRC_POLYNOMIAL 0xedb88320U

static const char* const magics[] = {
    [CAIRN_CONTAINER_SAVE] = "CAIRNSAV", [CAIRN_CONTAINER_REPLAY] = "CAIRNREP"};

const char* cairn_container_noun(cairn_container_kind kind)
{
    return kind == CAIRN_CONTAINER_SAVE ? "save" : "replay";
}

// Table n has the remainder of each byte followed by n zero bytes, so that a step can take several bytes.
static void make_crc_tables(uint32_t tables[CRC_STEP][BYTE_VALUES])
{
    for (uint32_t byte = 0; byte < BYTE_VALUES; byte++) {
        uint32_t remainder = byte;
        for (uint32_t bit = 0; bit < BYTE_BITS; bit++) {
            remainder = remainder >> 1U ^ ((remainder & 1U) != 0 ? CRC_POLYNOMIAL : 0U);
        }
        tables[0][byte] = remainder;
    }
    for (uint32_t n = 1; n < CRC_STEP; n++) {
        for (uint32_t byte = 0; byte < BYTE_VALUES; byte++) {
            tables[n][byte] = tables[n - 1][byte] >> 8U ^ tables[0][(uint8_t)tables[n - 1][byte]];
        }
    }
}

uint32_t cairn_crc32(const uint8_t* bytes, size_t size)
{
    uint32_t tables[CRC_STEP][BYTE_VALUES];
    make_crc_tables(tables);
    uint32_t crc = UINT32_MAX;
    size_t at = 0;
    for (; size - at >= CRC_STEP; at += CRC_STEP) {
        const uint64_t word = cairn_get_64(bytes + at) ^ crc;
        crc = 0;
        CAIRN_UNROLL(8)
        for (uint32_t n = 0; n < CRC_STEP; n++) {
            crc ^= tables[CRC_STEP - 1 - n][(uint8_t)(word >> (n * BYTE_BITS))];
        }
    }
    for (; at < size; at++) {
        crc = crc >> 8U ^ tables[0][(uint8_t)(crc ^ bytes[at])];
    }
    return ~crc;
}

// Returns the size of the frame, or 0 when out of memory.
static size_t compress(uint8_t* frame, size_t room, const void* body, size_t size)
{
    const size_t result = ZSTD_compress(frame, room, body, size, COMPRESSION_LEVEL);
    return ZSTD_isError(result) ? 0 : result;
}

cairn_status cairn_container_pack(cairn_container_kind kind, const void* body, size_t size,
                                  cairn_save_data* packed)
{
    const cairn_allocator allocator = packed->allocator;
    const size_t room = ZSTD_compressBound(size) + WRAPPING_SIZE;
    uint8_t* draft = cairn_reallocate(allocator, NULL, 0, room);
    const size_t frame_size =
        draft != NULL ? compress(draft + HEADER_SIZE, room - WRAPPING_SIZE, body, size) : 0;
    const size_t file_size = frame_size + WRAPPING_SIZE;
    const bool fits = file_size <= CAIRN_MAX_SAVE_SIZE;
    uint8_t* file = frame_size > 0 && fits ? cairn_reallocate(allocator, draft, room, file_size) : NULL;
    if (file == NULL) {
        cairn_free(allocator, draft, room);
        return fits ? CAIRN_OUT_OF_MEMORY : CAIRN_OVER_LIMIT;
    }
    memcpy(file, magics[kind], MAGIC_SIZE);
    cairn_put_32(file + VERSION_AT, CAIRN_SAVE_VERSION);
    cairn_put_64(file + PACKED_SIZE_AT, frame_size);
    cairn_put_64(file + BODY_SIZE_AT, size);
    cairn_put_32(file + HEADER_SIZE + frame_size, cairn_crc32(file, HEADER_SIZE + frame_size));
    *packed = (cairn_save_data){allocator, file, file_size};
    return CAIRN_OK;
}

static bool begins_as(cairn_container_kind kind, const uint8_t* file, size_t size)
{
    return memcmp(file, magics[kind], size < MAGIC_SIZE ? size : MAGIC_SIZE) == 0;
}

static bool checksum_matches(const uint8_t* file, size_t size)
{
    return cairn_crc32(file, size - CHECKSUM_SIZE) == cairn_get_32(file + size - CHECKSUM_SIZE);
}

bool cairn_container_is_whole(const uint8_t* file, size_t size)
{
    return size >= WRAPPING_SIZE &&
           (begins_as(CAIRN_CONTAINER_SAVE, file, size) || begins_as(CAIRN_CONTAINER_REPLAY, file, size)) &&
           checksum_matches(file, size);
}

static cairn_status check_kind(cairn_container_kind kind, const uint8_t* file, size_t size, cairn_place place,
                               cairn_report* report)
{
    const char* noun = cairn_container_noun(kind);
    const cairn_container_kind other =
        kind == CAIRN_CONTAINER_SAVE ? CAIRN_CONTAINER_REPLAY : CAIRN_CONTAINER_SAVE;
    if (size == 0) {
        return cairn_report_error(report, place, "this is not a %s: it is empty", noun);
    }
    if (begins_as(kind, file, size)) {
        return CAIRN_OK;
    }
    return begins_as(other, file, size) ? cairn_report_error(report, place, "this is a %s, not a %s",
                                                             cairn_container_noun(other), noun)
                                        : cairn_report_error(report, place, "this is not a Cairn %s", noun);
}

static cairn_status check_whole(const char* noun, const uint8_t* file, size_t size, cairn_place place,
                                cairn_report* report)
{
    if (size < WRAPPING_SIZE) {
        return cairn_report_error(report, place, "this %s is cut short: it has only %zu bytes", noun, size);
    }
    const uint32_t version = cairn_get_32(file + VERSION_AT);
    const uint64_t frame_size = cairn_get_64(file + PACKED_SIZE_AT);
    const bool adds_up = checksum_matches(file, size);
    if (version > CAIRN_SAVE_VERSION) {
        return cairn_report_error(report, place,
                                  "this %s is %sfrom a newer Cairn: its format is version %" PRIu32
                                  ", and this one reads up to version %u",
                                  noun, adds_up ? "" : "damaged, or ", version, CAIRN_SAVE_VERSION);
    }
    if (frame_size > size - WRAPPING_SIZE && frame_size <= CAIRN_MAX_SAVE_SIZE) {
        return cairn_report_error(report, place, "this %s is cut short: it has %zu of its %" PRIu64 " bytes",
                                  noun, size, frame_size + WRAPPING_SIZE);
    }
    if (!adds_up) {
        return cairn_report_error(report, place, "this %s is damaged: its checksum does not match", noun);
    }
    const uint64_t body_size = cairn_get_64(file + BODY_SIZE_AT);
    if (body_size > CAIRN_MAX_SAVE_SIZE) {
        cairn_report_error(report, place, "this %s would unpack to more than the limit of %zu MiB", noun,
                           CAIRN_MAX_SAVE_SIZE / CAIRN_MEBIBYTE);
        return CAIRN_OVER_LIMIT;
    }
    if (version == 0 || frame_size != size - WRAPPING_SIZE ||
        body_size > frame_size / SMALLEST_BLOCK * ZSTD_BLOCKSIZE_MAX ||
        cairn_get_32(file + HEADER_SIZE) != ZSTD_MAGICNUMBER ||
        body_size != ZSTD_getFrameContentSize(file + HEADER_SIZE, size - WRAPPING_SIZE)) {
        return cairn_report_error(report, place, "this %s is damaged: its header does not fit its data",
                                  noun);
    }
    return CAIRN_OK;
}

static cairn_status decompress(const uint8_t* file, size_t size, cairn_save_data* body)
{
    // zstd would go on to further frames, and some builds of it take those of its old formats.
    if (ZSTD_findFrameCompressedSize(file + HEADER_SIZE, size - WRAPPING_SIZE) != size - WRAPPING_SIZE) {
        return CAIRN_BAD_INPUT;
    }
    const size_t body_size = (size_t)cairn_get_64(file + BODY_SIZE_AT);
    ZSTD_DCtx* context = ZSTD_createDCtx();
    body->bytes = context != NULL ? cairn_reallocate(body->allocator, NULL, 0, body_size) : NULL;
    cairn_status status = CAIRN_OUT_OF_MEMORY;
    if (body->bytes != NULL) {
        body->size = body_size;
        const size_t result =
            ZSTD_decompressDCtx(context, body->bytes, body_size, file + HEADER_SIZE, size - WRAPPING_SIZE);
        status = result == body_size ? CAIRN_OK : CAIRN_BAD_INPUT;
    }
    ZSTD_freeDCtx(context);
    return status;
}

cairn_status cairn_container_unpack(cairn_container_kind kind, const void* file, size_t size,
                                    cairn_save_data* body, cairn_place place, cairn_report* report)
{
    const char* noun = cairn_container_noun(kind);
    cairn_status status = check_kind(kind, file, size, place, report);
    status = status == CAIRN_OK ? check_whole(noun, file, size, place, report) : status;
    if (status != CAIRN_OK) {
        return status;
    }
    status = decompress(file, size, body);
    if (status != CAIRN_OK) {
        cairn_save_data_free(body);
    }
    return status == CAIRN_BAD_INPUT
               ? cairn_report_error(report, place, "this %s is damaged: it cannot be unpacked", noun)
               : status;
}
