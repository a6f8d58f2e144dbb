// The kind `cues`. Fields are found by reflection as content loads, so a mod's events serve as well as ours.
#define CAIRN_CUE_TABLES 1
#include "base/value.h"
#include "core/registry.h"
#include "game/cues/cues.h"
#include "systems/ai/reader.h"

// The rules lie in the registry's arena, so they last as long as it does. The type has no fields, which keeps
// the address from all that hashes, saves or prints by reflection.
typedef struct listed_rules {
    const cairn_cue_rule* first;
} listed_rules;

static const cairn_type listed_rules_type = {
    .name = "cue's rules", .form = CAIRN_FORM_STRUCT, .size = sizeof(listed_rules)};

const cairn_cue_rule* cairn_cue_rules_at(const cairn_registry* registry, uint32_t index)
{
    uint32_t count = 0;
    const cairn_named_value* all = cairn_registry_definitions(registry, &listed_rules_type, &count);
    return index < count ? ((const listed_rules*)all[index].value)->first : NULL;
}

static void* allocate(const cairn_check* check, size_t count, size_t size)
{
    void* block = cairn_arena_allocate(&cairn_content_registry(check->content)->arena, (count + 1) * size);
    cairn_content_has_memory(check->content, block != NULL);
    return block;
}

// Presets.

static bool descends(const cairn_definition* child, const cairn_definition* ancestor)
{
    bool does = child == ancestor;
    for (uint32_t i = 0; i < child->parent_count && !does; i++) {
        does = descends(child->parents[i], ancestor);
    }
    return does;
}

static void add_family(const cairn_check* check, const char* id, cairn_place place, cairn_name_list* family)
{
    const cairn_allocator arena = cairn_arena_allocator(&cairn_content_registry(check->content)->arena);
    const cairn_definition* ancestor = cairn_content_find(check->content, "presets", id);
    cairn_suggestion suggestion = {.typed = id};
    const cairn_definition* preset = NULL;
    for (uint32_t i = 0; (preset = cairn_content_definition_at(check->content, "presets", i)) != NULL; i++) {
        if (ancestor == NULL) {
            cairn_offer(check->content, &suggestion, preset->id);
        } else if (preset->value != NULL && !preset->is_abstract && descends(preset, ancestor)) {
            cairn_content_has_memory(check->content,
                                     CAIRN_ARRAY_PUSH(arena, family, cairn_name_of(preset->id)));
        }
    }
    if (ancestor == NULL && check->is_complete) {
        cairn_blame(check->content, place, "unknown preset %s%s", cairn_quote(id).text,
                    cairn_hint_for(&suggestion).text);
    }
}

// Fields.

// Follows a path such as "fire.noise". After a fault it gives null.
static const cairn_field* find_field(const cairn_check* check, const cairn_event_def* event, const char* path,
                                     cairn_place place, cairn_cue_field* found)
{
    *found = (cairn_cue_field){.type = event->type};
    for (const char* rest = path;; rest++) {
        const size_t length = strcspn(rest, ".");
        const cairn_field* field = NULL;
        for (uint32_t i = 0; i < found->type->field_count; i++) {
            const char* name = found->type->fields[i].name;
            field =
                strlen(name) == length && strncmp(name, rest, length) == 0 ? &found->type->fields[i] : field;
        }
        if (field == NULL) {
            cairn_suggestion suggestion = {.typed = rest};
            for (uint32_t i = 0; i < found->type->field_count; i++) {
                cairn_suggestion_offer(&suggestion, found->type->fields[i].name);
            }
            cairn_blame(check->content, place, "the event '%s' has no field %s%s", event->name,
                        cairn_quote(path).text, cairn_hint_for(&suggestion).text);
            *found = (cairn_cue_field){0};
            return NULL;
        }
        *found = (cairn_cue_field){field->type, found->offset + field->offset};
        rest += length;
        if (*rest == '\0') {
            return field;
        }
    }
}

static cairn_cue_field usual_field(const cairn_event_def* event, const char* name, const cairn_type* type)
{
    const cairn_field* field = cairn_type_find_field(event->type, name);
    return field != NULL && field->type == type ? (cairn_cue_field){type, field->offset}
                                                : (cairn_cue_field){0};
}

