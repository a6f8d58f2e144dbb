// The stage's edits, as the fewest changes to what is written.
#include "base/value.h"
#include "editor/places/stage.h"

static const cairn_vec2 beside = {1, 0.5F}; // Metres from a part to its duplicate.
static const float new_radius = 3;          // Metres that a new scatter, trail or route spreads.
static const uint32_t new_count = 8;

/// Room for an entry of any shelf.
typedef union entry_value {
    cairn_tile_thing thing;
    cairn_furniture furniture;
    cairn_scatter scatter;
    cairn_room_scatter room_scatter;
    cairn_trail trail;
    cairn_clearing clearing;
    cairn_route route;
    cairn_waypoint waypoint;
    cairn_room_door door;
    cairn_vec2 point;
} entry_value;

static cairn_text spell(const cairn_stage* stage, const cairn_type* type, const void* value)
{
    cairn_text yaml = {.allocator = stage->editor->allocator};
    cairn_spell_value(&yaml, type, value, cairn_registry_names(cairn_stage_registry(stage)));
    return yaml;
}

// These free the text.

static bool set(const cairn_stage* stage, const cairn_spot* spot, cairn_text yaml)
{
    const bool is_done =
        !yaml.failed && cairn_workspace_set(stage->editor->workspace, spot, cairn_text_string(&yaml));
    cairn_text_free(&yaml);
    return is_done;
}

static bool insert(const cairn_stage* stage, const cairn_spot* item, cairn_text yaml)
{
    const bool is_done =
        !yaml.failed && cairn_workspace_insert(stage->editor->workspace, item, cairn_text_string(&yaml));
    cairn_text_free(&yaml);
    return is_done;
}

// The draft is copied again even if nothing changed, so that it never shows what is not written.
static void finish(cairn_stage* stage, bool is_done, const char* verb, const char* object)
{
    if (is_done) {
        cairn_workspace_end_step(stage->editor->workspace, cairn_worded("%s %s", verb, object).text);
    } else {
        cairn_workspace_cancel_step(stage->editor->workspace);
    }
    stage->revision = 0;
    stage->editor->is_moving = true;
}

static cairn_words selected_caption(const cairn_stage* stage)
{
    return cairn_part_caption(cairn_stage_registry(stage), cairn_stage_subject(stage), stage->selected);
}

static bool write_member(const cairn_stage* stage, const cairn_spot* spot, const cairn_type* type,
                         const void* value, const char* name)
{
    const cairn_field* field = cairn_type_find_field(type, name);
    return field == NULL
               ? set(stage, spot, spell(stage, type, value))
               : set(stage, CAIRN_KEY(spot, name), spell(stage, field->type, cairn_field_in(field, value)));
}

bool cairn_stage_write_field(cairn_stage* stage, const char* field)
{
    const cairn_staged subject = cairn_stage_subject(stage);
    stage->revision = 0;
    stage->editor->is_moving = true;
    return write_member(stage, CAIRN_SPOT_OF(subject.kind, subject.id), subject.type, subject.value, field);
}

void cairn_stage_write(cairn_stage* stage, const char* field, const char* verb)
{
    const cairn_staged subject = cairn_stage_subject(stage);
    cairn_stage_part part;
    cairn_part_spot found;
    bool is_done = cairn_staged_find(subject, stage->selected, &part) &&
                   cairn_locate_part(stage->editor, subject, stage->selected, &found) &&
                   write_member(stage, found.spot, part.type, part.value, field);
    if (is_done && stage->selected.shelf == CAIRN_SHELF_DOORS) {
        is_done = write_member(stage, found.spot, part.type, part.value, "side");
    }
    finish(stage, is_done, verb, selected_caption(stage).text);
}

