// Lists and maps: their rows, and adding, removing, moving and renaming them.
#include "editor/view/form_row.h"

#include "base/value.h"

#include <stdlib.h>

enum {
    MOST_LAID_OUT_UNSEEN = 16, // Rows of a longer list are skipped while they are out of view.
};

typedef struct entry {
    const char* key;
    const void* value;
    uint32_t index;
} entry;

// What was asked of a list in memory. It is done after the walk, which points into that list.
typedef struct request {
    bool is_made;
    cairn_form_edit edit;
    uint32_t index;
} request;

static const cairn_type* key_type(const cairn_row* map)
{
    return map->type->item->fields[0].type;
}

static const cairn_type* part_type(const cairn_row* row)
{
    return row->type->form == CAIRN_FORM_MAP ? row->type->item->fields[1].type : row->type->item;
}

static bool is_entry(const cairn_pair* pair)
{
    return !cairn_node_is(pair->key, "without") && pair->repeats == NULL;
}

uint32_t cairn_row_count(const cairn_row* row)
{
    if (row->value != NULL) {
        return cairn_list_read(row->value).count;
    }
    return row->written != NULL && row->written->form != CAIRN_NODE_SCALAR ? row->written->count : 0;
}

// Values in memory.

static void begin_part(const cairn_row* row, void* part)
{
    const cairn_type* type = part_type(row);
    if (cairn_type_unfolds(type)) {
        cairn_value_reset(type, part);
    } else {
        const cairn_scalar fresh = cairn_fresh_scalar(type, row->field);
        memcpy(part, &fresh, type->size < sizeof fresh ? type->size : sizeof fresh);
    }
}

// The value of a new entry, or null.
static void* insert_entry(cairn_sheet* sheet, const cairn_row* map, const char* key)
{
    cairn_scalar bits = {0};
    const cairn_type* type = map->type->item;
    void* added = cairn_store_text(sheet, key_type(map), &bits, key)
                      ? cairn_map_insert(sheet->live->allocator, (void*)map->value, type->size, bits.bits)
                      : NULL;
    return added != NULL ? cairn_field_in(&type->fields[1], added) : NULL;
}

static void swap_bytes(uint8_t* a, uint8_t* b, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        const uint8_t held = a[i];
        a[i] = b[i];
        b[i] = held;
    }
}

static void grant(cairn_sheet* sheet, const cairn_row* row, const request* asked)
{
    const cairn_type* type = row->type->item;
    void* item = cairn_list_item(cairn_list_read(row->value), type->size, asked->index);
    sheet->has_changed = true;
    if (asked->edit.verb == CAIRN_VERB_MOVE) {
        const uint32_t other = asked->edit.to > asked->index ? asked->index + 1 : asked->index - 1;
        swap_bytes(item, cairn_list_item(cairn_list_read(row->value), type->size, other), type->size);
        return;
    }
    if (asked->edit.verb == CAIRN_VERB_RENAME) {
        uint64_t old_key = 0;
        memcpy(&old_key, item, sizeof old_key);
        void* renamed = insert_entry(sheet, row, asked->edit.text);
        if (renamed == NULL) {
            return;
        }
        item = cairn_map_find(row->value, type->size, old_key);
        swap_bytes(renamed, cairn_field_in(&type->fields[1], item), part_type(row)->size);
    }
    const size_t offset = (size_t)((uint8_t*)item - (uint8_t*)cairn_list_read(row->value).items);
    cairn_value_free(sheet->live->allocator, type, item);
    cairn_list_remove((void*)row->value, type->size, (uint32_t)(offset / type->size));
}

static void ask(cairn_sheet* sheet, const cairn_row* row, const char* verb, request* asked, request wanted)
{
    wanted.is_made = sheet->live != NULL;
    wanted.edit.spot = row->spot;
    wanted.edit.title = cairn_step_title(sheet, verb, row);
    cairn_sheet_ask(sheet, wanted.edit);
    *asked = wanted;
}