// Tests.

static void read_entities(const cairn_check* check, const cairn_node* node, cairn_cue_test* test)
{
    cairn_name_list family = {0};
    test->takes_none = cairn_node_is_null(node);
    for (uint32_t i = 0; !cairn_node_is_null(node) && i < cairn_node_one_or_many(node); i++) {
        const cairn_node* word = cairn_node_one_of(node, i);
        if (word->form != CAIRN_NODE_SCALAR) {
            cairn_blame(check->content, word->place,
                        "an entity is matched by a preset, 'player' or ~, not %s",
                        cairn_node_describe(word).text);
        } else if (cairn_node_is_null(word)) {
            test->takes_none = true;
        } else if (cairn_node_is(word, "player")) {
            test->takes_player = true;
        } else {
            add_family(check, word->text, word->place, &family);
        }
    }
    test->values = cairn_list_read(&family);
}

static void read_values(const cairn_check* check, const cairn_field* field, const cairn_node* node,
                        cairn_cue_test* test)
{
    const bool is_list = node->form == CAIRN_NODE_SEQUENCE;
    const uint32_t count = is_list ? node->count : 1;
    test->values.items = allocate(check, count, field->type->size);
    test->values.count = test->values.items != NULL ? count : 0;
    for (uint32_t i = 0; i < test->values.count; i++) {
        const cairn_node* item = is_list ? node->items[i] : node;
        if (item->form != CAIRN_NODE_SCALAR) {
            cairn_blame(check->content, item->place, "%s is compared with a plain value, not %s",
                        cairn_quote(field->name).text, cairn_node_describe(item).text);
            continue;
        }
        const void* value = cairn_node_is_null(item) ? NULL : cairn_read_literal(check->content, field, item);
        if (value != NULL) {
            memcpy(cairn_list_item(test->values, field->type->size, i), value, field->type->size);
        }
    }
}

// Reads what a field must be into as many tests as it takes, and returns how many that is.
static uint32_t read_tests(const cairn_check* check, const cairn_event_def* event,
                           const cairn_cue_field_map_entry* entry, cairn_cue_test* tests)
{
    static const char* const words[] = {"is", "not", "above", "below", NULL};
    const cairn_node* node = cairn_check_verbatim(check, &entry->value);
    const char* path = cairn_registry_spell(check->registry, entry->key);
    cairn_cue_field found = {0};
    const cairn_field* field = node != NULL ? find_field(check, event, path, node->place, &found) : NULL;
    if (field == NULL) {
        return 0;
    }
    if (field->type->form >= CAIRN_FORM_STRUCT) {
        cairn_blame(check->content, node->place, "%s has parts, so it cannot be compared",
                    cairn_quote(path).text);
        return 0;
    }
    const bool has_words = node->form == CAIRN_NODE_MAPPING;
    if (has_words) {
        cairn_expect_words(check->content, node, path, words);
    }
    uint32_t count = 0;
    for (uint32_t word = CAIRN_CUE_IS; word <= (has_words ? CAIRN_CUE_BELOW : CAIRN_CUE_IS); word++) {
        const cairn_pair* pair = cairn_node_find(node, words[word]);
        if (has_words && pair == NULL) {
            continue;
        }
        const cairn_node* value = has_words ? pair->value : node;
        cairn_cue_test* test = &tests[count++];
        *test = (cairn_cue_test){.field = found, .comparison = (cairn_cue_comparison)word};
        if (word >= CAIRN_CUE_ABOVE && !cairn_type_is_number(field->type)) {
            cairn_blame(check->content, value->place, "%s is not a number, so it has no order",
                        cairn_quote(path).text);
        } else if (field->type->form == CAIRN_FORM_ENTITY) {
            read_entities(check, value, test);
        } else {
            read_values(check, field, value, test);
        }
    }
    return count;
}

// Rules.

static cairn_cue_field read_place(const cairn_check* check, const cairn_event_def* event)
{
    const cairn_cue_source* source = check->value;
    cairn_cue_field at = usual_field(event, "position", CAIRN_TYPE(cairn_vec2));
    if (!cairn_name_is_empty(source->at) &&
        find_field(check, event, cairn_registry_spell(check->registry, source->at),
                   cairn_check_place(check, &source->at), &at) != NULL &&
        at.type != CAIRN_TYPE(cairn_vec2) && at.type != CAIRN_TYPE(cairn_entity)) {
        cairn_check_error(check, &source->at, "'at' must name a field that is an entity or a point");
    }
    return at;
}

