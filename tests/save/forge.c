#include "forge.h"

#include "save/column.h"
#include "support/test.h"

#include <stdlib.h>

cairn_save_data forge_unpack(cairn_container_kind kind, cairn_save_data file)
{
    cairn_save_data body = {0};
    assert_int_equal(cairn_container_unpack(kind, file.bytes, file.size, &body, (cairn_place){0}, NULL),
                     CAIRN_OK);
    return body;
}

cairn_save_data forge_pack(cairn_container_kind kind, const void* body, size_t size)
{
    cairn_save_data file = {0};
    assert_int_equal(cairn_container_pack(kind, body, size, &file), CAIRN_OK);
    return file;
}

void forge_seal(cairn_save_data file)
{
    const size_t size = file.size - sizeof(uint32_t);
    cairn_put_32(file.bytes + size, cairn_crc32(file.bytes, size));
}

// Most changes fall among the blocks, since nearly any change to a name is refused at once.
static void mutate(uint8_t* bytes, uint32_t size, uint32_t blocks_size, cairn_random* random)
{
    static const uint32_t edges[] = {0, 1, 0x7fffffffU, 0x80000000U, UINT32_MAX, 0x10000U};
    const uint32_t end = (cairn_random_below(random, 3) == 0 ? size : blocks_size) - sizeof(uint32_t);
    uint8_t* at = bytes + cairn_random_below(random, end);
    switch (cairn_random_below(random, 5)) {
    case 0:
        *at ^= 1U << cairn_random_below(random, 8);
        break;
    case 1:
        cairn_put_32(at, edges[cairn_random_below(random, CAIRN_COUNT_OF(edges))]);
        break;
    case 2:
        memmove(at, bytes + cairn_random_below(random, end), sizeof(uint32_t));
        break;
    default: // A number that is likely to be another valid one.
        while (*at == 0 && at < bytes + end) {
            at++;
        }
        *at = (uint8_t)(*at + cairn_random_below(random, 7) - 3);
        break;
    }
}

cairn_save_data forge_mutant(cairn_container_kind kind, cairn_save_data body, cairn_random* random)
{
    uint8_t* bytes = malloc(body.size);
    assert_non_null(bytes);
    memcpy(bytes, body.bytes, body.size);
    for (uint32_t count = 1 + cairn_random_below(random, 2); count > 0; count--) {
        mutate(bytes, (uint32_t)body.size, cairn_get_32(body.bytes), random);
    }
    const cairn_save_data file = forge_pack(kind, bytes, body.size);
    free(bytes);
    return file;
}
