#include "systems/items/berths.h"
#include "systems/items/topic.h"

CAIRN_ENUM(disguise_scope, (DISGUISE_ITSELF, "itself"), (DISGUISE_ITSELF_UNTIL_WORN, "itself_until_worn"),
           (DISGUISE_BELONGINGS, "belongings"));

CAIRN_STRUCT(disguise_settings,
             (disguise_scope, hides, "`belongings` is whatever else the entity carries, or its wearer does."),
             (cairn_name, title, "In place of the true one, unless it is empty."),
             (cairn_name, description, "In place of the true one, unless it is empty."),
             (cairn_name, icon, "In place of the true one, unless it is empty.", .refers_to = "models"));

static bool hides(cairn_self* self, const cairn_describe_query* query)
{
    const disguise_settings* settings = self->settings;
    const cairn_entity itself = cairn_entity_of(self);
    const cairn_entity asked = cairn_event_target(self);
    if (cairn_is_described(self, query)) {
        return settings->hides == DISGUISE_ITSELF ||
               (settings->hides == DISGUISE_ITSELF_UNTIL_WORN && !cairn_is_in_use(self, itself));
    }
    return settings->hides == DISGUISE_BELONGINGS &&
           cairn_is_within(cairn_world_of(self), query->subject, asked) &&
           (cairn_entity_equals(asked, itself) || cairn_is_in_use(self, itself));
}

static cairn_name unless_empty(cairn_name name, cairn_name otherwise)
{
    return cairn_name_is_empty(name) ? otherwise : name;
}

CAIRN_ON(cairn_describe_query, deceive)
{
    const disguise_settings* settings = self->settings;
    if (hides(self, event)) {
        event->title = unless_empty(settings->title, event->title);
        event->description = unless_empty(settings->description, event->description);
        event->icon = unless_empty(settings->icon, event->icon);
    }
}

const cairn_system_def cairn_disguise_system = {
    .name = "disguise",
    .help = "A curse: the entity, or what is carried with it, is taken for something else.",
    .order = CAIRN_ORDER_PRESENT,
    .settings = CAIRN_TYPE(disguise_settings),
    .own = CAIRN_HANDLERS(&deceive),
    .carried = CAIRN_HANDLERS(&deceive),
};
