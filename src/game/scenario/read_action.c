// Reads what a step does.
#include "game/scenario/reader.h"

#include <cairn/systems/input.h>

#define FURTHEST_PLACE 1e6 // Metres.

// The verbs come first, in the order of cairn_verb.
const char* const cairn_step_keys[] = {"spawn",  "find", "press",  "set",  "send", "destroy", "grant",
                                       "revoke", "add",  "remove", "move", "mute", "unmute",  "attach",
                                       "detach", "hold", "expect", "at",   "by",   "during",  NULL};

static void add(cairn_reader* reader, cairn_action action)
{
    cairn_action* kept = cairn_content_allocate(reader->content, 1, sizeof *kept);
    if (kept != NULL) {
        *kept = action;
        *reader->next_action = kept;
        reader->next_action = &kept->next;
    }
}

static cairn_label label_under(cairn_reader* reader, const cairn_node* mapping, const char* key)
{
    return cairn_reader_label(reader, cairn_value_under(mapping, key), NULL);
}

static void read_states(cairn_reader* reader, cairn_label subject, const char* owner, const cairn_node* node)
{
    const uint32_t count = cairn_reader_some_pairs(reader, node, owner);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_pair* pair = &node->pairs[i];
        const cairn_system_def* system = cairn_reader_stateful_system(reader, pair->key);
        if (system != NULL && cairn_reader_some(reader, pair->value, system->name) > 0) {
            add(reader, (cairn_action){
                            CAIRN_VERB_SET, pair->key->place, subject, .system = system,
                            .value = cairn_read_setting(reader, system->state, system->name, pair->value)});
        }
    }
}

static void read_resources(cairn_reader* reader, const cairn_node* node)
{
    const uint32_t count = cairn_reader_some_pairs(reader, node, "resources");
    for (uint32_t i = 0; i < count; i++) {
        const cairn_pair* pair = &node->pairs[i];
        const cairn_resource_def* resource = cairn_reader_resource(reader, pair->key);
        if (resource != NULL && cairn_reader_some(reader, pair->value, resource->name) > 0) {
            add(reader, (cairn_action){CAIRN_VERB_SET, pair->key->place, .resource = resource,
                                       .value = cairn_read_setting(reader, resource->type, resource->name,
                                                                   pair->value)});
        }
    }
}

static void read_set(cairn_reader* reader, const cairn_node* node)
{
    const uint32_t count = cairn_reader_some_pairs(reader, node, "set");
    for (uint32_t i = 0; i < count; i++) {
        const cairn_pair* pair = &node->pairs[i];
        if (cairn_node_is(pair->key, "resources")) {
            read_resources(reader, pair->value);
        } else {
            read_states(reader, cairn_reader_label(reader, pair->key, CAIRN_KEYS("resources")),
                        pair->key->text, pair->value);
        }
    }
}

// Spawning.

static void read_pose(cairn_reader* reader, const cairn_node* node, cairn_action* action)
{
    static const cairn_field at = {.name = "at",
                                   .type = CAIRN_TYPE(cairn_vec2),
                                   .unit = "m",
                                   CAIRN_RANGE(-FURTHEST_PLACE, FURTHEST_PLACE)};
    static const cairn_field facing = {
        .name = "facing", .type = CAIRN_TYPE(float), .unit = "degrees", CAIRN_RANGE(-360, 360)};
    const cairn_node* written = cairn_value_under(node, at.name);
    const cairn_vec2* position =
        written != NULL ? cairn_read_node_as_field(reader->content, &at, written) : NULL;
    written = cairn_value_under(node, facing.name);
    const float* degrees =
        written != NULL ? cairn_read_node_as_field(reader->content, &facing, written) : NULL;
    action->position = position != NULL ? *position : cairn_vec2_make(0, 0);
    action->facing = degrees != NULL ? cairn_wrap_angle(*degrees * CAIRN_RADIANS_PER_DEGREE) : 0;
}

static void read_birth(cairn_reader* reader, const cairn_pair* pair)
{
    const cairn_node* node = pair->value;
    cairn_action action = {.verb = CAIRN_VERB_SPAWN, .place = pair->key->place};
    action.subject = pair->repeats == NULL ? cairn_reader_declare(reader, pair->key) : CAIRN_NOBODY;
    if (node->form == CAIRN_NODE_MAPPING) {
        cairn_reader_expect_keys(reader, node, pair->key->text,
                                 CAIRN_KEYS("preset", "at", "facing", "held_by", "slot", "state"), 1);
        read_pose(reader, node, &action);
        node = cairn_value_under(node, "preset");
    }
    action.preset = cairn_reader_preset(reader, node);
    add(reader, action);
}

