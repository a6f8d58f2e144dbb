#include "stage.h"

#include <cairn/content.h>
#include <cairn/systems.h>

#include <stdlib.h>

void bench_stage_open(bench_stage* stage, uint32_t entity_count)
{
    *stage = (bench_stage){.registry = cairn_registry_create(NULL),
                           .entities = bench_allocate(entity_count, sizeof(cairn_entity)),
                           .entity_count = entity_count};
    if (stage->registry == NULL) {
        bench_fail("out of memory");
    }
}

cairn_name bench_stage_add_preset(bench_stage* stage, const char* name,
                                  const cairn_system_def* const* systems, uint32_t count)
{
    cairn_preset_system* entries = bench_allocate(count, sizeof *entries);
    for (uint32_t i = 0; i < count; i++) {
        entries[i].system = systems[i];
    }
    cairn_report report = {0};
    const cairn_preset preset = {name, entries, count};
    const cairn_status status = cairn_registry_add_preset(stage->registry, &preset, &report);
    free(entries);
    if (status != CAIRN_OK) {
        bench_fail(report.count > 0 ? report.messages[0].text : cairn_status_text(status));
    }
    cairn_report_free(&report);
    return cairn_name_of(name);
}

void bench_stage_load(bench_stage* stage, const cairn_system_def* system, const char* yaml)
{
    cairn_report report = {0};
    cairn_content* content = cairn_content_create(&(cairn_content_def){.registry = stage->registry});
    if (content == NULL || cairn_systems_add_content(content, &report) != CAIRN_OK ||
        (system != NULL && cairn_registry_add_system(stage->registry, system, &report) != CAIRN_OK) ||
        cairn_content_load_text(content, yaml, &report) != CAIRN_OK) {
        bench_fail(report.count > 0 ? report.messages[0].text : "out of memory");
    }
    cairn_report_free(&report);
    cairn_content_destroy(content);
}

void bench_stage_make_world(bench_stage* stage, const cairn_world_def* def)
{
    const cairn_world_def defaults = cairn_world_defaults(stage->registry);
    stage->world = cairn_world_create(def != NULL ? def : &defaults);
    if (stage->world == NULL) {
        bench_fail("a world could not be made");
    }
}

static void check_faults(const bench_stage* stage)
{
    uint32_t count = 0;
    const cairn_fault* faults = cairn_world_faults(stage->world, &count);
    if (count > 0) {
        bench_fail(faults[0].text);
    }
}

void* bench_stage_state(const bench_stage* stage, uint32_t index, const cairn_system_def* system)
{
    void* state = cairn_world_state(stage->world, stage->entities[index], cairn_name_of(system->name));
    if (state == NULL) {
        check_faults(stage);
        bench_fail("an entity lacks a system that it was given");
    }
    return state;
}

uint32_t bench_stage_count_events(const bench_stage* stage, const cairn_event_def* event)
{
    uint32_t count = 0;
    for (cairn_event_cursor cursor = {0}; cairn_world_next_event(stage->world, event, &cursor);) {
        count++;
    }
    return count;
}

void bench_stage_close(bench_stage* stage)
{
    check_faults(stage);
    cairn_world_destroy(stage->world);
    cairn_registry_destroy(stage->registry);
    free(stage->entities);
}

void bench_stage_step(void* state)
{
    const bench_stage* stage = state;
    cairn_world_step(stage->world);
}

void bench_stage_stop(void* state)
{
    bench_stage_close(state);
    free(state);
}
