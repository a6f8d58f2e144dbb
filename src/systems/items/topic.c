#define CAIRN_ITEM_TABLES 1
#include "systems/items/topic.h"

static const char standard_content[] =
    "presets:\n"
    "  item: {abstract: true, systems: {place: {}, item: {}, projectile: {}}}\n";

static cairn_status add_content(cairn_content* content, cairn_report* report)
{
    (void)report;
    cairn_content_read_standard(content, "<standard items>", standard_content);
    return CAIRN_OK;
}

const cairn_topic cairn_items_topic = {
    .systems = CAIRN_SYSTEMS(&cairn_bag_system, &cairn_hands_system, &cairn_item_system, &cairn_outfit_system,
                             &cairn_pockets_system),
    .events = CAIRN_EVENTS(CAIRN_EVENT_DEF(cairn_take_event), CAIRN_EVENT_DEF(cairn_equip_event),
                           CAIRN_EVENT_DEF(cairn_drop_event), CAIRN_EVENT_DEF(cairn_throw_event),
                           CAIRN_EVENT_DEF(cairn_use_event), CAIRN_EVENT_DEF(cairn_used_event),
                           CAIRN_EVENT_DEF(cairn_reach_query), CAIRN_EVENT_DEF(cairn_cling_query)),
    .add_content = add_content,
};
