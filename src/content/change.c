// Reads the values that have parts, and the edits that can stand in place of a value.
#include "content/change.h"

#include "base/value.h"
#include "content/verbatim.h"

enum {
    MOST_FIELDS_LISTED = 16,
};

const cairn_type cairn_no_settings = {.name = "nothing", .form = CAIRN_FORM_STRUCT};
const cairn_type cairn_system_stack = {.name = "systems", .form = CAIRN_FORM_STRUCT};

cairn_change* cairn_push_change(cairn_content* content, cairn_target target, cairn_edit edit,
                                cairn_place place)
{
    cairn_change* change = cairn_content_allocate(content, 1, sizeof *change);
    if (change == NULL || !CAIRN_CONTENT_PUSH(content, &content->steps, (cairn_step){change, 0})) {
        return NULL;
    }
    change->origin = (cairn_origin){.edit = edit,
                                    .place = place,
                                    .definition = content->current->definition.id,
                                    .mod = content->author->package.id};
    change->target = target;
    return change;
}

void cairn_pop_parts(cairn_content* content, cairn_change* whole, uint32_t first)
{
    const uint32_t count = content->steps.count - first;
    cairn_change** parts = cairn_content_allocate(content, count, sizeof(cairn_change*));
    if (whole != NULL && parts != NULL) {
        for (uint32_t i = 0; i < count; i++) {
            parts[i] = content->steps.items[first + i].change;
        }
        whole->parts = parts;
        whole->part_count = count;
    }
    content->steps.count = first;
}

void cairn_watch_removal(cairn_content* content, const cairn_change* removal)
{
    if (removal != NULL) {
        CAIRN_CONTENT_PUSH(content, &content->removals, (cairn_removal){removal, content->current});
    }
}

void cairn_push_drop(cairn_content* content, uint64_t key, cairn_place place)
{
    cairn_watch_removal(content,
                        cairn_push_change(content, (cairn_target){.key = key}, CAIRN_EDIT_REMOVE, place));
}

// Edits.

void cairn_expect_edits(cairn_content* content, const char* name, const cairn_node* mapping,
                        const char* plain, const char* const edits[2])
{
    if (mapping->count == 0) {
        cairn_blame(content, mapping->place, "'%s' takes %s, or '%s' or '%s', not {}", name, plain, edits[0],
                    edits[1]);
    }
    for (uint32_t i = 0; i < mapping->count; i++) {
        const cairn_node* key = mapping->pairs[i].key;
        cairn_expect_new_key(content, &mapping->pairs[i]);
        if (!cairn_node_is(key, edits[0]) && !cairn_node_is(key, edits[1])) {
            cairn_suggestion suggestion = {.typed = key->text};
            cairn_offer(content, &suggestion, edits[0]);
            cairn_offer(content, &suggestion, edits[1]);
            cairn_blame(content, key->place, "unknown key %s: '%s' takes %s, or '%s' or '%s'%s",
                        cairn_quote(key->text).text, name, plain, edits[0], edits[1],
                        cairn_hint_for(&suggestion).text);
        }
    }
}

static cairn_target axis_of(cairn_target vector, uint32_t axis)
{
    return (cairn_target){vector.type->fields[axis].type, vector.field, axis};
}

static void push_arithmetic(cairn_content* content, cairn_target target, cairn_edit edit, double number,
                            cairn_place place)
{
    cairn_change* change = cairn_push_change(content, target, edit, place);
    if (change == NULL) {
        return;
    }
    change->origin.number = number;
    if (target.type->is_vector) {
        const uint32_t first = content->steps.count;
        for (uint32_t i = 0; i < target.type->field_count; i++) {
            push_arithmetic(content, axis_of(target, i), edit, number, place);
        }
        cairn_pop_parts(content, change, first);
    }
}

// The keys of a mapping have no order, so `times` always comes before `plus`.
static void read_relative(cairn_content* content, cairn_target target, const cairn_node* mapping)
{
    static const char* const words[] = {"times", "plus"};
    static const cairn_edit edits[] = {CAIRN_EDIT_TIMES, CAIRN_EDIT_PLUS};
    cairn_expect_edits(content, target.field->name, mapping,
                       target.type->is_vector ? "a list of numbers" : "a number", words);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(words); i++) {
        const cairn_pair* pair = cairn_node_find(mapping, words[i]);
        double number = 0;
        if (pair != NULL && cairn_expect_number(content, words[i], pair->value, &number)) {
            push_arithmetic(content, target, edits[i], number, pair->value->place);
        }
    }
}

// Lists and vectors.

// How many of the commas in a list have digits hard against both sides.
static uint32_t count_tight_commas(const cairn_node* sequence)
{
    uint32_t count = 0;
    for (uint32_t i = 1; i < sequence->count; i++) {
        count += sequence->items[i]->is_after_tight_comma ? 1 : 0;
    }
    return count;
}

