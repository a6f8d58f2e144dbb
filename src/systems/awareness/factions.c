// Factions as content, and what the members of one make of another's.
#include "base/value.h"
#include "systems/awareness/awareness.h"

cairn_outlook cairn_outlook_of(cairn_self* self, cairn_entity entity)
{
    cairn_allegiance_query allegiance = {0};
    CAIRN_ASK(self, entity, cairn_allegiance_query, &allegiance);
    return (cairn_outlook){allegiance.loyalty, CAIRN_DEFINITION(self, cairn_faction, allegiance.loyalty),
                           allegiance.grudge};
}

cairn_name cairn_faction_of(cairn_self* self, cairn_entity entity)
{
    cairn_allegiance_query allegiance = {0};
    CAIRN_ASK(self, entity, cairn_allegiance_query, &allegiance);
    return allegiance.faction;
}

cairn_regard cairn_regard_for(const cairn_outlook* outlook, cairn_entity other, cairn_name side)
{
    const cairn_faction* own = outlook->faction;
    if (own != NULL && cairn_is_listed(&own->fears, side)) {
        return CAIRN_FEARS;
    }
    if ((cairn_entity_equals(other, outlook->grudge) && !cairn_entity_is_null(other)) ||
        (own != NULL && cairn_is_listed(&own->hunts, side))) {
        return CAIRN_HUNTS;
    }
    return own != NULL && (cairn_name_equals(side, outlook->loyalty) || cairn_is_listed(&own->helps, side))
               ? CAIRN_HELPS
               : CAIRN_IGNORES;
}

static void check_apart(const cairn_check* check, const cairn_name_list* first, const cairn_name_list* second,
                        const char* verbs)
{
    for (uint32_t i = 0; i < second->count; i++) {
        if (cairn_is_listed(first, second->items[i])) {
            cairn_check_error(check, &second->items[i], "'%s' both %s '%s'", check->id, verbs,
                              cairn_registry_spell(check->registry, second->items[i]));
        }
    }
}

static cairn_status check_faction(const cairn_check* check)
{
    const cairn_faction* faction = check->value;
    check_apart(check, &faction->hunts, &faction->fears, "hunts and fears");
    check_apart(check, &faction->hunts, &faction->helps, "hunts and helps");
    check_apart(check, &faction->fears, &faction->helps, "fears and helps");
    return CAIRN_OK;
}

cairn_status cairn_factions_add_content(cairn_content* content, cairn_report* report)
{
    const cairn_kind_def factions = {
        .key = "factions",
        .noun = "faction",
        .help = "A side, and whom its members hunt, fear and help. They ignore the rest.",
        .type = CAIRN_TYPE(cairn_faction),
        .check = check_faction,
    };
    return cairn_content_add_kind(content, &factions, report);
}
