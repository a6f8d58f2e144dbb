// Reads patterns. The loader reads each scalar, so numbers, names and colors are spelt as in any content.
#include "game/scenario/reader.h"

typedef struct shape {
    const cairn_type* type;
    const cairn_field* field; // The nearest around it, whose name, range and `refers_to` apply.
    bool is_written;
} shape;

// In the order of cairn_pattern_kind, from CAIRN_PATTERN_AT_LEAST.
static const char* const operators[] = {"at_least", "at_most", "above",    "below", "about",
                                        "not",      "count",   "contains", NULL};

static void read_into(cairn_reader* reader, shape wanted, const cairn_node* node, cairn_pattern* pattern);

static shape part_of(shape whole, const cairn_type* type)
{
    return (shape){type, whole.field, whole.is_written};
}

static bool is_collection(const cairn_type* type)
{
    return type->form == CAIRN_FORM_LIST || type->form == CAIRN_FORM_MAP;
}

static bool make_parts(cairn_reader* reader, cairn_pattern* pattern, uint32_t count)
{
    pattern->parts = count > 0 ? cairn_content_allocate(reader->content, count, sizeof *pattern) : NULL;
    pattern->part_count = pattern->parts != NULL ? count : 0;
    return pattern->parts != NULL;
}

static void read_only_part(cairn_reader* reader, shape wanted, const cairn_node* node, cairn_pattern* pattern)
{
    if (make_parts(reader, pattern, 1)) {
        read_into(reader, wanted, node, pattern->parts);
    }
}

static const void* read_whole(cairn_reader* reader, shape wanted, const cairn_node* node)
{
    const cairn_field field = {.name = wanted.field->name,
                               .type = wanted.type,
                               .range = wanted.is_written ? wanted.field->range : (cairn_range){0},
                               .unit = wanted.field->unit,
                               .refers_to = wanted.field->refers_to};
    return cairn_read_node_as_field(reader->content, &field, node);
}

static double read_bound(cairn_reader* reader, const char* name, const cairn_node* node, cairn_range range)
{
    const cairn_field field = {.name = name, .type = CAIRN_TYPE(double), .range = range};
    if (node->form == CAIRN_NODE_MAPPING) {
        cairn_blame(reader->content, node->place, "'%s' must be a number, not a mapping", name);
        return 0;
    }
    const double* number = cairn_read_node_as_field(reader->content, &field, node);
    return number != NULL ? *number : 0;
}

static bool suits(cairn_pattern_kind kind, shape wanted)
{
    switch (kind) {
    case CAIRN_PATTERN_NOT:
        return !wanted.is_written;
    case CAIRN_PATTERN_COUNT:
    case CAIRN_PATTERN_CONTAINS:
        return !wanted.is_written && is_collection(wanted.type);
    default:
        return !wanted.is_written &&
               (cairn_type_is_number(wanted.type) || (kind == CAIRN_PATTERN_ABOUT && wanted.type->is_vector));
    }
}

static void read_operator(cairn_reader* reader, shape wanted, const cairn_node* mapping,
                          const cairn_pair* pair, cairn_pattern* pattern)
{
    const cairn_type* type = wanted.type;
    const cairn_node* within = cairn_value_under(mapping, "within");
    if (pattern->kind == CAIRN_PATTERN_NOT) {
        read_only_part(reader, wanted, pair->value, pattern);
    } else if (pattern->kind == CAIRN_PATTERN_COUNT) {
        const cairn_field count = {.name = "count"};
        read_only_part(reader, (shape){CAIRN_TYPE(uint32_t), &count, false}, pair->value, pattern);
    } else if (pattern->kind == CAIRN_PATTERN_CONTAINS) {
        const cairn_type* item = type->form == CAIRN_FORM_MAP ? type->item->fields[0].type : type->item;
        read_only_part(reader, part_of(wanted, item), pair->value, pattern);
    } else if (pattern->kind != CAIRN_PATTERN_ABOUT) {
        pattern->number = read_bound(reader, pair->key->text, pair->value, (cairn_range){0});
    } else if (within == NULL) {
        cairn_blame(reader->content, pair->key->place, "'about' needs 'within', to say how near");
    } else {
        pattern->value = read_whole(reader, wanted, pair->value);
        pattern->number = read_bound(reader, "within", within, (cairn_range){true, 0, HUGE_VAL});
    }
}