static void warn_of_uneven_commas(cairn_content* content, const cairn_node* sequence)
{
    const uint32_t tight = count_tight_commas(sequence);
    if (tight > 0 && tight + 1 < sequence->count) {
        cairn_warn(
            content, sequence->place,
            "this is read as %u numbers; if it has a decimal comma, write 1.5 for 1,5, and if not, put a "
            "space after each comma",
            sequence->count);
    }
}

static void read_items(cairn_content* content, cairn_target list, cairn_edit edit, const cairn_node* items,
                       cairn_place place)
{
    const cairn_target target = {list.type->item, list.field, 0};
    cairn_change* change = cairn_push_change(content, list, edit, place);
    const uint32_t first = content->steps.count;
    // [1, 2] is one vector, where a list of them is wanted.
    const bool is_one_vector = edit != CAIRN_EDIT_SET && target.type->is_vector &&
                               items->form == CAIRN_NODE_SEQUENCE && items->count > 0 &&
                               items->items[0]->form == CAIRN_NODE_SCALAR;
    const uint32_t count = is_one_vector || items->form != CAIRN_NODE_SEQUENCE ? 1 : items->count;
    if (items->form == CAIRN_NODE_SEQUENCE && cairn_type_is_number(target.type)) {
        warn_of_uneven_commas(content, items);
    }
    for (uint32_t i = 0; i < count && !content->halted; i++) {
        const cairn_node* node = is_one_vector ? items : cairn_node_one_of(items, i);
        const uint32_t start = content->steps.count;
        cairn_read_value(content, target, node, node->place);
        cairn_change* item = cairn_merge(content, NULL, start);
        if (item != NULL && CAIRN_CONTENT_PUSH(content, &content->steps, (cairn_step){item, 0}) &&
            edit == CAIRN_EDIT_REMOVE) {
            cairn_watch_removal(content, item);
        }
    }
    cairn_pop_parts(content, change, first);
}

static void read_list(cairn_content* content, cairn_target target, const cairn_node* node, cairn_place place)
{
    static const char* const words[] = {"remove", "append"};
    static const cairn_edit edits[] = {CAIRN_EDIT_REMOVE, CAIRN_EDIT_APPEND};
    if (node->form == CAIRN_NODE_SEQUENCE) {
        read_items(content, target, CAIRN_EDIT_SET, node, place);
    } else if (node->form == CAIRN_NODE_SCALAR) {
        cairn_blame(content, node->place, "'%s' must be a list, not %s; %s", target.field->name,
                    cairn_node_describe(node).text,
                    cairn_node_is_null(node) ? "write [] for an empty one" : "put it in [ ]");
    } else if (cairn_node_find(node, words[0]) == NULL && cairn_node_find(node, words[1]) == NULL &&
               node->count > 1) {
        cairn_blame(content, node->place, "'%s' must be a list, not a mapping; start each item with '- '",
                    target.field->name);
    } else {
        cairn_expect_edits(content, target.field->name, node, "a list", words);
        for (uint32_t i = 0; i < CAIRN_COUNT_OF(words); i++) {
            const cairn_pair* pair = cairn_node_find(node, words[i]);
            if (pair != NULL) {
                read_items(content, target, edits[i], pair->value, pair->key->place);
            }
        }
    }
}

static void read_vector(cairn_content* content, cairn_target target, const cairn_node* node,
                        cairn_place place)
{
    const uint32_t size = target.type->field_count;
    if (node->form != CAIRN_NODE_SEQUENCE) {
        cairn_blame(content, node->place, "'%s' must be a list of %u numbers in [ ], not %s",
                    target.field->name, size, cairn_node_describe(node).text);
        return;
    }
    if (node->count != size) {
        cairn_blame(content, node->place, "'%s' must have %u numbers, not %u%s", target.field->name, size,
                    node->count,
                    node->count > size && count_tight_commas(node) > 0
                        ? "; for a decimal comma such as 1,5 write 1.5"
                        : "");
        return;
    }
    warn_of_uneven_commas(content, node);
    cairn_change* change = cairn_push_change(content, target, CAIRN_EDIT_SET, place);
    const uint32_t first = content->steps.count;
    for (uint32_t i = 0; i < size; i++) {
        cairn_read_scalar(content, axis_of(target, i), node->items[i]);
    }
    cairn_pop_parts(content, change, first);
}

// Structs and maps.

static void blame_field(cairn_content* content, cairn_target owner, const cairn_node* key,
                        const char* const* more_keys, bool may_be_cut_off)
{
    const cairn_type* type = owner.type;
    cairn_suggestion suggestion = {.typed = key->text};
    cairn_text known = {.allocator = content->allocator};
    cairn_text_add(&known, type->field_count > 0 ? "; it has " : "; it has no settings");
    for (uint32_t i = 0; i < type->field_count; i++) {
        cairn_offer(content, &suggestion, type->fields[i].name);
        if (i <= MOST_FIELDS_LISTED) {
            cairn_text_add(&known, i > 0 ? ", " : "");
            cairn_text_add(&known, i < MOST_FIELDS_LISTED ? type->fields[i].name : "...");
        }
    }
    for (; more_keys != NULL && *more_keys != NULL; more_keys++) {
        cairn_offer(content, &suggestion, *more_keys);
    }
    cairn_text_add(&known, may_be_cut_off ? "; " CAIRN_QUOTE_COMMAS : "");
    const cairn_hint hint = cairn_hint_for(&suggestion);
    cairn_content_has_memory(content, !known.failed);
    cairn_blame(content, key->place, "unknown key %s in %s%s", cairn_quote(key->text).text,
                cairn_quote(owner.field->name).text,
                hint.text[0] != '\0' ? hint.text : cairn_text_string(&known));
    cairn_text_free(&known);
}

