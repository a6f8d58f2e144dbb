#include "editor/places/parts.h"

#include "base/check.h"
#include "base/value.h"

#include <stdio.h>

static const cairn_shelf_def shelves[CAIRN_SHELF_COUNT] = {
    [CAIRN_SHELF_NONE] = {"", "", "", NULL, {0}},
    [CAIRN_SHELF_SCENERY] = {"scenery", "Scenery", "scenery", NULL, {235, 235, 228, 255}},
    [CAIRN_SHELF_FURNITURE] = {"furniture", "Furniture", "furniture", NULL, {235, 235, 228, 255}},
    [CAIRN_SHELF_SPAWNERS] = {"spawners", "Spawners", "spawner", NULL, {240, 130, 190, 255}},
    [CAIRN_SHELF_SOUNDS] = {"sounds", "Sounds", "sound", NULL, {180, 150, 250, 255}},
    [CAIRN_SHELF_ROUTES] = {"routes", "Routes", "route", "waypoints", {96, 214, 240, 255}},
    [CAIRN_SHELF_SCATTER] = {"scatter", "Scatter", "scatter", NULL, {150, 216, 110, 255}},
    [CAIRN_SHELF_TRAILS] = {"trails", "Trails", "trail", "through", {226, 184, 130, 255}},
    [CAIRN_SHELF_CLEARINGS] = {"keep_clear", "Clearings", "clearing", NULL, {240, 226, 120, 255}},
    [CAIRN_SHELF_DOORS] = {"doors", "Places for doors", "door", NULL, {116, 208, 140, 255}},
    [CAIRN_SHELF_STAIRS] = {"stairs", "Stairs", "stairs", NULL, {170, 190, 220, 255}},
    [CAIRN_SHELF_KEY_SPOTS] = {"key_spots", "Spots for keys", "key spot", NULL, {240, 210, 90, 255}},
    [CAIRN_SHELF_POPULATION_SPOTS] =
        {"population_spots", "Spots for creatures", "creature spot", NULL, {240, 130, 190, 255}},
};

const cairn_shelf_def* cairn_shelf_of(cairn_shelf shelf)
{
    return &shelves[shelf];
}

static void* member(const cairn_stage_part* part, const char* name, const cairn_type* type)
{
    const cairn_field* field = cairn_type_find_field(part->type, name);
    const bool suits = field != NULL && field->type->form == type->form && field->type->size == type->size;
    return suits ? cairn_field_in(field, part->value) : NULL;
}

// Steps into a field, and to one of its entries. False if there is no such one.
static bool enter(cairn_stage_part* part, const char* name, uint64_t entry)
{
    part->field = name != NULL ? cairn_type_find_field(part->type, name) : NULL;
    if (part->field == NULL) {
        return false;
    }
    const cairn_type* type = part->field->type;
    part->holder = cairn_field_in(part->field, part->value);
    if (type->form == CAIRN_FORM_LIST) {
        const cairn_list list = cairn_list_read(part->holder);
        part->type = type->item;
        part->value = entry < list.count ? cairn_list_item(list, type->item->size, (uint32_t)entry) : NULL;
    } else if (type->form == CAIRN_FORM_MAP) {
        const void* pair = cairn_map_find(part->holder, type->item->size, entry);
        part->type = type->item->fields[1].type;
        part->value = pair != NULL ? cairn_field_in(&type->item->fields[1], pair) : NULL;
    } else {
        part->type = type;
        part->value = part->holder;
    }
    return part->value != NULL;
}

bool cairn_staged_find(cairn_staged subject, cairn_handle handle, cairn_stage_part* part)
{
    const cairn_shelf_def* shelf = &shelves[handle.shelf];
    *part = (cairn_stage_part){.handle = handle, .type = subject.type, .value = (void*)subject.value};
    if (subject.value == NULL || !enter(part, shelf->field, handle.entry) ||
        (handle.point > 0 && !enter(part, shelf->points, handle.point - 1))) {
        return false;
    }
    part->at = part->type->is_vector ? part->value : member(part, "at", CAIRN_TYPE(cairn_vec2));
    part->turn = member(part, "turn", CAIRN_TYPE(float));
    part->radius = member(part, "radius", CAIRN_TYPE(float));
    const cairn_name* preset = member(part, "preset", CAIRN_TYPE(cairn_name));
    part->preset = preset != NULL ? *preset : (cairn_name){0};
    return true;
}

uint32_t cairn_staged_count(cairn_staged subject, cairn_shelf shelf)
{
    const cairn_field* field = cairn_type_find_field(subject.type, shelves[shelf].field);
    if (field == NULL || subject.value == NULL) {
        return 0;
    }
    return field->type->item != NULL ? cairn_list_read(cairn_field_in(field, subject.value)).count : 1;
}