static void blame_key(cairn_reader* reader, shape wanted, const cairn_node* key)
{
    const uint32_t field_count = wanted.type->form == CAIRN_FORM_STRUCT ? wanted.type->field_count : 0;
    const char** keys =
        cairn_content_allocate(reader->content, field_count + CAIRN_COUNT_OF(operators) + 1, sizeof *keys);
    if (keys == NULL) {
        return;
    }
    uint32_t count = 0;
    for (; count < field_count; count++) {
        keys[count] = wanted.type->fields[count].name;
    }
    for (uint32_t i = 0; operators[i] != NULL; i++) {
        if (suits((cairn_pattern_kind)(CAIRN_PATTERN_AT_LEAST + i), wanted)) {
            keys[count++] = operators[i];
        }
    }
    keys[count] = suits(CAIRN_PATTERN_ABOUT, wanted) ? "within" : NULL;
    cairn_reader_blame_key(reader, key, wanted.field->name, keys, &(cairn_suggestion){.typed = key->text});
}

static void read_field(cairn_reader* reader, shape owner, const cairn_field* field, const cairn_node* node,
                       cairn_pattern* pattern)
{
    *pattern = (cairn_pattern){CAIRN_PATTERN_FIELD, owner.type, node, .field = field};
    read_only_part(reader,
                   (shape){field->type, owner.type->is_vector ? owner.field : field, owner.is_written}, node,
                   pattern);
}

// A field comes before an operator of the same name. So does a map's key, if it is in quotation marks.
static void read_pair(cairn_reader* reader, shape wanted, const cairn_node* mapping, const cairn_pair* pair,
                      cairn_pattern* pattern)
{
    const cairn_type* type = wanted.type;
    const bool is_map = type->form == CAIRN_FORM_MAP;
    const cairn_field* field =
        type->form == CAIRN_FORM_STRUCT ? cairn_type_find_field(type, pair->key->text) : NULL;
    const uint32_t index = cairn_index_of_key(operators, pair->key);
    const cairn_pattern_kind kind = (cairn_pattern_kind)(CAIRN_PATTERN_AT_LEAST + index);
    if (field != NULL) {
        read_field(reader, wanted, field, pair->value, pattern);
    } else if (operators[index] != NULL && suits(kind, wanted) && (pair->key->is_plain || !is_map)) {
        *pattern = (cairn_pattern){.kind = kind, .type = type, .node = pair->value};
        read_operator(reader, wanted, mapping, pair, pattern);
    } else if (is_map) {
        *pattern = (cairn_pattern){.kind = CAIRN_PATTERN_ENTRY, .type = type, .node = pair->key};
        if (make_parts(reader, pattern, 2)) {
            const cairn_field key = {.name = wanted.field->name};
            read_into(reader, (shape){type->item->fields[0].type, &key, true}, pair->key, &pattern->parts[0]);
            read_into(reader, part_of(wanted, type->item->fields[1].type), pair->value, &pattern->parts[1]);
        }
    } else if (!cairn_node_is(pair->key, "within") || !suits(CAIRN_PATTERN_ABOUT, wanted)) {
        blame_key(reader, wanted, pair->key);
    } else if (cairn_value_under(mapping, "about") == NULL) {
        cairn_blame(reader->content, pair->key->place, "'within' needs 'about', to say near what");
    }
}

static void read_mapping(cairn_reader* reader, shape wanted, const cairn_node* node, cairn_pattern* pattern)
{
    const char* name = wanted.field->name;
    pattern->kind = CAIRN_PATTERN_ALL;
    if (wanted.type->form == CAIRN_FORM_MAP && node->form == CAIRN_NODE_MAPPING && node->count == 0) {
        pattern->kind = CAIRN_PATTERN_ITEMS;
        return;
    }
    const uint32_t count = wanted.is_written ? cairn_reader_pairs(reader, node, name)
                                             : cairn_reader_some_pairs(reader, node, name);
    make_parts(reader, pattern, count);
    for (uint32_t i = 0; i < pattern->part_count; i++) {
        // `within` is read with `about`, and leaves this part, which matches anything.
        pattern->parts[i] = (cairn_pattern){.kind = CAIRN_PATTERN_ALL, .type = wanted.type, .node = node};
        read_pair(reader, wanted, node, &node->pairs[i], &pattern->parts[i]);
    }
}