bool cairn_stage_may_edit(cairn_stage* stage)
{
    cairn_part_spot found;
    if (cairn_locate_part(stage->editor, cairn_stage_subject(stage), stage->selected, &found)) {
        return true;
    }
    if (found.lock.shelf != CAIRN_SHELF_NONE) {
        cairn_editor_say(
            stage->editor, CAIRN_WARNING,
            cairn_worded("'%s' is inherited. Edit it where it comes from, or override the list here.",
                         selected_caption(stage).text)
                .text);
    }
    return false;
}

void cairn_stage_unlock(cairn_stage* stage)
{
    const cairn_staged subject = cairn_stage_subject(stage);
    cairn_part_spot found;
    cairn_stage_part item;
    if (!cairn_locate_part(stage->editor, subject, stage->selected, &found) &&
        cairn_staged_find(subject, found.lock, &item)) {
        finish(stage, set(stage, found.spot, spell(stage, item.field->type, item.holder)), "Override",
               item.field->name);
    }
}

static cairn_words free_key(const cairn_stage* stage, cairn_shelf shelf, const char* stem)
{
    cairn_words key = cairn_worded("%s", stem);
    cairn_stage_part taken;
    for (uint32_t n = 2; cairn_staged_find(cairn_stage_subject(stage),
                                           (cairn_handle){shelf, cairn_name_of(key.text).hash, 0}, &taken);
         n++) {
        key = cairn_worded("%.200s_%u", stem, n);
    }
    return key;
}

static const cairn_type* entry_type(const cairn_stage* stage, cairn_shelf shelf)
{
    const cairn_type* type =
        cairn_type_find_field(cairn_stage_subject(stage).type, cairn_shelf_of(shelf)->field)->type;
    return type->form == CAIRN_FORM_MAP ? type->item->fields[1].type : type->item;
}

// Adds an entry and selects it. In a map its key starts with `stem`.
static bool add_entry(cairn_stage* stage, cairn_shelf shelf, const char* stem, const entry_value* value)
{
    const cairn_staged subject = cairn_stage_subject(stage);
    const char* field = cairn_shelf_of(shelf)->field;
    const cairn_spot* holder = CAIRN_KEY(CAIRN_SPOT_OF(subject.kind, subject.id), field);
    const cairn_text yaml = spell(stage, entry_type(stage, shelf), value);
    if (cairn_type_find_field(subject.type, field)->type->form == CAIRN_FORM_MAP) {
        const cairn_words key = free_key(stage, shelf, stem);
        cairn_stage_select(stage, (cairn_handle){shelf, cairn_name_of(key.text).hash, 0});
        return set(stage, CAIRN_KEY(holder, key.text), yaml);
    }
    const uint32_t count = cairn_staged_count(subject, shelf);
    cairn_stage_select(stage, (cairn_handle){shelf, count, 0});
    return insert(stage, CAIRN_ITEM(holder, count), yaml);
}

cairn_shelf cairn_shelf_for(const cairn_registry* registry, cairn_name preset)
{
    if (cairn_preset_has(registry, preset, "body")) {
        return CAIRN_SHELF_SCENERY;
    }
    if (cairn_preset_has(registry, preset, "spawner")) {
        return CAIRN_SHELF_SPAWNERS;
    }
    return cairn_preset_has(registry, preset, "sound") ? CAIRN_SHELF_SOUNDS : CAIRN_SHELF_SCENERY;
}

void cairn_stage_place(cairn_stage* stage, cairn_name preset, cairn_vec2 at)
{
    const cairn_registry* registry = cairn_stage_registry(stage);
    if (cairn_registry_find_preset(registry, preset) == NULL) {
        cairn_editor_say(stage->editor, CAIRN_WARNING,
                         "That preset is abstract, has errors or is gone, so it cannot be placed.");
        return;
    }
    const char* name = cairn_registry_spell(registry, preset);
    const cairn_shelf shelf =
        stage->form == CAIRN_STAGE_ROOM ? CAIRN_SHELF_FURNITURE : cairn_shelf_for(registry, preset);
    entry_value value;
    cairn_value_reset(entry_type(stage, shelf), &value);
    if (shelf == CAIRN_SHELF_FURNITURE) {
        value.furniture.preset = preset;
        value.furniture.at = at;
    } else {
        value.thing.preset = preset;
        value.thing.at = at;
    }
    finish(stage, add_entry(stage, shelf, name, &value), "Place", name);
}