static uint64_t entry_at(cairn_staged subject, cairn_shelf shelf, uint32_t index)
{
    const cairn_field* field = cairn_type_find_field(subject.type, shelves[shelf].field);
    if (field->type->form != CAIRN_FORM_MAP) {
        return index;
    }
    const cairn_name* key = cairn_list_item(cairn_list_read(cairn_field_in(field, subject.value)),
                                            field->type->item->size, index);
    return key->hash;
}

bool cairn_staged_list(cairn_allocator allocator, cairn_staged subject, cairn_stage_parts* parts)
{
    parts->count = 0;
    for (cairn_shelf shelf = CAIRN_SHELF_SCENERY; shelf < CAIRN_SHELF_COUNT; shelf++) {
        for (uint32_t i = 0; i < cairn_staged_count(subject, shelf); i++) {
            cairn_stage_part part;
            for (cairn_handle handle = {shelf, entry_at(subject, shelf, i), 0};
                 cairn_staged_find(subject, handle, &part); handle.point++) {
                if (!CAIRN_ARRAY_PUSH(allocator, parts, part)) {
                    return false;
                }
            }
        }
    }
    return true;
}

cairn_words cairn_worded(const char* format, ...)
{
    cairn_words caption;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(caption.text, sizeof caption.text, format, arguments);
    va_end(arguments);
    return caption;
}

static cairn_words name_entry(const cairn_registry* registry, const cairn_stage_part* entry)
{
    const char* preset = cairn_registry_spell(registry, entry->preset);
    if (entry->field->type->form == CAIRN_FORM_MAP) {
        const char* key = cairn_registry_spell(registry, (cairn_name){entry->handle.entry});
        return *preset == '\0' || strcmp(key, preset) == 0 ? cairn_worded("%s", key)
                                                           : cairn_worded("%s: %s", key, preset);
    }
    const cairn_name_list* presets = member(entry, "presets", CAIRN_TYPE(cairn_name_list));
    if (presets != NULL && presets->count > 0) {
        return cairn_worded("scattered %s%s", cairn_registry_spell(registry, presets->items[0]),
                            presets->count > 1 ? " and more" : "");
    }
    return cairn_worded("%s", *preset != '\0' ? preset : shelves[entry->handle.shelf].noun);
}

cairn_words cairn_part_caption(const cairn_registry* registry, cairn_staged subject, cairn_handle handle)
{
    cairn_stage_part entry;
    if (!cairn_staged_find(subject, cairn_handle_entry(handle), &entry)) {
        return (cairn_words){""};
    }
    const cairn_words name = name_entry(registry, &entry);
    return handle.point == 0 ? name : cairn_worded("%s %u", name.text, handle.point);
}

const cairn_origin* cairn_part_origin(const cairn_editor* editor, cairn_staged subject, cairn_handle handle)
{
    const cairn_definition* definition =
        cairn_content_find(cairn_editor_content(editor), subject.kind, subject.id);
    subject.value = definition != NULL ? definition->value : NULL;
    cairn_stage_part part;
    return cairn_staged_find(subject, handle, &part)
               ? cairn_definition_origin(definition, part.type, part.value)
               : NULL;
}

const char* cairn_part_source(const cairn_editor* editor, cairn_staged subject, cairn_handle handle)
{
    const cairn_origin* origin = cairn_part_origin(editor, subject, handle);
    return origin != NULL && strcmp(origin->definition, subject.id) != 0 ? origin->definition : NULL;
}

static void step(cairn_part_spot* found, const char* key, uint32_t index)
{
    CAIRN_ASSERT(found->step_count < CAIRN_PART_SPOT_STEPS);
    found->steps[found->step_count] = (cairn_spot){found->spot, key, index};
    found->spot = &found->steps[found->step_count++];
}

static bool step_to_part(const cairn_editor* editor, cairn_staged subject, cairn_handle handle,
                         cairn_part_spot* found)
{
    cairn_stage_part part;
    if (!cairn_staged_find(subject, handle, &part)) {
        return false;
    }
    step(found, part.field->name, 0);
    if (part.field->type->form == CAIRN_FORM_MAP) {
        step(found, cairn_registry_spell(cairn_editor_registry(editor), (cairn_name){handle.entry}), 0);
    } else if (part.field->type->form == CAIRN_FORM_LIST) {
        if (cairn_part_source(editor, subject, handle) != NULL) {
            found->lock = handle;
            return false;
        }
        step(found, NULL, handle.point > 0 ? handle.point - 1 : (uint32_t)handle.entry);
    }
    return true;
}

bool cairn_locate_part(const cairn_editor* editor, cairn_staged subject, cairn_handle handle,
                       cairn_part_spot* found)
{
    *found = (cairn_part_spot){0};
    step(found, subject.kind, 0);
    step(found, subject.id, 0);
    return step_to_part(editor, subject, cairn_handle_entry(handle), found) &&
           (handle.point == 0 || step_to_part(editor, subject, handle, found));
}
