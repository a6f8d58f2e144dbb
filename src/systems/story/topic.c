// The list of this folder's systems.
#define CAIRN_STORY_TABLES 1
#include "systems/standard.h"
#include "systems/story/chronicle.h"

#include <cairn/systems/chronicle.h>

const cairn_resource_def cairn_journal_resource = {
    .name = "journal",
    .help = "What the player has been given to do.",
    .type = CAIRN_TYPE(cairn_journal),
};

const cairn_topic cairn_story_topic = {
    .events = CAIRN_EVENTS(CAIRN_EVENT_DEF(cairn_conclude_event), CAIRN_EVENT_DEF(cairn_objective_event),
                           CAIRN_EVENT_DEF(cairn_reply_event), CAIRN_EVENT_DEF(cairn_tell_event)),
    .resources = CAIRN_RESOURCES(&cairn_chronicle_resource, &cairn_journal_resource),
};