// A route begins by the selected thing, which is given it, if that can walk one.
static void add_route(cairn_stage* stage, cairn_vec2 at)
{
    const cairn_staged subject = cairn_stage_subject(stage);
    cairn_stage_part walker;
    cairn_part_spot found;
    bool is_done = true;
    if (cairn_staged_find(subject, stage->selected, &walker) && walker.at != NULL &&
        cairn_type_find_field(walker.type, "route") != NULL &&
        cairn_walker_of(cairn_stage_registry(stage), walker.preset, 1).lacks == NULL &&
        cairn_locate_part(stage->editor, subject, stage->selected, &found)) {
        at = cairn_vec2_add(*walker.at, beside);
        is_done = cairn_workspace_set(stage->editor->workspace, CAIRN_KEY(found.spot, "route"),
                                      free_key(stage, CAIRN_SHELF_ROUTES, "route").text);
    }
    const float onward = at.x < (stage->layout.low.x + stage->layout.high.x) / 2 ? new_radius : -new_radius;
    cairn_waypoint waypoints[] = {{.at = cairn_stage_settle(stage, at)},
                                  {.at = cairn_stage_settle(stage, cairn_vec2_make(at.x + onward, at.y))}};
    entry_value value;
    cairn_value_reset(CAIRN_TYPE(cairn_route), &value);
    value.route.waypoints = (cairn_waypoint_list){waypoints, 2, 2};
    finish(stage, is_done && add_entry(stage, CAIRN_SHELF_ROUTES, "route", &value), "Add a", "route");
    stage->selected.point = 2;
    stage->tool = CAIRN_TOOL_POINTS;
}

void cairn_stage_add(cairn_stage* stage, cairn_shelf shelf, cairn_name preset)
{
    const cairn_vec2 at =
        cairn_stage_settle(stage, cairn_vec2_make(roundf(stage->focus.x), roundf(stage->focus.y)));
    if (shelf == CAIRN_SHELF_ROUTES) {
        add_route(stage, at);
        return;
    }
    cairn_vec2 ends[] = {
        at, cairn_stage_settle(stage, cairn_vec2_make(at.x + (at.x > 0 ? -new_radius : new_radius), at.y))};
    entry_value value;
    cairn_value_reset(entry_type(stage, shelf), &value);
    if (shelf == CAIRN_SHELF_SCATTER && stage->form == CAIRN_STAGE_ROOM) {
        value.room_scatter.presets = (cairn_name_list){&preset, 1, 1};
    } else if (shelf == CAIRN_SHELF_SCATTER) {
        value.scatter.presets = (cairn_name_list){&preset, 1, 1};
        value.scatter.count = new_count;
    } else if (shelf == CAIRN_SHELF_TRAILS) {
        value.trail.preset = preset;
        value.trail.through = (cairn_point_list){ends, 2, 2};
    } else if (shelf == CAIRN_SHELF_CLEARINGS) {
        value.clearing.at = at;
    } else if (shelf == CAIRN_SHELF_DOORS) {
        cairn_move_door(stage, &value.door, cairn_vec2_make(stage->layout.high.x / 2, stage->layout.high.y));
    } else {
        value.point = at;
    }
    const char* noun = cairn_shelf_of(shelf)->noun;
    const char* stem =
        cairn_name_is_empty(preset) ? noun : cairn_registry_spell(cairn_stage_registry(stage), preset);
    finish(stage, add_entry(stage, shelf, stem, &value), "Add a", noun);
}

