// Gives cairn::behavior a leaf for each of the registry's, and for each verb and event.
#include "content/registered.h"
#include "core/notes.h"
#include "systems/ai/trees.h"
#include "systems/standard.h"

#include <stdio.h>
#include <string.h>

// What a leaf's function is called with.
typedef struct visit {
    cairn_self self;
    cairn_leaf_call leaf;
    cairn_leaf_room settings;
} visit;

// Returns false if a setting's key is unset.
static bool prepare(const cairn_behavior_call* call, visit* made)
{
    const cairn_thinker* thinker = call->context;
    const cairn_leaf_data* data = call->leaf->data;
    made->self = *thinker->self;
    made->self.state = call->state;
    made->self.settings = call->settings != NULL ? &made->settings : NULL;
    made->leaf = (cairn_leaf_call){data->def, call};
    cairn_act_for(thinker->self, thinker->compiled->notes[call->node]);
    if (call->settings == NULL) {
        return true;
    }
    memcpy(&made->settings, call->settings, data->written.size);
    return cairn_fill_from_keys(call, data->first_setting, &data->written, &made->settings);
}

// If its start unsets the key of one of its own settings, its first tick will fail before it counts as
// running.
static void start_leaf(const cairn_behavior_call* call)
{
    visit made;
    if (!prepare(call, &made)) {
        return;
    }
    made.leaf.def->start(&made.self, &made.leaf);
    if (call->leaf->abort != NULL && !prepare(call, &made)) {
        made.leaf.def->abort(&made.self, &made.leaf);
    }
}

static void abort_leaf(const cairn_behavior_call* call)
{
    visit made;
    (void)prepare(call, &made);
    made.leaf.def->abort(&made.self, &made.leaf);
}

// A leaf cannot run without its settings. One that was running has to let go of what it holds.
static cairn_behavior_result tick_leaf(const cairn_behavior_call* call)
{
    visit made;
    if (prepare(call, &made)) {
        return made.leaf.def->tick(&made.self, &made.leaf);
    }
    if (call->leaf->abort != NULL && cairn_behavior_is_running(call->tree, call->owner, call->node)) {
        made.leaf.def->abort(&made.self, &made.leaf);
    }
    return CAIRN_BEHAVIOR_FAILURE;
}

void cairn_drop_leaf(void* context, const cairn_behavior_dropped* dropped)
{
    cairn_self self = *((const cairn_thinker*)context)->self;
    cairn_act_for(&self, cairn_name_of(CAIRN_LOST_NODE));
    if (dropped->leaf == NULL) {
        // Nothing is known of a leaf whose mod has gone, but a path is what it most likely held.
        if (!cairn_name_equals(dropped->kind, cairn_name_of("wait"))) {
            CAIRN_RAISE(&self, cairn_halt_event, .caller = cairn_entity_of(&self));
        }
        return;
    }
    const cairn_leaf_def* def = ((const cairn_leaf_data*)dropped->leaf->data)->def;
    if (def == NULL || def->abort == NULL) {
        return;
    }
    cairn_leaf_room settings;
    if (def->settings != NULL) {
        cairn_value_reset(def->settings, &settings);
    }
    self.settings = def->settings != NULL ? &settings : NULL;
    self.state = (void*)dropped->state;
    def->abort(&self, &(cairn_leaf_call){def, NULL});
}

static void* keep(const cairn_orchard* orchard, size_t count, size_t size)
{
    return cairn_arena_allocate(&orchard->registry->arena, count * size + 1);
}

static const char* join(const cairn_orchard* orchard, const char* first, char between, const char* second)
{
    const size_t size = strlen(first) + 1 + strlen(second) + 1;
    char* text = keep(orchard, size, 1);
    if (text != NULL) {
        (void)snprintf(text, size, "%s%c%s", first, between, second);
    }
    return text;
}

// The reader binds no key to a field that none can hold, so the type of such a port does not matter.
static cairn_behavior_port port_for(const char* name, const cairn_field* field)
{
    const cairn_behavior_type type = cairn_key_type_for(field->type);
    return (cairn_behavior_port){name, type != CAIRN_BEHAVIOR_UNSET ? type : CAIRN_BEHAVIOR_BOOL,
                                 .optional = true};
}

static cairn_leaf_data* make_data(const cairn_orchard* orchard, const cairn_type* type)
{
    cairn_leaf_data* data = keep(orchard, 1, sizeof *data);
    cairn_field* fields = keep(orchard, type->field_count, sizeof *fields);
    if (data == NULL || fields == NULL) {
        return NULL;
    }
    for (uint32_t i = 0; i < type->field_count; i++) {
        fields[i] = type->fields[i];
        fields[i].required = false;
    }
    data->written = *type;
    data->written.fields = fields;
    data->is_plain = cairn_type_is_plain(type);
    return data;
}

