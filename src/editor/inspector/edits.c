// Changing the world from the panels. Systems trust their values to be what content allows, so each change is
// held to the same rules first.
#include "editor/inspector/parts.h"

#include "base/range.h"
#include "base/value.h"

#include <stdio.h>

// For a fraction whose field gives no range. Squares and sums of such numbers are still finite.
static const double largest_fraction = 1e6;

void cairn_inspector_begin_edit(cairn_inspector* inspector)
{
    if (inspector->before_edit != NULL) {
        inspector->before_edit(inspector->context);
    }
    inspector->edit_count++;
    inspector->refused_system = NULL;
}

void cairn_inspector_end_edit(cairn_inspector* inspector)
{
    cairn_world_commit(inspector->world);
    cairn_inspector_record(inspector);
}

static bool refuse(cairn_inspector* inspector, cairn_caption reason)
{
    (void)snprintf(inspector->refusal, sizeof inspector->refusal, "%s", reason.text);
    return false;
}

static bool allows_number(cairn_inspector* inspector, const cairn_field* field, const cairn_type* type,
                          const void* value)
{
    const bool is_fraction = type->form == CAIRN_FORM_FLOAT || type->form == CAIRN_FORM_DOUBLE;
    const cairn_range range =
        field->range.bounded ? field->range : (cairn_range){is_fraction, -largest_fraction, largest_fraction};
    return cairn_range_holds(range, type, cairn_value_get_number(type, value)) ||
           refuse(inspector,
                  cairn_caption_of("'%s' must be from %.10g to %.10g.", field->name, range.low, range.high));
}

// What is no kind of content, such as a file, is not judged.
static bool exists(const cairn_inspector* inspector, const char* key, cairn_name name)
{
    const cairn_registry* registry = cairn_world_registry(inspector->world);
    const cairn_kind_def* kind = NULL;
    for (uint32_t i = 0; (kind = cairn_content_kind_at(inspector->content, i)) != NULL; i++) {
        if (strcmp(kind->key, key) == 0) {
            return kind->type != NULL ? cairn_registry_find(registry, kind->type, name) != NULL
                                      : cairn_registry_find_preset(registry, name) != NULL;
        }
    }
    return true;
}

static bool allows_name(cairn_inspector* inspector, const cairn_field* field, cairn_name name)
{
    if (cairn_name_is_empty(name)) {
        return !field->required || refuse(inspector, cairn_caption_of("'%s' cannot be empty.", field->name));
    }
    return field->refers_to == NULL || exists(inspector, field->refers_to, name) ||
           refuse(inspector,
                  cairn_caption_of("'%s' must be one of the %s, and '%s' is not.", field->name,
                                   field->refers_to,
                                   cairn_registry_spell(cairn_world_registry(inspector->world), name)));
}

static bool allows(cairn_inspector* inspector, const cairn_field* field, const cairn_type* type,
                   const void* before, const void* after);

static bool allows_fields(cairn_inspector* inspector, const cairn_field* owner, const cairn_type* type,
                          const void* before, const void* after)
{
    for (uint32_t i = 0; i < type->field_count; i++) {
        const cairn_field* field = &type->fields[i];
        if (!allows(inspector, type->is_vector && owner != NULL ? owner : field, field->type,
                    before != NULL ? cairn_field_in(field, before) : NULL, cairn_field_in(field, after))) {
            return false;
        }
    }
    return true;
}

static bool allows_items(cairn_inspector* inspector, const cairn_field* field, const cairn_type* type,
                         const void* before, const void* after)
{
    const cairn_list old = before != NULL ? cairn_list_read(before) : (cairn_list){0};
    const cairn_list list = cairn_list_read(after);
    const cairn_field* part = type->form == CAIRN_FORM_MAP ? &type->item->fields[1] : NULL;
    for (uint32_t i = 0; i < list.count; i++) {
        const void* item = cairn_list_item(list, type->item->size, i);
        const void* was = i < old.count ? cairn_list_item(old, type->item->size, i) : NULL;
        const bool is_allowed =
            part != NULL ? allows(inspector, field, part->type,
                                  was != NULL ? cairn_field_in(part, was) : NULL, cairn_field_in(part, item))
                         : allows(inspector, field, type->item, was, item);
        if (!is_allowed) {
            return false;
        }
    }
    return true;
}

// Only what differs from `before`, which may be null, is judged.
static bool allows(cairn_inspector* inspector, const cairn_field* field, const cairn_type* type,
                   const void* before, const void* after)
{
    if (before != NULL && cairn_value_equals(type, before, after)) {
        return true;
    }
    switch (type->form) {
    case CAIRN_FORM_STRUCT:
        return allows_fields(inspector, field, type, before, after);
    case CAIRN_FORM_LIST:
    case CAIRN_FORM_MAP:
        return allows_items(inspector, field, type, before, after);
    case CAIRN_FORM_NAME:
        return allows_name(inspector, field, *(const cairn_name*)after);
    default:
        return !cairn_type_is_number(type) || allows_number(inspector, field, type, after);
    }
}

bool cairn_inspector_write(cairn_inspector* inspector, cairn_entity entity, const cairn_system_def* system,
                           bool is_settings, const void* value)
{
    const cairn_name name = cairn_name_of(system->name);
    const cairn_instance now = cairn_world_instance(inspector->world, entity, name);
    bool is_written = allows_fields(inspector, NULL, is_settings ? system->settings : system->state,
                                    is_settings ? now.settings : now.state, value);
    if (is_written) {
        cairn_inspector_begin_edit(inspector);
        is_written = (is_settings ? cairn_world_replace_settings(inspector->world, entity, name, value)
                                  : cairn_world_replace_state(inspector->world, entity, name, value)) ||
                     refuse(inspector, cairn_caption_of("There is no memory for that."));
        cairn_inspector_end_edit(inspector);
    }
    inspector->refused_system = is_written ? NULL : system;
    return is_written;
}
