#include "gltf/png.h"

#include <stb_image.h>

#include <string.h>

enum {
    SIGNATURE_SIZE = 8,
    CHUNK_HEAD_SIZE = 8, // Its length and its type.
    CHUNK_CHECK_SIZE = 4,
    DEPTH_OFFSET = 24,
    MOST_CHANNELS = 4,
    SPARE_BYTES_IN_A_ROW = 4, // For filters and padding, in each pass of an interlaced picture.
    SPARE_BYTES = 64,
};

// Copies the picture's data out of its chunks, and returns how much there is.
static size_t join_data(cairn_gltf_bytes png, char* data)
{
    size_t size = 0;
    for (size_t at = SIGNATURE_SIZE; at + CHUNK_HEAD_SIZE <= png.size;) {
        const uint8_t* chunk = png.at + at;
        const size_t length =
            (size_t)chunk[0] << 24U | (size_t)chunk[1] << 16U | (size_t)chunk[2] << 8U | chunk[3];
        if (length > png.size - at - CHUNK_HEAD_SIZE) {
            break;
        }
        if (memcmp(chunk + 4, "IDAT", 4) == 0) {
            memcpy(data + size, chunk + CHUNK_HEAD_SIZE, length);
            size += length;
        }
        at += CHUNK_HEAD_SIZE + length + CHUNK_CHECK_SIZE;
    }
    return size;
}

cairn_status cairn_png_check_data(cairn_allocator allocator, cairn_gltf_bytes png, uint32_t width,
                                  uint32_t height)
{
    const size_t pixel_size =
        png.size > DEPTH_OFFSET && png.at[DEPTH_OFFSET] > 8 ? 2 * MOST_CHANNELS : MOST_CHANNELS;
    const size_t most = (width * pixel_size + SPARE_BYTES_IN_A_ROW) * height + SPARE_BYTES;
    char* room = cairn_allocate(allocator, png.size + most);
    if (room == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    const int inflated = stbi_zlib_decode_buffer(room + png.size, (int)most, room, (int)join_data(png, room));
    cairn_free(allocator, room, png.size + most);
    return inflated >= 0 ? CAIRN_OK : CAIRN_BAD_INPUT;
}