static cairn_cue_rule* make_rule(const cairn_check* check, const cairn_event_def* event, cairn_cue_rule* next)
{
    const cairn_cue_source* source = check->value;
    cairn_cue_rule* rule = allocate(check, 0, sizeof *rule);
    cairn_cue_test* tests =
        allocate(check, (size_t)source->where.count * (CAIRN_CUE_BELOW + 1), sizeof *tests);
    if (rule == NULL || tests == NULL) {
        return next;
    }
    const cairn_cue_field direction = usual_field(event, "direction", CAIRN_TYPE(cairn_vec2));
    *rule = (cairn_cue_rule){
        .id = cairn_name_of(check->id),
        .source =
            cairn_registry_find(check->registry, CAIRN_TYPE(cairn_cue_source), cairn_name_of(check->id)),
        .event = event,
        .tests = tests,
        .move = usual_field(event, "move", CAIRN_TYPE(cairn_name)),
        .at = read_place(check, event),
        .direction =
            direction.type != NULL ? direction : usual_field(event, "velocity", CAIRN_TYPE(cairn_vec2)),
        .next = next,
    };
    if (source->moves.count > 0 && rule->move.type == NULL) {
        cairn_check_error(check, &source->moves, "the event '%s' has no move", event->name);
    }
    for (uint32_t i = 0; i < source->where.count; i++) {
        rule->test_count += read_tests(check, event, &source->where.items[i], &tests[rule->test_count]);
    }
    for (uint32_t i = 0; i < source->presets.count; i++) {
        add_family(check, cairn_registry_spell(check->registry, source->presets.items[i]),
                   cairn_check_place(check, &source->presets.items[i]), &rule->presets);
    }
    return rule->source != NULL ? rule : next;
}

static void blame_event(const cairn_check* check)
{
    const cairn_cue_source* source = check->value;
    cairn_suggestion suggestion = {.typed = cairn_registry_spell(check->registry, source->event)};
    const cairn_event_def* event = NULL;
    for (uint32_t i = 0; (event = cairn_registry_event_at(check->registry, i)) != NULL; i++) {
        cairn_suggestion_offer(&suggestion, event->name);
    }
    cairn_check_error(check, &source->event, "unknown event %s%s", cairn_quote(suggestion.typed).text,
                      cairn_hint_for(&suggestion).text);
}

static cairn_status derive_rules(const cairn_check* check)
{
    const cairn_cue_source* source = check->value;
    const cairn_event_def* event = cairn_registry_find_event(check->registry, source->event);
    cairn_cue_rule* first = NULL;
    if (event != NULL) {
        first = make_rule(check, event, NULL);
    } else if (!cairn_name_is_empty(source->event)) {
        blame_event(check);
    } else if (source->moves.count > 0) {
        // Animation cancels each of these unless it begins the move.
        first = make_rule(check, CAIRN_EVENT_DEF(cairn_attack_event), first);
        first = make_rule(check, CAIRN_EVENT_DEF(cairn_dodge_event), first);
        first = make_rule(check, CAIRN_EVENT_DEF(cairn_perform_event), first);
    } else {
        cairn_check_error(check, NULL, "a cue needs an 'event', or 'moves'");
    }
    if (first == NULL) {
        return CAIRN_OK;
    }
    return cairn_registry_define(cairn_content_registry(check->content), &listed_rules_type, check->id,
                                 &(listed_rules){first}, NULL);
}

cairn_status cairn_cues_add_content(cairn_content* content, cairn_report* report)
{
    static const cairn_kind_def cues = {.key = "cues",
                                        .noun = "cue",
                                        .help =
                                            "What the player hears, sees and feels when an event happens.",
                                        .type = CAIRN_TYPE(cairn_cue_source),
                                        .derive = derive_rules};
    const cairn_status status = cairn_sounds_add_content(content, report);
    return status == CAIRN_OK ? cairn_content_add_kind(content, &cues, report) : status;
}
