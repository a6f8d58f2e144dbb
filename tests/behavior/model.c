#include "model.h"

#include <stdio.h>

static bool is(const model_node* node, const char* kind)
{
    return strcmp(node->def->kind, kind) == 0;
}

static uint32_t key_index(const char* name)
{
    return strcmp(name, "alarm") == 0 ? 0 : 1;
}

static model_node* build(model* self, const cairn_behavior_tree_def* trees, const node_def* def,
                         model_node* parent)
{
    assert_true(self->node_count < MODEL_MAX_NODES);
    model_node* node = &self->nodes[self->node_count++];
    node->def = def;
    node->parent = parent;
    const bool is_root = parent == NULL || is(parent, "subtree");
    for (uint32_t i = 0; i < MODEL_KEYS; i++) {
        node->own_keys[i] = puppet_keys[i].initial;
        node->keys[i] = is_root ? &node->own_keys[i] : parent->keys[i];
    }
    if (is_root && parent != NULL && parent->def->binding_count > 0) {
        node->keys[key_index(parent->def->bindings->name)] =
            parent->keys[key_index(parent->def->bindings->key)];
    }
    if (is(node, "subtree")) {
        node->children[node->child_count++] = build(self, trees, trees[def->tree[0] - '0'].root, node);
    }
    for (uint32_t i = 0; i < def->child_count; i++) {
        node->children[node->child_count++] = build(self, trees, &def->children[i], node);
    }
    return node;
}

void model_build(model* self, const cairn_behavior_tree_def* trees)
{
    build(self, trees, trees[0].root, NULL);
}

static void note(model* self, const char* mark, const model_node* node)
{
    const size_t length = strlen(self->log);
    snprintf(self->log + length, sizeof self->log - length, "%s%s%c%.0d", length > 0 ? " " : "", mark,
             (char)((const act_settings*)node->def->settings)->letter, node->count);
}

static void see(model* self, const model_node* node, cairn_behavior_result result)
{
    self->seen = cairn_mix(cairn_mix(self->seen, (uint64_t)(node - self->nodes)), result);
}

static void stop(model* self, model_node* node)
{
    if (!node->running) {
        return;
    }
    for (uint32_t i = 0; i < node->child_count; i++) {
        stop(self, node->children[i]);
    }
    if (is(node, "act")) {
        note(self, "!", node);
    }
    node->ready = self->frame + node->def->frames;
    node->running = false;
    see(self, node, CAIRN_BEHAVIOR_ABORTED);
}

static void stop_children(model* self, const model_node* node, const model_node* spared)
{
    for (uint32_t i = 0; i < node->child_count; i++) {
        if (node->children[i] != spared) {
            stop(self, node->children[i]);
        }
    }
}

static void displace(model* self, const model_node* node)
{
    for (; node->parent != NULL; node = node->parent) {
        if (!is(node->parent, "parallel")) {
            stop_children(self, node->parent, node);
        }
    }
}

static cairn_behavior_result outcome(bool success)
{
    return success ? CAIRN_BEHAVIOR_SUCCESS : CAIRN_BEHAVIOR_FAILURE;
}

static cairn_behavior_value operand(const model_node* node)
{
    return node->def->other_key != NULL ? *node->keys[key_index(node->def->other_key)] : node->def->value;
}

static bool holds(const model_node* node)
{
    const cairn_behavior_value left = *node->keys[key_index(node->def->key)];
    const bool set = left.type != CAIRN_BEHAVIOR_UNSET;
    const int64_t a = left.integer;
    const int64_t b = operand(node).integer;
    const bool answers[] = {set, !set, a == b, a != b, (a < b), a <= b, (a > b), a >= b};
    return answers[node->def->test] &&
           (node->def->test < CAIRN_BEHAVIOR_EQUAL || (set && operand(node).type != CAIRN_BEHAVIOR_UNSET));
}

static cairn_behavior_result tick(model* self, model_node* node);

