#define CAIRN_ITEM_TABLES 1
#include "systems/items/topic.h"

static const char standard_content[] =
    "presets:\n"
    "  item: {abstract: true, systems: {place: {}, item: {}, projectile: {}, clatter: {}}}\n";

static cairn_status add_content(cairn_content* content, cairn_report* report)
{
    cairn_content_read_standard(content, "<standard items>", standard_content);
    const cairn_status status = cairn_content_add_preset_check(content, cairn_check_item, NULL, report);
    return status == CAIRN_OK ? cairn_content_add_preset_check(content, cairn_check_belongings, NULL, report)
                              : status;
}

const cairn_topic cairn_items_topic = {
    .systems =
        CAIRN_SYSTEMS(&cairn_bag_system, &cairn_belongings_system, &cairn_clinging_system,
                      &cairn_consumable_system, &cairn_description_system, &cairn_disguise_system,
                      &cairn_encumbrance_system, &cairn_hands_system, &cairn_item_system, &cairn_key_system,
                      &cairn_outfit_system, &cairn_pockets_system, &cairn_restorative_system),
    .add_content = add_content,
};