// Keys.

typedef struct key_rule {
    cairn_sheet* sheet;
    const cairn_row* map;
} key_rule;

static const char* refuse_key(const void* context, const char* key)
{
    const key_rule* rule = context;
    const cairn_row* map = rule->map;
    cairn_scalar bits = {.bits = cairn_name_of(key).hash};
    if (key_type(map)->form != CAIRN_FORM_NAME && !cairn_store_text(rule->sheet, key_type(map), &bits, key)) {
        return "A key here is a whole number.";
    }
    if (strcmp(key, "without") == 0) {
        return "That word drops entries, so it cannot name one.";
    }
    const bool is_taken = map->value != NULL
                              ? cairn_map_find(map->value, map->type->item->size, bits.bits) != NULL
                              : map->written != NULL && cairn_node_find(map->written, key) != NULL;
    return is_taken ? "There is an entry of that name already." : NULL;
}

// A map's `refers_to` is about its values if they are names, and otherwise about its keys.
static const char* ask_for_key(cairn_sheet* sheet, const cairn_row* map, const char* initial)
{
    if (!cairn_gui_begin_popup(sheet->gui, "key")) {
        return NULL;
    }
    const key_rule rule = {sheet, map};
    const char* key = NULL;
    if (!cairn_type_holds_names(part_type(map)) && cairn_sheet_can_pick(sheet, map->field->refers_to)) {
        key = cairn_sheet_pick(sheet, map->field->refers_to);
        const char* refusal = key != NULL ? refuse_key(&rule, key) : NULL;
        if (refusal != NULL) {
            cairn_row_note(sheet, map, refusal);
            key = NULL;
        }
    } else {
        key = cairn_ask_name(sheet->gui, &(cairn_question){.prompt = "The entry's name",
                                                           .initial = initial,
                                                           .verb = initial != NULL ? "Rename" : "Add",
                                                           .refuse = refuse_key,
                                                           .context = &rule});
    }
    cairn_gui_end_popup(sheet->gui);
    return key;
}

// Adding.

static void add_entry(cairn_sheet* sheet, const cairn_row* map, const char* key)
{
    if (sheet->live != NULL) {
        void* value = insert_entry(sheet, map, key);
        if (value != NULL) {
            begin_part(map, value);
            sheet->has_changed = true;
        }
        return;
    }
    cairn_sheet_ask(sheet, (cairn_form_edit){.spot = CAIRN_KEY(map->spot, key),
                                             .text = cairn_spell_fresh(sheet, part_type(map), map->field),
                                             .title = cairn_step_title(sheet, "Add to", map)});
}

// `name` is null unless the item is a reference.
static void add_item(cairn_sheet* sheet, const cairn_row* list, const char* name)
{
    const cairn_type* type = list->type->item;
    if (sheet->live != NULL) {
        void* item = cairn_list_append(sheet->live->allocator, (void*)list->value, type->size);
        if (item != NULL && (name == NULL || !cairn_store_text(sheet, type, item, name))) {
            begin_part(list, item);
        }
        sheet->has_changed = sheet->has_changed || item != NULL;
        return;
    }
    cairn_text yaml = cairn_sheet_text(sheet);
    if (name != NULL) {
        cairn_spell_text(&yaml, name);
    } else {
        cairn_text_add(&yaml, cairn_spell_fresh(sheet, type, list->field));
    }
    const uint32_t count = cairn_row_count(list);
    const cairn_spot end = {.parent = list->spot, .index = count};
    cairn_form_edit edit = {CAIRN_VERB_INSERT, &end, cairn_text_string(&yaml), 0,
                            cairn_step_title(sheet, "Add to", list)};
    if (count == 0) {
        edit = (cairn_form_edit){CAIRN_VERB_SET, list->spot, cairn_sheet_format(sheet, "[%s]", edit.text), 0,
                                 edit.title};
    }
    cairn_sheet_ask(sheet, edit);
}

