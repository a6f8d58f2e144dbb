#define PUPPET_TABLES 1

#include "puppet.h"

#include <stdio.h>

CAIRN_STRUCT(act_state, (int32_t, ticks, "So far."));

static void note(puppet* self, const char* mark, uint32_t letter, int32_t ticks)
{
    const size_t length = strlen(self->log);
    const char name[] = {(char)letter, '\0'};
    snprintf(self->log + length, sizeof self->log - length, "%s%s%s%.0d", length > 0 ? " " : "", mark, name,
             ticks);
}

static void start_act(const cairn_behavior_call* call)
{
    const act_settings* settings = call->settings;
    note(call->context, "+", settings->letter, ((const act_state*)call->state)->ticks);
}

static cairn_behavior_result tick_act(const cairn_behavior_call* call)
{
    const act_settings* settings = call->settings;
    act_state* state = call->state;
    note(call->context, "", settings->letter, ++state->ticks);
    cairn_behavior_write(call, 0, (cairn_behavior_value)INTEGER(state->ticks));
    if (state->ticks < settings->ticks) {
        return CAIRN_BEHAVIOR_RUNNING;
    }
    return settings->fails ? CAIRN_BEHAVIOR_FAILURE : CAIRN_BEHAVIOR_SUCCESS;
}

static void abort_act(const cairn_behavior_call* call)
{
    const act_settings* settings = call->settings;
    note(call->context, "!", settings->letter, ((const act_state*)call->state)->ticks);
}

bool puppet_answer(uint32_t letter, int64_t frame)
{
    return cairn_mix(letter, (uint64_t)frame / 4) % 2 == 0;
}

static cairn_behavior_result tick_ask(const cairn_behavior_call* call)
{
    const act_settings* settings = call->settings;
    return puppet_answer(settings->letter, call->frame) ? CAIRN_BEHAVIOR_SUCCESS : CAIRN_BEHAVIOR_FAILURE;
}

static void note_drop(void* context, const cairn_behavior_dropped* dropped)
{
    const bool is_act = dropped->leaf == &puppet_leaves[0];
    note(context, "?", 0, is_act ? ((const act_state*)dropped->state)->ticks : 0);
}

static const cairn_behavior_port act_port = {"out", CAIRN_BEHAVIOR_INTEGER, true};

const cairn_behavior_leaf puppet_leaves[2] = {
    {.name = "act",
     .settings = CAIRN_TYPE(act_settings),
     .state = CAIRN_TYPE(act_state),
     .ports = &act_port,
     .port_count = 1,
     .start = start_act,
     .tick = tick_act,
     .abort = abort_act},
    {.name = "ask", .settings = CAIRN_TYPE(act_settings), .instant = true, .tick = tick_ask},
};

const cairn_behavior_key_def puppet_keys[3] = {
    {.name = "alarm", .type = CAIRN_BEHAVIOR_INTEGER},
    {.name = "score", .type = CAIRN_BEHAVIOR_INTEGER, .initial = INTEGER(1)},
    {.name = "home", .type = CAIRN_BEHAVIOR_VEC2},
};

void puppet_learn_library(puppet* self, const cairn_behavior_library* library)
{
    self->host.allocator = counting_allocator(&self->counts);
    self->host.context = self;
    self->host.random = &self->random;
    self->host.drop = note_drop;
    cairn_behavior_tree_destroy(self->tree);
    cairn_report report = {0};
    const cairn_status status = cairn_behavior_compile(
        &(cairn_behavior_def){
            .allocator = self->host.allocator, .library = library, .name = library->trees[0].name},
        &self->tree, &report);
    assert_string_equal(report.count > 0 ? report.messages[0].text : "", "");
    assert_int_equal(status, CAIRN_OK);
}

void puppet_learn(puppet* self, const node_def* root)
{
    const cairn_behavior_tree_def tree = {.name = "main", .root = root, .keys = puppet_keys, .key_count = 3};
    puppet_learn_library(self, &(cairn_behavior_library){&tree, 1, puppet_leaves, 2});
}

const char* puppet_tick(puppet* self)
{
    self->log[0] = '\0';
    assert_int_equal(cairn_behavior_tick(self->tree, &self->state, &self->host, &self->result), CAIRN_OK);
    self->host.frame++;
    return self->log;
}

const char* puppet_halt(puppet* self)
{
    self->log[0] = '\0';
    assert_int_equal(cairn_behavior_halt(self->tree, &self->state, &self->host), CAIRN_OK);
    return self->log;
}

void puppet_set_alarm(puppet* self, bool on)
{
    const cairn_behavior_value value = {.type = on ? CAIRN_BEHAVIOR_INTEGER : CAIRN_BEHAVIOR_UNSET};
    const uint32_t key = cairn_behavior_find_key(self->tree, cairn_name_of("alarm"));
    assert_true(cairn_behavior_set(self->tree, &self->state, key, value));
}

cairn_behavior_value puppet_get(const puppet* self, const char* key)
{
    return cairn_behavior_get(self->tree, &self->state,
                              cairn_behavior_find_key(self->tree, cairn_name_of(key)));
}

void puppet_free(puppet* self)
{
    cairn_value_free(self->host.allocator, CAIRN_TYPE(cairn_behavior_state), &self->state);
    cairn_behavior_tree_destroy(self->tree);
    assert_int_equal(self->counts.bytes, 0);
}
