#include "systems/items/topic.h"

CAIRN_STRUCT(description_settings, (cairn_name, title, "What it is called."),
             (cairn_name, text, "A sentence or two about it."));

CAIRN_ON(cairn_describe_query, describe)
{
    const description_settings* settings = self->settings;
    if (cairn_is_described(self, event)) {
        event->title = settings->title;
        event->description = settings->text;
        event->icon = cairn_model_of_self(self);
    }
}

const cairn_system_def cairn_description_system = {
    .name = "description",
    .help = "Gives a title and a few words to what is no item, such as a creature.",
    .order = CAIRN_ORDER_ABILITY, // Anything earlier is muted by mind control.
    .settings = CAIRN_TYPE(description_settings),
    .own = CAIRN_HANDLERS(&describe),
    .carried = CAIRN_HANDLERS(&describe),
};
