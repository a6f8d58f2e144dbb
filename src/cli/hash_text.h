// A state hash, as every command spells it.
#ifndef CAIRN_SRC_CLI_HASH_TEXT_H
#define CAIRN_SRC_CLI_HASH_TEXT_H

#include <cairn/base/config.h>

#include <inttypes.h>
#include <stdio.h>

/// Returned by value, so that `cli_spell_hash(hash).text` can stand in an argument list.
typedef struct cli_hash_text {
    char text[sizeof "0123456789abcdef"];
} cli_hash_text;

CAIRN_INLINE cli_hash_text cli_spell_hash(uint64_t hash)
{
    cli_hash_text spelled;
    (void)snprintf(spelled.text, sizeof spelled.text, "%016" PRIx64, hash);
    return spelled;
}

#endif
