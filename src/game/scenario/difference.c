// Finds what two worlds with different hashes disagree on.
#include "game/scenario/play.h"

#include "base/value.h"

enum {
    MOST_DIFFERENCES = 4,
};

typedef struct contrast {
    const cairn_play* play;
    const cairn_play* plain;
    cairn_text path; // What is being compared.
    cairn_text lines;
    uint32_t count;
} contrast;

static void compare_values(contrast* work, const cairn_type* type, const void* value, const void* plain)
{
    if (work->count >= MOST_DIFFERENCES || cairn_value_equals(type, value, plain)) {
        return;
    }
    if (type->form == CAIRN_FORM_STRUCT && !type->is_vector) {
        const size_t length = work->path.length;
        for (uint32_t i = 0; i < type->field_count; i++) {
            const cairn_field* field = &type->fields[i];
            cairn_text_format(&work->path, ".%s", field->name);
            compare_values(work, field->type, cairn_field_in(field, value), cairn_field_in(field, plain));
            cairn_text_truncate(&work->path, length);
        }
        return;
    }
    cairn_text_format(&work->lines, "%s is ", cairn_text_string(&work->path));
    cairn_play_add_value(work->play, &work->lines, type, value);
    cairn_text_add(&work->lines, ", but in a plain run it is ");
    cairn_play_add_value(work->plain, &work->lines, type, plain);
    cairn_text_add(&work->lines, "\n");
    work->count++;
}

static void name_entity(contrast* work, const cairn_play* play, cairn_entity entity)
{
    cairn_text_truncate(&work->path, 0);
    cairn_play_add_value(play, &work->path, CAIRN_TYPE(cairn_entity), &entity);
}

static void tell_absence(contrast* work, bool is_in_plain)
{
    if (work->count++ < MOST_DIFFERENCES) {
        cairn_text_format(&work->lines, "%s %s\n", cairn_text_string(&work->path),
                          is_in_plain ? "is missing, but a plain run has it"
                                      : "is there, but not in a plain run");
    }
}

static void compare_instances(contrast* work, cairn_entity entity, const cairn_system_def* system)
{
    const cairn_name name = cairn_name_of(system->name);
    const cairn_instance instance = cairn_world_instance(work->play->world, entity, name);
    const cairn_instance plain = cairn_world_instance(work->plain->world, entity, name);
    if (instance.system == NULL && plain.system == NULL) {
        return;
    }
    name_entity(work, work->play, entity);
    cairn_text_format(&work->path, "'s %s", system->name);
    if (instance.system != plain.system) {
        tell_absence(work, plain.system != NULL);
        return;
    }
    if (system->state != NULL) {
        compare_values(work, system->state, instance.state, plain.state);
    }
    const size_t length = work->path.length;
    cairn_text_add(&work->path, " has a count of grants that");
    compare_values(work, CAIRN_TYPE(uint32_t), &instance.grant_count, &plain.grant_count);
    cairn_text_truncate(&work->path, length);
    cairn_text_add(&work->path, " has a count of mutes that");
    compare_values(work, CAIRN_TYPE(uint32_t), &instance.mute_count, &plain.mute_count);
}

static void compare_entity(contrast* work, cairn_entity entity)
{
    const cairn_registry* registry = work->play->plan->registry;
    for (uint32_t i = 0; cairn_registry_system_at(registry, i) != NULL; i++) {
        compare_instances(work, entity, cairn_registry_system_at(registry, i));
    }
    const cairn_entity holder = cairn_world_holder_of(work->play->world, entity);
    const cairn_entity plain = cairn_world_holder_of(work->plain->world, entity);
    name_entity(work, work->play, entity);
    cairn_text_add(&work->path, "'s holder");
    compare_values(work, CAIRN_TYPE(cairn_entity), &holder, &plain);
}

static void walk_entities(contrast* work, const cairn_play* walked, const cairn_play* other)
{
    cairn_entity entity = cairn_world_next_entity(walked->world, (cairn_entity){0});
    for (; !cairn_entity_is_null(entity) && work->count < MOST_DIFFERENCES;
         entity = cairn_world_next_entity(walked->world, entity)) {
        if (!cairn_world_is_alive(other->world, entity)) {
            name_entity(work, walked, entity);
            tell_absence(work, walked == work->plain);
        } else if (walked == work->play) {
            compare_entity(work, entity);
        }
    }
}

void cairn_play_contrast(cairn_play* play, const cairn_play* plain)
{
    const cairn_allocator allocator = play->def.allocator;
    const cairn_registry* registry = play->plan->registry;
    contrast work = {play, plain, .path.allocator = allocator, .lines.allocator = allocator};
    walk_entities(&work, play, plain);
    walk_entities(&work, plain, play);
    for (uint32_t i = 0; cairn_registry_resource_at(registry, i) != NULL; i++) {
        const cairn_resource_def* resource = cairn_registry_resource_at(registry, i);
        if (resource->type != NULL) {
            cairn_text_truncate(&work.path, 0);
            cairn_text_format(&work.path, "the resource %s", resource->name);
            compare_values(&work, resource->type, cairn_resource(cairn_host(play->world), resource),
                           cairn_resource(cairn_host(plain->world), resource));
        }
    }
    if (work.count == 0 && cairn_world_hash(play->world) != cairn_world_hash(plain->world)) {
        cairn_text_add(&work.lines,
                       "every field agrees, so the difference is in the events that are waiting, or "
                       "in the order of instances\n");
    }
    cairn_play_has_memory(play, !work.path.failed);
    cairn_text_free(&work.path);
    cairn_play_note(play, &work.lines);
}