void cairn_read_field(cairn_content* content, cairn_target owner, const cairn_pair* pair,
                      const char* const* more_keys)
{
    const cairn_type* type = owner.type;
    const cairn_field* field = cairn_type_find_field(type, pair->key->text);
    if (field != NULL) {
        const uint32_t index = (uint32_t)(field - type->fields);
        const cairn_target target =
            type->is_vector ? axis_of(owner, index) : (cairn_target){field->type, field, index};
        cairn_read_value(content, target, pair->value, pair->key->place);
        return;
    }
    if (!cairn_node_is(pair->key, "without")) {
        blame_field(content, owner, pair->key, more_keys, pair->may_be_cut_off);
        return;
    }
    for (uint32_t i = 0; i < cairn_node_one_or_many(pair->value); i++) {
        const cairn_node* name = cairn_node_one_of(pair->value, i);
        if (!cairn_expect_name(content, "without", name)) {
            continue;
        }
        field = cairn_type_find_field(type, name->text);
        if (field != NULL) {
            cairn_push_drop(content, (uint64_t)(field - type->fields), name->place);
        } else {
            blame_field(content, owner, name, NULL, false);
        }
    }
}

// A map's `refers_to` is about its values if they are names, and otherwise about its keys.
static bool read_map_key(cairn_content* content, cairn_target map, const cairn_node* node, uint64_t* key)
{
    const cairn_field* parts = map.type->item->fields;
    const cairn_field field = {.name = map.field->name,
                               .refers_to =
                                   cairn_type_holds_names(parts[1].type) ? NULL : map.field->refers_to};
    const uint32_t first = content->steps.count;
    cairn_read_scalar(content, (cairn_target){parts[0].type, &field, 0}, node);
    if (content->steps.count == first) {
        return false;
    }
    memcpy(key, content->steps.items[--content->steps.count].change->bytes, sizeof *key);
    return true;
}

static void read_map_entry(cairn_content* content, cairn_target map, const cairn_pair* pair)
{
    cairn_target target = {map.type->item->fields[1].type, map.field, 0};
    if (!cairn_node_is(pair->key, "without")) {
        if (read_map_key(content, map, pair->key, &target.key)) {
            cairn_read_value(content, target, pair->value, pair->key->place);
        }
        return;
    }
    for (uint32_t i = 0; i < cairn_node_one_or_many(pair->value); i++) {
        const cairn_node* key = cairn_node_one_of(pair->value, i);
        if (read_map_key(content, map, key, &target.key)) {
            cairn_push_drop(content, target.key, key->place);
        }
    }
}

static void read_pairs(cairn_content* content, cairn_target target, const cairn_node* node, cairn_place place)
{
    const uint32_t count = cairn_expect_pairs(content, node, target.field->name);
    cairn_change* change = cairn_push_change(content, target, CAIRN_EDIT_MERGE, place);
    const uint32_t first = content->steps.count;
    for (uint32_t i = 0; i < count && !content->halted; i++) {
        cairn_expect_new_key(content, &node->pairs[i]);
        if (target.type->form == CAIRN_FORM_MAP) {
            read_map_entry(content, target, &node->pairs[i]);
        } else {
            cairn_read_field(content, target, &node->pairs[i], NULL);
        }
    }
    cairn_pop_parts(content, change, first);
}

void cairn_read_value(cairn_content* content, cairn_target target, const cairn_node* node,
                      cairn_place key_place)
{
    const cairn_type* type = target.type;
    const bool is_mapping = node->form == CAIRN_NODE_MAPPING;
    const bool is_scaled_vector =
        type->is_vector && is_mapping &&
        (cairn_node_find(node, "times") != NULL || cairn_node_find(node, "plus") != NULL);
    if (type == CAIRN_TYPE(cairn_verbatim)) {
        cairn_read_verbatim(content, target, node);
    } else if ((is_mapping && cairn_type_is_number(type)) || is_scaled_vector) {
        read_relative(content, target, node);
    } else if (type->is_vector && !is_mapping) {
        read_vector(content, target, node, key_place);
    } else if (type->form == CAIRN_FORM_LIST) {
        read_list(content, target, node, key_place);
    } else if (type->form == CAIRN_FORM_STRUCT || type->form == CAIRN_FORM_MAP) {
        read_pairs(content, target, node, key_place);
    } else {
        cairn_read_scalar(content, target, node);
    }
}
