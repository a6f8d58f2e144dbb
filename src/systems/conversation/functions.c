// The short functions. Each asks whatever body the player is in.
#include "systems/conversation/talk.h"
#include "systems/items/berths.h"

#include <cairn/systems/words.h>

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_ID = 128 // Bytes, of one in a list.
};

static cairn_name first_name(const cairn_yarn_call* call)
{
    return cairn_name_of(call->arguments[0].text);
}

static bool has_effect(cairn_self* self, cairn_entity entity, cairn_name effect)
{
    cairn_conditions_query query = {0};
    CAIRN_ASK(self, entity, cairn_conditions_query, &query);
    bool has = false;
    for (uint32_t i = 0; i < query.conditions.count; i++) {
        has = has || cairn_name_equals(query.conditions.items[i].effect, effect);
    }
    cairn_value_free(cairn_heap(self), CAIRN_TYPE(cairn_conditions_query), &query);
    return has;
}

CAIRN_YARN(has_trait)
{
    call->result.truth = has_effect(self, call->player, first_name(call));
}

static bool has_equipped(cairn_self* self, cairn_entity holder, cairn_name preset)
{
    const cairn_world* world = cairn_world_of(self);
    for (cairn_entity item = {0}; !cairn_entity_is_null(item = cairn_world_next_item(world, holder, item));) {
        const bool is_it = cairn_name_equals(cairn_world_preset_of(world, item), preset);
        if (cairn_is_in_use(self, item) &&
            ((is_it && cairn_is_equipped(self, item)) || has_equipped(self, item, preset))) {
            return true;
        }
    }
    return false;
}

CAIRN_YARN(wears)
{
    call->result.truth = has_equipped(self, call->player, first_name(call));
}

CAIRN_YARN(count_items)
{
    cairn_supply_query supply = {.kind = first_name(call)};
    CAIRN_ASK(self, call->player, cairn_supply_query, &supply);
    call->result.number = (float)supply.count;
    call->result.truth = supply.count > 0;
}

// Zeroed if the player has no such gauge.
static cairn_gauge find_gauge(cairn_self* self, const cairn_yarn_call* call)
{
    cairn_gauges_query query = {0};
    CAIRN_ASK(self, call->player, cairn_gauges_query, &query);
    cairn_gauge found = {0};
    for (uint32_t i = query.gauges.count; i > 0; i--) {
        const cairn_gauge* each = &query.gauges.items[i - 1];
        found = cairn_name_equals(each->name, first_name(call)) ? *each : found;
    }
    cairn_value_free(cairn_heap(self), CAIRN_TYPE(cairn_gauges_query), &query);
    return found;
}

CAIRN_YARN(gauge)
{
    call->result.number = find_gauge(self, call).value;
}

CAIRN_YARN(gauge_max)
{
    call->result.number = find_gauge(self, call).max;
}

CAIRN_YARN(faction)
{
    cairn_allegiance_query allegiance = {0};
    CAIRN_ASK(self, call->player, cairn_allegiance_query, &allegiance);
    call->result.text = cairn_registry_spell(call->words->registry, allegiance.faction);
}

CAIRN_YARN(is_preset)
{
    call->result.truth =
        cairn_name_equals(cairn_world_preset_of(cairn_world_of(self), call->player), first_name(call));
}

static const char* title_of_entity(cairn_self* self, cairn_entity entity)
{
    const cairn_world* world = cairn_world_of(self);
    cairn_describe_query query = {0};
    CAIRN_ASK(self, entity, cairn_describe_query, &query);
    return cairn_words_of(cairn_world_registry(world), cairn_name_is_empty(query.title)
                                                           ? cairn_world_preset_of(world, entity)
                                                           : query.title);
}

CAIRN_YARN(player_name)
{
    call->result.text = title_of_entity(self, call->player);
}

CAIRN_YARN(partner_name)
{
    call->result.text = title_of_entity(self, cairn_entity_of(self));
}

CAIRN_YARN(times_met)
{
    const cairn_speaker_state* state = self->state;
    call->result.number = (float)state->meetings - 1;
}

CAIRN_YARN(title_of)
{
    const cairn_effect_type* effect = CAIRN_DEFINITION(self, cairn_effect_type, first_name(call));
    call->result.text = effect != NULL ? cairn_words_of(call->words->registry, effect->title) : "";
}