static void open_part(const cairn_sheet* sheet, const char* key, uint32_t index)
{
    if (key != NULL) {
        cairn_gui_push_id(sheet->gui, key);
    } else {
        cairn_gui_push_number(sheet->gui, index);
    }
    cairn_gui_remember(sheet->gui, "open", true);
    cairn_gui_pop_id(sheet->gui);
}

bool cairn_show_adder(cairn_sheet* sheet, cairn_row* row)
{
    const bool is_map = row->type->form == CAIRN_FORM_MAP;
    if ((is_map ? key_type(row) : row->type->item)->form == CAIRN_FORM_ENTITY) {
        return false;
    }
    const char* kind = row->field->refers_to;
    const bool picks =
        !is_map && row->type->item->form == CAIRN_FORM_NAME && cairn_sheet_can_pick(sheet, kind);
    const bool is_clicked =
        cairn_row_button(sheet, row, CAIRN_GLYPH_ADD, "Add to", is_map ? "Add an entry" : "Add an item");
    const char* name = picks ? cairn_gui_accept(sheet->gui, kind) : NULL;
    if (is_clicked && (is_map || picks)) {
        cairn_gui_open_popup(sheet->gui, "key");
    }
    if (is_map) {
        name = ask_for_key(sheet, row, NULL);
    } else if (picks && cairn_gui_begin_popup(sheet->gui, "key")) {
        name = cairn_sheet_pick(sheet, kind);
        cairn_gui_end_popup(sheet->gui);
    }
    if (name == NULL && (is_map || picks || !is_clicked)) {
        return false;
    }
    open_part(sheet, is_map ? name : NULL, cairn_row_count(row));
    if (is_map) {
        add_entry(sheet, row, name);
    } else {
        add_item(sheet, row, name);
    }
    return true;
}

// Rows.

// Leaves a gap for the row whose id is pushed, if it is one line and out of view.
static bool skips(cairn_sheet* sheet, const cairn_row* owner, uint32_t count)
{
    const bool is_seen = sheet->top + 2 * sheet->pitch > sheet->view.top &&
                         sheet->top < sheet->view.top + sheet->view.height + sheet->pitch;
    if (is_seen || count <= MOST_LAID_OUT_UNSEEN || sheet->sought.file != NULL ||
        (cairn_type_unfolds(part_type(owner)) && cairn_gui_recall(sheet->gui, "open", false))) {
        return false;
    }
    sheet->top += sheet->pitch;
    return true;
}

static void show_item_buttons(cairn_sheet* sheet, cairn_row* row, request* asked)
{
    const uint32_t index = row->spot->index;
    const bool is_last = index + 1 == cairn_row_count(row->owner);
    if (cairn_row_button(sheet, row, CAIRN_GLYPH_REMOVE, "Remove", "Remove this item")) {
        ask(sheet, row, "Remove", asked, (request){.edit = {.verb = CAIRN_VERB_REMOVE}, .index = index});
    }
    if (cairn_row_button(sheet, row, CAIRN_GLYPH_DOWN, is_last ? NULL : "Lower", "Move it down")) {
        ask(sheet, row, "Move", asked,
            (request){.edit = {.verb = CAIRN_VERB_MOVE, .to = index + 2}, .index = index});
    }
    if (cairn_row_button(sheet, row, CAIRN_GLYPH_UP, index == 0 ? NULL : "Raise", "Move it up")) {
        ask(sheet, row, "Move", asked,
            (request){.edit = {.verb = CAIRN_VERB_MOVE, .to = index - 1}, .index = index});
    }
}

