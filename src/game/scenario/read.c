// Reads the `scenarios` of every file into plans: their seeds, their steps, and the frames of those.
#include "game/scenario/reader.h"

#include <stdlib.h>

enum {
    LAST_FRAME = 10 * 60 * CAIRN_FRAMES_PER_SECOND,
    DEFAULT_SEED = 1,
};

static bool read_frame(cairn_reader* reader, const char* key, const cairn_node* node, uint32_t* frame)
{
    const cairn_field field = {.name = key, .type = CAIRN_TYPE(uint32_t), CAIRN_RANGE(0, LAST_FRAME)};
    if (node->form != CAIRN_NODE_SCALAR) {
        cairn_blame(reader->content, node->place, "'%s' takes a frame's number here, not %s", key,
                    cairn_node_describe(node).text);
        return false;
    }
    const uint32_t* number = cairn_read_node_as_field(reader->content, &field, node);
    *frame = number != NULL ? *number : *frame;
    return number != NULL;
}

static bool read_span(cairn_reader* reader, const char* key, const cairn_node* node)
{
    cairn_stage_cue* cue = reader->cue;
    if (node->form != CAIRN_NODE_SEQUENCE || node->count != 2) {
        cairn_blame(reader->content, node->place, "'%s' takes a first and a last frame, as in [1, 60]", key);
        return false;
    }
    const bool has_first = read_frame(reader, key, node->items[0], &cue->first);
    return read_frame(reader, key, node->items[1], &cue->last) && has_first;
}

// The step arrives with the first frame of the step before it, which is where `by` counts from.
static bool read_frames(cairn_reader* reader, const cairn_pair* pair)
{
    cairn_stage_cue* cue = reader->cue;
    const char* key = pair->key->text;
    bool is_read = false;
    cue->is_once_enough = cairn_node_is(pair->key, "by");
    if (cairn_node_is(pair->key, "at")) {
        is_read = read_frame(reader, key, pair->value, &cue->first);
        cue->last = cue->first;
    } else if (cue->is_once_enough && pair->value->form == CAIRN_NODE_SCALAR) {
        cue->first = cue->first > 0 ? cue->first : 1;
        is_read = read_frame(reader, key, pair->value, &cue->last);
    } else {
        is_read = read_span(reader, key, pair->value);
    }
    if (is_read && cue->last < cue->first) {
        cairn_blame(reader->content, pair->value->place,
                    "this step begins in frame %u, so it cannot end in frame %u", cue->first, cue->last);
        return false;
    }
    return is_read;
}

static void read_time(cairn_reader* reader, const cairn_node* node)
{
    static const char* const keys[] = {"at", "during", "by", NULL};
    const cairn_pair* time = NULL;
    bool has_unknown_key = false;
    for (uint32_t i = 0; i < node->count; i++) {
        const cairn_pair* pair = &node->pairs[i];
        has_unknown_key |= cairn_step_keys[cairn_index_of_key(cairn_step_keys, pair->key)] == NULL;
        if (keys[cairn_index_of_key(keys, pair->key)] == NULL || pair->repeats != NULL) {
            continue;
        }
        if (time != NULL) {
            cairn_blame(reader->content, pair->key->place,
                        "this step already has '%s'; start a new one with '- '", time->key->text);
        }
        time = time != NULL ? time : pair;
    }
    if (time == NULL && !has_unknown_key) {
        cairn_blame(reader->content, node->place, "a step needs 'at', 'during' or 'by', to say when");
    } else if (time != NULL && node->count == 1) {
        cairn_blame(reader->content, node->place, "this step does nothing, and expects nothing");
    }
    // A step whose time is unknown gets one that brings no further faults.
    if (time == NULL || !read_frames(reader, time)) {
        reader->cue->first = 2;
        reader->cue->last = 1;
    }
}

static void begin_cue(cairn_reader* reader)
{
    cairn_plan* plan = reader->plan;
    const uint32_t first = reader->cue != NULL ? reader->cue->first : 0;
    reader->cue = &plan->cues[plan->cue_count];
    *reader->cue = (cairn_stage_cue){.first = first, .index = plan->cue_count++};
    reader->next_action = &reader->cue->actions;
    reader->next_claim = &reader->cue->claims;
}

// Returns false if the step is sound, and expects nothing.
static bool read_step(cairn_reader* reader, const cairn_node* node)
{
    if (node->form != CAIRN_NODE_MAPPING) {
        cairn_blame(reader->content, node->place, "a step is a mapping such as {at: 1, press: dodge}, not %s",
                    cairn_node_describe(node).text);
        return true;
    }
    begin_cue(reader);
    cairn_reader_expect_keys(reader, node, "steps", cairn_step_keys, 0);
    read_time(reader, node);
    bool may_expect = false;
    for (uint32_t i = 0; i < node->count; i++) {
        cairn_read_action(reader, &node->pairs[i]);
        may_expect |= cairn_step_keys[cairn_index_of_key(cairn_step_keys, node->pairs[i].key)] == NULL;
    }
    const cairn_node* claims = cairn_value_under(node, "expect");
    if (claims != NULL) {
        cairn_read_claims(reader, claims);
    }
    return may_expect || claims != NULL;
}

static int compare_cues(const void* first, const void* second)
{
    const cairn_stage_cue* a = first;
    const cairn_stage_cue* b = second;
    if (a->first != b->first) {
        return a->first < b->first ? -1 : 1;
    }
    return a->index < b->index ? -1 : 1;
}