static bool add_leaf(cairn_orchard* orchard, const cairn_leaf_def* def)
{
    static const cairn_type nothing = {.name = "nothing", .form = CAIRN_FORM_STRUCT};
    const cairn_type* settings = def->settings != NULL ? def->settings : &nothing;
    uint32_t declared = 0;
    while (def->ports != NULL && def->ports[declared].name != NULL) {
        declared++;
    }
    cairn_leaf_data* data = make_data(orchard, settings);
    cairn_behavior_port* ports = keep(orchard, declared + settings->field_count, sizeof *ports);
    if (data == NULL || ports == NULL) {
        return false;
    }
    data->def = def;
    data->first_setting = declared;
    for (uint32_t i = 0; i < declared; i++) {
        ports[i] = (cairn_behavior_port){def->ports[i].name, def->ports[i].type, def->ports[i].optional};
    }
    for (uint32_t i = 0; i < settings->field_count; i++) {
        ports[declared + i] = port_for(settings->fields[i].name, &settings->fields[i]);
    }
    orchard->leaves[orchard->leaf_count++] =
        (cairn_behavior_leaf){.name = def->name,
                              .settings = def->settings,
                              .state = def->state,
                              .ports = ports,
                              .port_count = declared + settings->field_count,
                              .instant = def->instant,
                              .start = def->start != NULL ? start_leaf : NULL,
                              .tick = tick_leaf,
                              .abort = def->abort != NULL ? abort_leaf : NULL,
                              .data = data};
    return true;
}

bool cairn_gather_leaves(cairn_orchard* orchard)
{
    const cairn_registry* registry = orchard->registry;
    uint32_t count = 0;
    while (cairn_registry_leaf_at(registry, count) != NULL) {
        count++;
    }
    orchard->leaves =
        keep(orchard, count + CAIRN_VERB_COUNT * registry->events.ranked.count, sizeof *orchard->leaves);
    bool has_memory = orchard->leaves != NULL;
    for (uint32_t i = 0; i < count && has_memory; i++) {
        has_memory = add_leaf(orchard, cairn_registry_leaf_at(registry, i));
    }
    return has_memory;
}

static const cairn_behavior_port* ports_of_verb(const cairn_orchard* orchard, cairn_verb verb,
                                                const cairn_type* type)
{
    cairn_behavior_port* ports = keep(orchard, 1 + CAIRN_CLAUSE_COUNT * type->field_count, sizeof *ports);
    if (ports == NULL) {
        return NULL;
    }
    ports[0] = (cairn_behavior_port){verb == CAIRN_VERB_RAISE ? "to" : "of", CAIRN_BEHAVIOR_ENTITY, true};
    for (uint32_t i = 0; i < CAIRN_CLAUSE_COUNT * type->field_count; i++) {
        const cairn_field* field = &type->fields[i % type->field_count];
        ports[1 + i] =
            port_for(join(orchard, cairn_clause_words[i / type->field_count], '.', field->name), field);
        if (ports[1 + i].name == NULL) {
            return NULL;
        }
    }
    return ports;
}

static const cairn_type* settings_of_verb(const cairn_orchard* orchard, const cairn_type* event)
{
    const uint32_t with = offsetof(cairn_verb_settings, with);
    cairn_type* type = keep(orchard, 1, sizeof *type);
    cairn_field* fields = keep(orchard, 2, sizeof *fields);
    if (type == NULL || fields == NULL) {
        return NULL;
    }
    fields[0] = (cairn_field){.name = "expect", .type = CAIRN_TYPE(cairn_expectations)};
    fields[1] = (cairn_field){.name = "with", .type = event, .offset = with};
    *type = (cairn_type){.name = "verb",
                         .form = CAIRN_FORM_STRUCT,
                         .size = with + event->size,
                         .fields = fields,
                         .field_count = 2};
    return type;
}

const cairn_behavior_leaf* cairn_leaf_of_verb(cairn_orchard* orchard, cairn_verb verb,
                                              const cairn_event_def* event)
{
    static cairn_behavior_result (*const ticks[CAIRN_VERB_COUNT])(const cairn_behavior_call*) = {
        cairn_tick_raise, cairn_tick_ask, cairn_tick_received};
    for (uint32_t i = 0; i < orchard->leaf_count; i++) {
        const cairn_behavior_leaf* known = &orchard->leaves[i];
        if (known->tick == ticks[verb] && ((const cairn_leaf_data*)known->data)->event == event) {
            return known;
        }
    }
    cairn_leaf_data* data = make_data(orchard, event->type);
    const cairn_behavior_leaf leaf = {.name = join(orchard, cairn_verb_words[verb], ' ', event->name),
                                      .settings = settings_of_verb(orchard, event->type),
                                      .ports = ports_of_verb(orchard, verb, event->type),
                                      .port_count = 1 + CAIRN_CLAUSE_COUNT * event->type->field_count,
                                      .instant = verb != CAIRN_VERB_RAISE,
                                      .tick = ticks[verb],
                                      .data = data};
    if (data == NULL || leaf.name == NULL || leaf.settings == NULL || leaf.ports == NULL) {
        return NULL;
    }
    data->event = event;
    orchard->leaves[orchard->leaf_count] = leaf;
    return &orchard->leaves[orchard->leaf_count++];
}
