#include "systems/items/berths.h"
#include "systems/items/merits.h"
#include "systems/items/topic.h"

CAIRN_ENUM(disguise_scope, (DISGUISE_ITSELF, "itself"), (DISGUISE_ITSELF_UNTIL_WORN, "itself_until_worn"),
           (DISGUISE_BELONGINGS, "belongings"));

CAIRN_MAP(promise_map, cairn_name, float);
CAIRN_STRUCT(disguise_settings,
             (disguise_scope, hides, "`belongings` is whatever else the entity carries, or its wearer does."),
             (cairn_name, title, "In place of the true one, unless it is empty."),
             (cairn_name, description, "In place of the true one, unless it is empty."),
             (cairn_name, icon, "In place of the true one, unless it is empty.", .refers_to = "models"),
             (promise_map, promises, "What it seems to add to each gauge, in place of its true merits."));

static bool hides_itself(cairn_self* self)
{
    const disguise_settings* settings = self->settings;
    return settings->hides == DISGUISE_ITSELF ||
           (settings->hides == DISGUISE_ITSELF_UNTIL_WORN && !cairn_is_in_use(self, cairn_entity_of(self)));
}

static bool hides(cairn_self* self, const cairn_describe_query* query)
{
    const disguise_settings* settings = self->settings;
    const cairn_entity itself = cairn_entity_of(self);
    const cairn_entity asked = cairn_event_target(self);
    if (cairn_is_described(self, query)) {
        return hides_itself(self);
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

CAIRN_ON(cairn_appraise_query, tell_merits)
{
    const disguise_settings* settings = self->settings;
    if (hides_itself(self)) {
        event->merits.count = 0;
        for (uint32_t i = 0; i < settings->promises.count; i++) {
            const promise_map_entry* promise = &settings->promises.items[i];
            cairn_add_merit(self, event, "merit.restores", promise->value, "reading.change", promise->key);
        }
    }
}

const cairn_system_def cairn_disguise_system = {
    .name = "disguise",
    .help = "A curse: the entity, or what is carried with it, is taken for something else.",
    .order = CAIRN_ORDER_PRESENT + 50, // After all that tell the truth.
    .settings = CAIRN_TYPE(disguise_settings),
    .own = CAIRN_HANDLERS(&deceive, &tell_merits),
    .carried = CAIRN_HANDLERS(&deceive),
};