static void read_vector(cairn_reader* reader, shape wanted, const cairn_node* node, cairn_pattern* pattern)
{
    const cairn_type* type = wanted.type;
    pattern->kind = CAIRN_PATTERN_ALL;
    if (node->form != CAIRN_NODE_SEQUENCE || node->count != type->field_count) {
        if (read_whole(reader, wanted, node) != NULL) { // Most often the loader has better advice.
            cairn_blame(reader->content, node->place, "'%s' must be a list of %u numbers", wanted.field->name,
                        type->field_count);
        }
        return;
    }
    make_parts(reader, pattern, node->count);
    for (uint32_t i = 0; i < pattern->part_count; i++) {
        read_field(reader, wanted, &type->fields[i], node->items[i], &pattern->parts[i]);
    }
}

static void read_items(cairn_reader* reader, shape wanted, const cairn_node* node, cairn_pattern* pattern)
{
    pattern->kind = CAIRN_PATTERN_ITEMS;
    if (node->form != CAIRN_NODE_SEQUENCE) {
        cairn_blame(reader->content, node->place, "'%s' must be a list in [ ], not %s", wanted.field->name,
                    cairn_node_describe(node).text);
        return;
    }
    make_parts(reader, pattern, node->count);
    for (uint32_t i = 0; i < pattern->part_count; i++) {
        read_into(reader, part_of(wanted, wanted.type->item), node->items[i], &pattern->parts[i]);
    }
}

static void read_into(cairn_reader* reader, shape wanted, const cairn_node* node, cairn_pattern* pattern)
{
    const cairn_type* type = wanted.type;
    const bool is_mapping = node->form == CAIRN_NODE_MAPPING;
    *pattern = (cairn_pattern){.kind = CAIRN_PATTERN_SCALAR, .type = type, .node = node};
    if (type->is_vector && !is_mapping) {
        read_vector(reader, wanted, node, pattern);
    } else if (type->form == CAIRN_FORM_STRUCT || type->form == CAIRN_FORM_MAP ||
               (is_mapping && !wanted.is_written)) {
        read_mapping(reader, wanted, node, pattern);
    } else if (type->form == CAIRN_FORM_LIST) {
        read_items(reader, wanted, node, pattern);
    } else if (type->form == CAIRN_FORM_ENTITY) {
        pattern->kind = CAIRN_PATTERN_ENTITY;
        pattern->label = cairn_node_is(node, "nobody")
                             ? CAIRN_NOBODY
                             : cairn_reader_label(reader, node, CAIRN_KEYS("nobody"));
    } else if (is_mapping) {
        cairn_blame(reader->content, node->place, "'%s' is being set, so it takes a value, not a mapping",
                    wanted.field->name);
    } else {
        pattern->value = read_whole(reader, wanted, node);
    }
}

static cairn_pattern* read_new(cairn_reader* reader, shape wanted, const cairn_node* node)
{
    cairn_pattern* pattern =
        node != NULL ? cairn_content_allocate(reader->content, 1, sizeof *pattern) : NULL;
    if (pattern != NULL) {
        read_into(reader, wanted, node, pattern);
    }
    return pattern;
}

cairn_pattern* cairn_read_pattern(cairn_reader* reader, const cairn_type* type, const char* name,
                                  const cairn_node* node)
{
    return read_new(reader, (shape){type, &(cairn_field){.name = name}, false}, node);
}

cairn_pattern* cairn_read_setting(cairn_reader* reader, const cairn_type* type, const char* name,
                                  const cairn_node* node)
{
    return read_new(reader, (shape){type, &(cairn_field){.name = name}, true}, node);
}