void cairn_stage_add_point(cairn_stage* stage, cairn_vec2 at)
{
    const cairn_staged subject = cairn_stage_subject(stage);
    const char* points = cairn_shelf_of(stage->selected.shelf)->points;
    cairn_stage_part entry;
    if (points == NULL || !cairn_staged_find(subject, cairn_handle_entry(stage->selected), &entry)) {
        return;
    }
    const cairn_field* field = cairn_type_find_field(entry.type, points);
    const uint32_t count = cairn_list_read(cairn_field_in(field, entry.value)).count;
    const uint32_t before = stage->selected.point > 0 ? stage->selected.point : count;
    cairn_part_spot found;
    if (!cairn_locate_part(
            stage->editor, subject,
            (cairn_handle){entry.handle.shelf, entry.handle.entry, before < count ? before : 0}, &found)) {
        stage->selected.point = before;
        cairn_stage_may_edit(stage);
        return;
    }
    const entry_value value = {.waypoint = {.at = at}}; // A trail's point is a waypoint's first field.
    const cairn_text yaml = spell(stage, field->type->item, &value);
    const bool is_done = before < count
                             ? insert(stage, CAIRN_ITEM(found.spot->parent, found.spot->index + 1), yaml)
                             : insert(stage, CAIRN_ITEM(CAIRN_KEY(found.spot, points), count), yaml);
    stage->selected.point = before + 1;
    finish(stage, is_done, "Add a", stage->selected.shelf == CAIRN_SHELF_ROUTES ? "waypoint" : "point");
}

void cairn_stage_duplicate(cairn_stage* stage)
{
    cairn_stage_part part;
    if (!cairn_staged_find(cairn_stage_subject(stage), stage->selected, &part) ||
        part.handle.shelf == CAIRN_SHELF_STAIRS) {
        return;
    }
    if (part.handle.point > 0) {
        cairn_stage_add_point(stage, cairn_stage_settle(stage, cairn_vec2_add(*part.at, beside)));
        return;
    }
    const cairn_words caption = selected_caption(stage);
    cairn_vec2 place;
    if (part.at != NULL && cairn_stage_place_of(stage, &part, &place)) {
        *part.at = cairn_stage_settle(stage, cairn_vec2_add(place, beside));
    }
    entry_value value;
    memcpy(&value, part.value, part.type->size);
    const char* stem = cairn_registry_spell(cairn_stage_registry(stage), (cairn_name){part.handle.entry});
    finish(stage, add_entry(stage, part.handle.shelf, stem, &value), "Duplicate", caption.text);
}

// Whatever was given a route goes without, where it can be told so.
static bool take_route_back(const cairn_stage* stage, cairn_name route)
{
    bool is_done = true;
    for (uint32_t i = 0; i < stage->layout.parts.count && is_done; i++) {
        const cairn_stage_part* part = &stage->layout.parts.items[i];
        const cairn_field* field = cairn_type_find_field(part->type, "route");
        cairn_part_spot found;
        if (field != NULL &&
            cairn_name_equals(*(const cairn_name*)cairn_field_in(field, part->value), route) &&
            cairn_locate_part(stage->editor, cairn_stage_subject(stage), part->handle, &found)) {
            is_done = cairn_workspace_remove(stage->editor->workspace, CAIRN_KEY(found.spot, "route"));
        }
    }
    return is_done;
}

void cairn_stage_delete(cairn_stage* stage)
{
    const cairn_handle handle = stage->selected;
    cairn_part_spot found;
    if (!cairn_stage_may_edit(stage) ||
        !cairn_locate_part(stage->editor, cairn_stage_subject(stage), handle, &found)) {
        return;
    }
    const cairn_words caption = selected_caption(stage);
    const bool is_route = handle.shelf == CAIRN_SHELF_ROUTES && handle.point == 0;
    const bool is_done = (!is_route || take_route_back(stage, (cairn_name){handle.entry})) &&
                         cairn_workspace_remove(stage->editor->workspace, found.spot);
    cairn_stage_select(stage, handle.point > 0 ? (cairn_handle){handle.shelf, handle.entry, handle.point - 1}
                                               : (cairn_handle){0});
    finish(stage, is_done, "Delete", caption.text);
}