static uint64_t read_seed(cairn_reader* reader, const cairn_node* node)
{
    static const cairn_field field = {.name = "seed", .type = CAIRN_TYPE(int64_t), CAIRN_AT_LEAST(0)};
    const int64_t* seed = node != NULL ? cairn_read_node_as_field(reader->content, &field, node) : NULL;
    return seed != NULL ? (uint64_t)*seed : DEFAULT_SEED;
}

static bool read_fog(cairn_reader* reader, const cairn_node* node)
{
    static const cairn_field field = {.name = "fog", .type = CAIRN_TYPE(bool)};
    const bool* has_fog = node != NULL ? cairn_read_node_as_field(reader->content, &field, node) : NULL;
    return has_fog != NULL && *has_fog;
}

// The first cue is the scenario's own `spawn`, at frame 0.
static void read_plan(cairn_reader* reader, const cairn_pair* pair)
{
    cairn_plan* plan = reader->plan;
    const cairn_node* spawns = cairn_value_under(pair->value, "spawn");
    const cairn_node* steps = cairn_value_under(pair->value, "steps");
    const uint32_t step_count = steps != NULL ? cairn_node_one_or_many(steps) : 0;
    cairn_reader_expect_keys(reader, pair->value, pair->key->text,
                             CAIRN_KEYS("steps", "spawn", "seed", "fog"), 1);
    plan->has_fog = read_fog(reader, cairn_value_under(pair->value, "fog"));
    plan->seed = read_seed(reader, cairn_value_under(pair->value, "seed"));
    plan->cues = cairn_content_allocate(reader->content, (size_t)step_count + 1, sizeof *plan->cues);
    if (plan->cues == NULL) {
        return;
    }
    begin_cue(reader);
    if (spawns != NULL) {
        cairn_read_spawns(reader, spawns);
    }
    bool expects = steps == NULL;
    for (uint32_t i = 0; i < step_count && !reader->content->halted; i++) {
        expects |= read_step(reader, cairn_node_one_of(steps, i));
    }
    if (!expects) {
        cairn_blame(reader->content, pair->key->place,
                    "the scenario %s expects nothing, so it could never fail; add a step with 'expect'",
                    cairn_quote(pair->key->text).text);
    }
    qsort(plan->cues, plan->cue_count, sizeof *plan->cues, compare_cues);
}

static void keep_labels(const cairn_reader* reader)
{
    cairn_plan* plan = reader->plan;
    plan->labels = cairn_content_allocate(reader->content, reader->labels.count, sizeof *plan->labels);
    for (uint32_t i = 0; plan->labels != NULL && i < reader->labels.count; i++) {
        plan->labels[plan->label_count++] = i == CAIRN_NOBODY ? "nobody" : reader->labels.items[i].node->text;
    }
}

static cairn_scenario read_scenario(cairn_content* content, const cairn_pair* pair)
{
    cairn_reader reader = {.content = content,
                           .plan = cairn_content_allocate(content, 1, sizeof(cairn_plan))};
    cairn_scenario scenario = {.name = pair->key->text, .place = pair->key->place, .plan = reader.plan};
    if (reader.plan != NULL && CAIRN_CONTENT_PUSH(content, &reader.labels, (cairn_declared_label){0})) {
        reader.plan->registry = cairn_content_registry(content);
        read_plan(&reader, pair);
        keep_labels(&reader);
        for (uint32_t i = 0; i < reader.plan->cue_count; i++) {
            const uint32_t last = reader.plan->cues[i].last;
            scenario.frame_count = last > scenario.frame_count ? last : scenario.frame_count;
        }
    }
    CAIRN_ARRAY_FREE(content->allocator, &reader.labels);
    cairn_table_free(content->allocator, &reader.labels_by_name);
    return scenario;
}

cairn_status cairn_scenarios_read(cairn_content* content, cairn_scenarios* scenarios, cairn_report* report)
{
    size_t capacity = 1;
    for (uint32_t i = 0; cairn_section_part_at(content, CAIRN_SCENARIOS_KEY, i) != NULL; i++) {
        capacity += cairn_expect_pairs(content, cairn_section_part_at(content, CAIRN_SCENARIOS_KEY, i)->value,
                                       CAIRN_SCENARIOS_KEY);
    }
    cairn_scenario* items = cairn_content_allocate(content, capacity, sizeof *items);
    uint32_t count = 0;
    for (uint32_t i = 0; items != NULL && cairn_section_part_at(content, CAIRN_SCENARIOS_KEY, i) != NULL;
         i++) {
        const cairn_section_part* part = cairn_section_part_at(content, CAIRN_SCENARIOS_KEY, i);
        for (uint32_t at = 0; part->value->form == CAIRN_NODE_MAPPING && at < part->value->count; at++) {
            cairn_expect_new_key(content, &part->value->pairs[at]);
            items[count] = read_scenario(content, &part->value->pairs[at]);
            items[count++].was_asked_for = part->was_asked_for;
        }
    }
    const cairn_status status = cairn_content_take_faults(content, report);
    *scenarios = status == CAIRN_OK ? (cairn_scenarios){items, count} : (cairn_scenarios){0};
    return status;
}

cairn_status cairn_scenarios_check(cairn_content* content, cairn_report* report)
{
    cairn_scenarios scenarios;
    return cairn_scenarios_read(content, &scenarios, report);
}
