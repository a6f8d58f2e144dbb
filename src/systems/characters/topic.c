#define CAIRN_CHARACTER_TABLES 1
#include "systems/characters/characters.h"
#include "systems/standard.h"

static cairn_status add_content(cairn_content* content, cairn_report* report)
{
    const cairn_kind_def kind = {
        .key = "characters",
        .noun = "character table",
        .help = "What to roll people from: names, backgrounds, looks, traits, outfits and kits.",
        .type = CAIRN_TYPE(cairn_character_table),
        .check = cairn_check_character_table,
    };
    const cairn_status status = cairn_content_add_kind(content, &kind, report);
    return status == CAIRN_OK ? cairn_content_add_preset_check(content, cairn_check_character, NULL, report)
                              : status;
}

const cairn_topic cairn_characters_topic = {
    .systems = CAIRN_SYSTEMS(&cairn_character_system, &cairn_dye_system),
    .add_content = add_content,
};