static void read_circumstances(cairn_reader* reader, const cairn_pair* pair)
{
    const cairn_label subject = cairn_reader_label(reader, pair->key, NULL);
    const cairn_node* holder = cairn_value_under(pair->value, "held_by");
    const cairn_node* slot = cairn_value_under(pair->value, "slot");
    const cairn_node* state = cairn_value_under(pair->value, "state");
    if ((holder == NULL) != (slot == NULL)) {
        cairn_blame(reader->content, pair->value->place, "'held_by' and 'slot' go together");
    }
    if (holder != NULL) {
        add(reader, (cairn_action){CAIRN_VERB_ATTACH, holder->place, subject,
                                   cairn_reader_label(reader, holder, NULL),
                                   .name = cairn_reader_slot(reader, slot)});
    }
    if (state != NULL) {
        read_states(reader, subject, "state", state);
    }
}

// All are spawned before any is attached or set, so that they can name one another.
void cairn_read_spawns(cairn_reader* reader, const cairn_node* node)
{
    const uint32_t count = cairn_reader_some_pairs(reader, node, "spawn");
    for (uint32_t i = 0; i < count; i++) {
        read_birth(reader, &node->pairs[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        read_circumstances(reader, &node->pairs[i]);
    }
}

static void read_finds(cairn_reader* reader, const cairn_node* node)
{
    const uint32_t count = cairn_reader_some_pairs(reader, node, "find");
    for (uint32_t i = 0; i < count; i++) {
        const cairn_pair* pair = &node->pairs[i];
        add(reader, (cairn_action){CAIRN_VERB_FIND, pair->key->place, cairn_reader_declare(reader, pair->key),
                                   .preset = cairn_reader_preset(reader, pair->value)});
    }
}

// Input. `press: dodge` is short for `press: {dodge: true}`.

static const cairn_node* spell_out_button(cairn_reader* reader, const cairn_node* name)
{
    const cairn_field* field = cairn_type_find_field(CAIRN_TYPE(cairn_input), name->text);
    if (field != NULL && field->type->form != CAIRN_FORM_BOOL) {
        cairn_blame(reader->content, name->place, "'%s' is not a button, so it needs a value, as in {%s: %s}",
                    field->name, field->name, field->type->is_vector ? "[1, 0]" : "...");
        return NULL;
    }
    cairn_node* nodes = cairn_content_allocate(reader->content, 2, sizeof *nodes);
    cairn_pair* pair = cairn_content_allocate(reader->content, 1, sizeof *pair);
    if (nodes == NULL || pair == NULL) {
        return NULL;
    }
    nodes[0] = (cairn_node){name->place, .pairs = pair, .count = 1, .form = CAIRN_NODE_MAPPING};
    nodes[1] =
        (cairn_node){name->place, .text = "true", .count = sizeof "true" - 1, .form = CAIRN_NODE_SCALAR};
    *pair = (cairn_pair){.key = name, .value = &nodes[1]};
    return nodes;
}

static void read_press(cairn_reader* reader, const char* verb, const cairn_node* node)
{
    if (reader->cue->first == 0) {
        cairn_blame(reader->content, node->place, "the first frame that takes input is frame 1, not 0");
    }
    const cairn_node* fields = node->form == CAIRN_NODE_SCALAR ? spell_out_button(reader, node) : node;
    add(reader, (cairn_action){CAIRN_VERB_PRESS, node->place,
                               .value = cairn_read_setting(reader, CAIRN_TYPE(cairn_input), verb, fields)});
}

// Events, systems and slots.

static void read_send(cairn_reader* reader, const cairn_node* node, cairn_action* action)
{
    cairn_reader_expect_keys(reader, node, "send", CAIRN_KEYS("event", "to", "with"), 2);
    action->subject = label_under(reader, node, "to");
    action->event = cairn_reader_event(reader, cairn_value_under(node, "event"));
    if (action->event != NULL) {
        action->value = cairn_read_setting(reader, action->event->type, action->event->name,
                                           cairn_value_under(node, "with"));
    }
}

static void read_settings_source(cairn_reader* reader, const cairn_node* name, cairn_action* action)
{
    action->preset = cairn_reader_preset(reader, name);
    const cairn_preset* preset = cairn_registry_find_preset(reader->plan->registry, action->preset);
    if (name != NULL && preset != NULL && action->system != NULL &&
        cairn_preset_find_system(preset, cairn_name_of(action->system->name)) == NULL) {
        cairn_blame(reader->content, name->place, "the preset %s has no '%s' to take the settings from",
                    cairn_quote(preset->name).text, action->system->name);
    }
}

static void read_system_change(cairn_reader* reader, const cairn_node* node, cairn_action* action)
{
    // The second key of each names the subject.
    static const struct {
        const char* keys[5];
        uint32_t needed;
    } forms[] = {
        [CAIRN_VERB_GRANT] = {{"system", "to", "source", "preset"}, 2},
        [CAIRN_VERB_REVOKE] = {{"system", "from", "source"}, 2},
        [CAIRN_VERB_ADD] = {{"system", "to", "preset"}, 2},
        [CAIRN_VERB_REMOVE] = {{"system", "from"}, 2},
        [CAIRN_VERB_MOVE] = {{"system", "from", "to"}, 3},
        [CAIRN_VERB_MUTE] = {{"system", "of"}, 2},
        [CAIRN_VERB_UNMUTE] = {{"system", "of"}, 2},
    };
    static const cairn_field source_field = {.name = "source", .type = CAIRN_TYPE(cairn_name)};
    const cairn_verb verb = action->verb;
    cairn_reader_expect_keys(reader, node, cairn_step_keys[verb], forms[verb].keys, forms[verb].needed);
    action->system = cairn_reader_system(reader, cairn_value_under(node, "system"));
    action->subject = label_under(reader, node, forms[verb].keys[1]);
    action->other = verb == CAIRN_VERB_MOVE ? label_under(reader, node, "to") : CAIRN_NOBODY;
    read_settings_source(reader, cairn_value_under(node, "preset"), action);

    const cairn_node* written = cairn_value_under(node, "source");
    const cairn_name* source =
        written != NULL ? cairn_read_node_as_field(reader->content, &source_field, written) : NULL;
    action->name = source != NULL ? *source : cairn_name_of("scenario");
}

static void read_one(cairn_reader* reader, cairn_verb verb, const cairn_node* node)
{
    cairn_action action = {.verb = verb, .place = node->place};
    if (verb == CAIRN_VERB_SEND) {
        read_send(reader, node, &action);
    } else if (verb == CAIRN_VERB_DESTROY || verb == CAIRN_VERB_DETACH) {
        action.subject = cairn_reader_label(reader, node, NULL);
    } else if (verb == CAIRN_VERB_ATTACH) {
        cairn_reader_expect_keys(reader, node, "attach", CAIRN_KEYS("item", "to", "slot"), 3);
        action.subject = label_under(reader, node, "item");
        action.other = label_under(reader, node, "to");
        action.name = cairn_reader_slot(reader, cairn_value_under(node, "slot"));
    } else {
        read_system_change(reader, node, &action);
    }
    add(reader, action);
}

void cairn_read_action(cairn_reader* reader, const cairn_pair* pair)
{
    const char* key = pair->key->text;
    const uint32_t verb =
        cairn_node_is(pair->key, "hold") ? CAIRN_VERB_PRESS : cairn_index_of_key(cairn_step_keys, pair->key);
    if (verb > CAIRN_VERB_DETACH) {
        return;
    }
    if (reader->cue->is_once_enough) {
        cairn_blame(reader->content, pair->key->place,
                    "a step with 'by' can only expect; put '%s' in a step with 'at' or 'during'", key);
    } else if (verb <= CAIRN_VERB_FIND && reader->cue->last > reader->cue->first) {
        cairn_blame(reader->content, pair->key->place,
                    "a label names one entity, so put '%s' in a step with 'at'", key);
    }
    if (verb == CAIRN_VERB_SPAWN) {
        cairn_read_spawns(reader, pair->value);
    } else if (verb == CAIRN_VERB_FIND) {
        read_finds(reader, pair->value);
    } else if (verb == CAIRN_VERB_SET) {
        read_set(reader, pair->value);
    }
    const uint32_t count =
        verb == CAIRN_VERB_PRESS || verb >= CAIRN_VERB_SEND ? cairn_reader_some(reader, pair->value, key) : 0;
    for (uint32_t i = 0; i < count; i++) {
        if (verb == CAIRN_VERB_PRESS) {
            read_press(reader, key, cairn_node_one_of(pair->value, i));
        } else {
            read_one(reader, (cairn_verb)verb, cairn_node_one_of(pair->value, i));
        }
    }
}