CAIRN_YARN(description_of)
{
    const cairn_effect_type* effect = CAIRN_DEFINITION(self, cairn_effect_type, first_name(call));
    call->result.text = effect != NULL ? cairn_words_of(call->words->registry, effect->description) : "";
}

typedef struct listed_id {
    char text[LONGEST_ID];
} listed_id;

// Takes the next id from a list that spaces or commas divide.
static bool next_id(const char** list, listed_id* id)
{
    *list += strspn(*list, " ,");
    const size_t length = strcspn(*list, " ,");
    (void)snprintf(id->text, sizeof id->text, "%.*s", (int)length, *list);
    *list += length;
    return length > 0;
}

static void vet_effects(const cairn_yarn_words* words, uint32_t index)
{
    listed_id id;
    for (const char* list = words->items[index]; next_id(&list, &id);) {
        cairn_vet_reference(words, "effects", id.text);
    }
}

// Each effect has a rank of its own with this partner, so that leaving and coming back changes nothing.
CAIRN_YARN(pick_trait)
{
    const cairn_speaker_state* state = self->state;
    const uint64_t seed =
        cairn_mix(cairn_world_seed(cairn_world_of(self)),
                  state->seed != 0 ? (uint64_t)state->seed : cairn_entity_key(cairn_entity_of(self)));
    cairn_name picked = {0};
    uint64_t passed = 0;
    for (uint32_t round = 1; (float)round <= call->arguments[0].number; round++) {
        uint64_t best = UINT64_MAX;
        picked = (cairn_name){0};
        listed_id id;
        for (const char* list = call->arguments[1].text; next_id(&list, &id);) {
            const cairn_name effect = cairn_name_of(id.text);
            const uint64_t rank = cairn_mix(seed, effect.hash);
            if (rank > passed && rank < best && !has_effect(self, call->player, effect)) {
                best = rank;
                picked = effect;
            }
        }
        if (cairn_name_is_empty(picked)) {
            break;
        }
        passed = best;
    }
    call->result.text = cairn_registry_spell(call->words->registry, picked);
}

#define GIVES(type) .is_function = true, .gives = CAIRN_DIALOGUE_##type
#define EFFECT                                                  \
    {                                                           \
        "EFFECT", CAIRN_DIALOGUE_STRING, .refers_to = "effects" \
    }
#define PRESET                                                  \
    {                                                           \
        "PRESET", CAIRN_DIALOGUE_STRING, .refers_to = "presets" \
    }
#define KIND                                                      \
    {                                                             \
        "KIND", CAIRN_DIALOGUE_STRING, .vet = cairn_vet_item_kind \
    }
#define GAUGE                                  \
    {                                          \
        "GAUGE", .type = CAIRN_DIALOGUE_STRING \
    }

const cairn_yarn_def cairn_yarn_functions[] = {
    {"has_trait", GIVES(BOOL), .parameters = {EFFECT}, .run = has_trait},
    {"wears", GIVES(BOOL), .parameters = {PRESET}, .run = wears},
    {"carries", GIVES(BOOL), .parameters = {KIND}, .run = count_items},
    {"count", GIVES(NUMBER), .parameters = {KIND}, .run = count_items},
    {"gauge", GIVES(NUMBER), .parameters = {GAUGE}, .run = gauge},
    {"gauge_max", GIVES(NUMBER), .parameters = {GAUGE}, .run = gauge_max},
    {"faction", GIVES(STRING), .run = faction},
    {"is_a", GIVES(BOOL), .parameters = {PRESET}, .run = is_preset},
    {"player_name", GIVES(STRING), .run = player_name},
    {"partner_name", GIVES(STRING), .run = partner_name},
    {"times_met", GIVES(NUMBER), .run = times_met},
    {"title_of", GIVES(STRING), .parameters = {EFFECT}, .run = title_of},
    {"description_of", GIVES(STRING), .parameters = {EFFECT}, .run = description_of},
    {"pick_trait", GIVES(STRING),
     .parameters = {{"N", .type = CAIRN_DIALOGUE_NUMBER},
                    {"EFFECTS", CAIRN_DIALOGUE_STRING, .vet = vet_effects}},
     .run = pick_trait},
    {.name = NULL},
};
