#define CAIRN_SHOOTING_TABLES 1
#include "systems/shooting/shooting.h"

static const char standard_presets[] =
    "presets:\n"
    "  bullet: {systems: {place: {}, projectile: {radius: 0.05, lob: 0, tumble: 0, vanishes: true}}}\n"
    "  gun:\n"
    "    abstract: true\n"
    "    extends: item\n"
    "    systems: {item: {slots: [right_hand]}, trigger: {}, gun: {}, chamber: {}, muzzle: {}, aiming: {}}\n";

static cairn_status add_content(cairn_content* content, cairn_report* report)
{
    cairn_content_read_standard(content, "<standard>", standard_presets);
    const cairn_status status = cairn_content_add_preset_check(content, cairn_check_gun, NULL, report);
    return status == CAIRN_OK ? cairn_content_add_preset_check(content, cairn_check_gun_part, NULL, report)
                              : status;
}

const cairn_topic cairn_shooting_topic = {
    .systems = CAIRN_SYSTEMS(&cairn_aiming_system, &cairn_chamber_system, &cairn_flash_system,
                             &cairn_gun_system, &cairn_gun_part_system, &cairn_marksman_system,
                             &cairn_muzzle_system, &cairn_projectile_system, &cairn_trigger_system),
    .events = CAIRN_EVENTS(CAIRN_EVENT_DEF(cairn_dry_fire_event), CAIRN_EVENT_DEF(cairn_impact_event),
                           CAIRN_EVENT_DEF(cairn_reloading_event)),
    .add_content = add_content,
};