void cairn_show_items(cairn_sheet* sheet, const cairn_row* list)
{
    const uint32_t count = cairn_row_count(list);
    const cairn_type* type = list->type->item;
    request asked = {0};
    for (uint32_t i = 0; i < count; i++) {
        cairn_gui_push_number(sheet->gui, i);
        if (!skips(sheet, list, count)) {
            cairn_row row = {.role = CAIRN_ROW_ITEM,
                             .owner = list,
                             .spot = CAIRN_ITEM(list->spot, i),
                             .name = cairn_sheet_format(sheet, "%s %u", list->name, i + 1),
                             .field = list->field,
                             .type = type,
                             .value = list->value != NULL
                                          ? cairn_list_item(cairn_list_read(list->value), type->size, i)
                                          : NULL,
                             .depth = list->depth + 1};
            cairn_row_begin(sheet, &row);
            if (!sheet->is_read_only) {
                show_item_buttons(sheet, &row, &asked);
            }
            cairn_row_show(sheet, &row);
        }
        cairn_gui_pop_id(sheet->gui);
    }
    if (asked.is_made) {
        grant(sheet, list, &asked);
    }
}

static int compare_entries(const void* a, const void* b)
{
    return cairn_compare_naturally(((const entry*)a)->key, ((const entry*)b)->key);
}

// A map keeps no order that means anything to people, so its entries are shown by name.
static uint32_t list_entries(cairn_sheet* sheet, const cairn_row* map, entry* entries)
{
    const cairn_type* type = map->type->item;
    uint32_t count = 0;
    for (uint32_t i = 0; i < cairn_row_count(map); i++) {
        if (map->value != NULL) {
            const void* item = cairn_list_item(cairn_list_read(map->value), type->size, i);
            entries[count++] = (entry){cairn_scalar_text(sheet, key_type(map), item),
                                       cairn_field_in(&type->fields[1], item), i};
        } else if (is_entry(&map->written->pairs[i])) {
            entries[count++] = (entry){map->written->pairs[i].key->text, NULL, i};
        }
    }
    qsort(entries, count, sizeof *entries, compare_entries);
    return count;
}

static void show_entry_buttons(cairn_sheet* sheet, cairn_row* row, uint32_t index, request* asked)
{
    if (cairn_row_button(sheet, row, CAIRN_GLYPH_REMOVE, "Remove", "Remove this entry")) {
        ask(sheet, row, "Remove", asked, (request){.edit = {.verb = CAIRN_VERB_REMOVE}, .index = index});
    }
    if (key_type(row->owner)->form != CAIRN_FORM_ENTITY &&
        cairn_row_button(sheet, row, CAIRN_GLYPH_RENAME, "Rename", "Rename this entry")) {
        cairn_gui_open_popup(sheet->gui, "key");
    }
    const char* key = ask_for_key(sheet, row->owner, row->name);
    if (key != NULL) {
        ask(sheet, row, "Rename", asked,
            (request){.edit = {.verb = CAIRN_VERB_RENAME, .text = key}, .index = index});
    }
}

void cairn_show_entries(cairn_sheet* sheet, const cairn_row* map)
{
    entry* entries =
        cairn_arena_allocate(&sheet->arena, ((size_t)cairn_row_count(map) + 1) * sizeof *entries);
    const uint32_t count = entries != NULL ? list_entries(sheet, map, entries) : 0;
    request asked = {0};
    for (uint32_t i = 0; i < count; i++) {
        cairn_gui_push_id(sheet->gui, entries[i].key);
        if (!skips(sheet, map, count)) {
            cairn_row row = {.role = CAIRN_ROW_ENTRY,
                             .owner = map,
                             .spot = CAIRN_KEY(map->spot, entries[i].key),
                             .name = entries[i].key,
                             .field = map->field,
                             .type = part_type(map),
                             .value = entries[i].value,
                             .depth = map->depth + 1};
            cairn_row_begin(sheet, &row);
            cairn_show_origin(sheet, &row);
            if (!sheet->is_read_only) {
                show_entry_buttons(sheet, &row, entries[i].index, &asked);
            }
            cairn_row_show(sheet, &row);
        }
        cairn_gui_pop_id(sheet->gui);
    }
    if (asked.is_made) {
        grant(sheet, map, &asked);
    }
}
