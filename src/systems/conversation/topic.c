// The list of this folder's systems.
#define CAIRN_CONVERSATION_TABLES 1
#include "systems/conversation/talk.h"

const cairn_resource_def cairn_talk_resource = {
    .name = "conversation",
    .help = "What the Yarn scripts remember, and the conversation that the player is in.",
    .type = CAIRN_TYPE(cairn_talk),
};

static cairn_status add_content(cairn_content* content, cairn_report* report)
{
    static const char refusal[] = "hostile"; // No content need mention it, and yet the HUD must spell it.
    const cairn_yarn_def* const lists[] = {cairn_yarn_commands, cairn_yarn_functions, cairn_reflected_yarn};
    cairn_name name;
    cairn_status status =
        cairn_names_add(cairn_registry_names(content->registry), refusal, sizeof refusal - 1, &name);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(lists); i++) {
        for (const cairn_yarn_def* def = lists[i]; def->name != NULL && status == CAIRN_OK; def++) {
            status = cairn_registry_add_yarn(content->registry, def, report);
        }
    }
    content->compile_yarn = cairn_compile_playbook;
    return status == CAIRN_OK ? cairn_content_add_preset_check(content, cairn_check_speaker, NULL, report)
                              : status;
}

const cairn_topic cairn_conversation_topic = {
    .systems = CAIRN_SYSTEMS(&cairn_attentive_system, &cairn_speaker_system),
    .events = CAIRN_EVENTS(CAIRN_EVENT_DEF(cairn_parted_event)),
    .resources = CAIRN_RESOURCES(&cairn_talk_resource, &cairn_transcript_resource),
    .add_content = add_content,
};