static cairn_behavior_result tick_childless(model* self, model_node* node)
{
    const act_settings* settings = node->def->settings;
    if (is(node, "wait")) {
        return self->frame < node->began + node->def->frames ? CAIRN_BEHAVIOR_RUNNING
                                                             : CAIRN_BEHAVIOR_SUCCESS;
    }
    if (is(node, "set")) {
        *node->keys[key_index(node->def->key)] = operand(node);
        return CAIRN_BEHAVIOR_SUCCESS;
    }
    if (!is(node, "act")) {
        return outcome(is(node, "ask") ? puppet_answer(settings->letter, self->frame) : holds(node));
    }
    if (!node->running) {
        displace(self, node);
        note(self, "+", node);
    }
    node->count++;
    note(self, "", node);
    if (node->def->binding_count > 0) {
        *node->keys[key_index(node->def->bindings->key)] = (cairn_behavior_value)INTEGER(node->count);
    }
    return node->count < settings->ticks ? CAIRN_BEHAVIOR_RUNNING : outcome(!settings->fails);
}

static cairn_behavior_result tick_in_turn(model* self, model_node* node)
{
    const cairn_behavior_result go_on = outcome(strstr(node->def->kind, "sequence") != NULL);
    if (strstr(node->def->kind, "reactive") != NULL) {
        node->position = 0;
    }
    for (; node->position < node->child_count; node->position++) {
        const cairn_behavior_result result = tick(self, node->children[node->position]);
        if (result != go_on) {
            return result;
        }
    }
    return go_on;
}

static cairn_behavior_result tick_parallel(model* self, model_node* node)
{
    uint32_t counts[CAIRN_BEHAVIOR_RUNNING + 1] = {0};
    for (uint32_t i = 0; i < node->child_count; i++) {
        model_node* child = node->children[i];
        if (!node->running || child->outcome == CAIRN_BEHAVIOR_RUNNING) {
            child->outcome = tick(self, child);
        }
        counts[child->outcome]++;
        if (counts[CAIRN_BEHAVIOR_SUCCESS] == (node->def->succeed_on_any ? 1 : node->child_count)) {
            return CAIRN_BEHAVIOR_SUCCESS;
        }
        if (counts[CAIRN_BEHAVIOR_FAILURE] == (node->def->fail_on_all ? node->child_count : 1)) {
            return CAIRN_BEHAVIOR_FAILURE;
        }
    }
    return counts[CAIRN_BEHAVIOR_RUNNING] > 0 ? CAIRN_BEHAVIOR_RUNNING : CAIRN_BEHAVIOR_FAILURE;
}

static bool is_barred(model* self, const model_node* node)
{
    return (is(node, "guard") && !holds(node)) ||
           (is(node, "time_limit") && self->frame >= node->began + node->def->frames) ||
           (is(node, "cooldown") && !node->running && self->frame < node->ready) ||
           (is(node, "chance") && !node->running &&
            cairn_random_fraction(&self->random) >= node->def->chance);
}

static cairn_behavior_result tick_decorator(model* self, model_node* node)
{
    if (is_barred(self, node)) {
        return CAIRN_BEHAVIOR_FAILURE;
    }
    const cairn_behavior_result result = tick(self, node->children[0]);
    if (result == CAIRN_BEHAVIOR_RUNNING) {
        return result;
    }
    const bool success = result == CAIRN_BEHAVIOR_SUCCESS;
    if (success || node->running) {
        node->ready = self->frame + node->def->frames;
    }
    if (is(node, success ? "repeat" : "retry") && ++node->count != (int32_t)node->def->times) {
        return CAIRN_BEHAVIOR_RUNNING;
    }
    return outcome(is(node, "force_success") ||
                   (!is(node, "force_failure") && success != is(node, "invert")));
}

static cairn_behavior_result tick(model* self, model_node* node)
{
    if (!node->running) {
        node->position = 0;
        node->count = 0;
        node->began = self->frame;
    }
    cairn_behavior_result result;
    if (node->child_count == 0) {
        result = tick_childless(self, node);
    } else if (is(node, "parallel")) {
        result = tick_parallel(self, node);
    } else if (strstr(node->def->kind, "sequence") != NULL || strstr(node->def->kind, "selector") != NULL) {
        result = tick_in_turn(self, node);
    } else {
        result = tick_decorator(self, node);
    }
    node->running = result == CAIRN_BEHAVIOR_RUNNING;
    if (node->running) {
        displace(self, node);
    } else {
        stop_children(self, node, NULL);
    }
    see(self, node, result);
    return result;
}

cairn_behavior_result model_tick(model* self)
{
    self->log[0] = '\0';
    return tick(self, self->nodes);
}

void model_halt(model* self)
{
    self->log[0] = '\0';
    stop(self, self->nodes);
}
