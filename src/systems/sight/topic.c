// The list of this folder's systems.
#define CAIRN_SENSE_TABLES 1
#define CAIRN_SIGHT_TABLES 1
#include "systems/sight/sight.h"

const cairn_resource_def cairn_ambient_resource = {
    .name = "ambient",
    .help = "The level's own light.",
    .type = CAIRN_TYPE(cairn_ambient),
};

const cairn_topic cairn_sight_topic = {
    .systems = CAIRN_SYSTEMS(&cairn_eyes_system, &cairn_night_vision_system),
    .resources = CAIRN_RESOURCES(&cairn_ambient_resource, &cairn_cover_resource,
                                 &cairn_field_of_view_resource, &cairn_lamps_resource),
};
