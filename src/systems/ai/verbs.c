// `raise`, `ask` and `received`: leaves that work on any event, from its reflection.
#include "core/notes.h"
#include "core/shortage.h"
#include "systems/ai/trees.h"

#include <float.h>
#include <string.h>

enum {
    TARGET_PORT
};

const char* const cairn_verb_words[CAIRN_VERB_COUNT] = {"raise", "ask", "received"};
const char* const cairn_clause_words[CAIRN_CLAUSE_COUNT] = {"with", "into", "expect"};

static const cairn_event_def* event_of(const cairn_behavior_call* call)
{
    return ((const cairn_leaf_data*)call->leaf->data)->event;
}

static uint32_t port_of(const cairn_behavior_call* call, cairn_clause clause, uint32_t field)
{
    return TARGET_PORT + 1 + clause * event_of(call)->type->field_count + field;
}

// Its lists are still the node's. False if a key that it needs is unset.
static bool compose(const cairn_behavior_call* call, cairn_entity* target, cairn_leaf_room* fields)
{
    const cairn_thinker* thinker = call->context;
    const cairn_type* type = event_of(call)->type;
    *target = cairn_is_bound(call, TARGET_PORT) ? cairn_behavior_read(call, TARGET_PORT).entity
                                                : cairn_entity_of(thinker->self);
    memcpy(fields, (const uint8_t*)call->settings + offsetof(cairn_verb_settings, with), type->size);
    return !cairn_entity_is_null(*target) &&
           cairn_fill_from_keys(call, port_of(call, CAIRN_CLAUSE_WITH, 0), type, fields);
}

static bool is_met(const cairn_behavior_call* call, const cairn_expectation* expected, const void* fields)
{
    const uint32_t port = port_of(call, CAIRN_CLAUSE_EXPECT, expected->field);
    const cairn_field* field = &event_of(call)->type->fields[expected->field];
    cairn_behavior_value found = cairn_value_of_field(field, fields);
    cairn_behavior_value wanted =
        expected->value.type != CAIRN_BEHAVIOR_UNSET ? expected->value : cairn_behavior_read(call, port);
    // A float is compared with the float that was meant, so that 0.1 is 0.1.
    if (field->type->form == CAIRN_FORM_FLOAT && fabs(wanted.number) <= (double)FLT_MAX) {
        wanted.number = (double)(float)wanted.number;
    }
    return cairn_behavior_holds((cairn_behavior_test)expected->test, &found, &wanted);
}

// Copies fields into keys, if they are as expected.
static bool accept(const cairn_behavior_call* call, const void* fields)
{
    const cairn_type* type = event_of(call)->type;
    const cairn_expectations* expect = call->settings;
    for (uint32_t i = 0; i < expect->count; i++) {
        if (!is_met(call, &expect->items[i], fields)) {
            return false;
        }
    }
    const uint32_t first = port_of(call, CAIRN_CLAUSE_INTO, 0);
    for (uint32_t i = 0; i < type->field_count; i++) {
        if (cairn_is_bound(call, first + i)) {
            cairn_behavior_write(call, first + i, cairn_value_of_field(&type->fields[i], fields));
        }
    }
    return true;
}

cairn_behavior_result cairn_tick_raise(const cairn_behavior_call* call)
{
    const cairn_thinker* thinker = call->context;
    cairn_entity target;
    cairn_leaf_room fields;
    if (!compose(call, &target, &fields)) {
        return CAIRN_BEHAVIOR_FAILURE;
    }
    cairn_act_for(thinker->self, thinker->compiled->notes[call->node]);
    cairn_send(thinker->self, target, 1, event_of(call), &fields);
    return CAIRN_BEHAVIOR_SUCCESS;
}

cairn_behavior_result cairn_tick_ask(const cairn_behavior_call* call)
{
    cairn_self* self = ((const cairn_thinker*)call->context)->self;
    const cairn_event_def* event = event_of(call);
    const bool has_lists = !((const cairn_leaf_data*)call->leaf->data)->is_plain;
    cairn_entity target;
    cairn_leaf_room query;
    if (!compose(call, &target, &query)) {
        return CAIRN_BEHAVIOR_FAILURE;
    }
    const bool is_ready = !has_lists || cairn_value_copy(cairn_heap(self), event->type, &query, &query);
    if (!is_ready) {
        cairn_complain_of_memory(self, "for a question");
    }
    const bool is_accepted = is_ready && cairn_ask(self, target, event, &query) && accept(call, &query);
    if (has_lists) {
        cairn_value_free(cairn_heap(self), event->type, &query);
    }
    return cairn_succeed_if(is_accepted);
}

cairn_behavior_result cairn_tick_received(const cairn_behavior_call* call)
{
    const cairn_thinker* thinker = call->context;
    for (uint32_t at = thinker->first_tiding; at != 0; at = thinker->tidings[at - 1].next) {
        const cairn_tiding* tiding = &thinker->tidings[at - 1];
        if (tiding->event == event_of(call) && accept(call, tiding->fields)) {
            return CAIRN_BEHAVIOR_SUCCESS;
        }
    }
    return CAIRN_BEHAVIOR_FAILURE;
}
