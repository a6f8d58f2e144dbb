#include "rig.h"

#include <stdio.h>

static char diary[4096];

rig rig_prepare(const cairn_system_def* const* systems)
{
    rig bench = {.registry = cairn_registry_create(NULL)};
    for (; *systems != NULL; systems++) {
        assert_int_equal(cairn_registry_add_system(bench.registry, *systems, NULL), CAIRN_OK);
    }
    bench.def = cairn_world_defaults(bench.registry);
    diary[0] = '\0';
    return bench;
}

void rig_start(rig* bench)
{
    bench->world = cairn_world_create(&bench->def);
    assert_non_null(bench->world);
    bench->host = cairn_host(bench->world);
}

rig rig_create(const cairn_system_def* const* systems)
{
    rig bench = rig_prepare(systems);
    rig_start(&bench);
    return bench;
}

void rig_destroy(rig* bench)
{
    uint32_t count = 0;
    const cairn_fault* faults = cairn_world_faults(bench->world, &count);
    assert_string_equal(count > 0 ? faults[0].text : "", "");
    cairn_world_destroy(bench->world);
    cairn_registry_destroy(bench->registry);
}

void rig_add_preset(const rig* bench, const char* name, const cairn_system_def* system, const void* settings)
{
    const cairn_preset preset = {name, &(cairn_preset_system){system, settings}, 1};
    assert_int_equal(cairn_registry_add_preset(bench->registry, &preset, NULL), CAIRN_OK);
}

cairn_entity rig_spawn(const rig* bench, const char* systems)
{
    const cairn_entity entity = cairn_spawn(bench->host, (cairn_name){0});
    while (*systems != '\0') {
        const size_t length = strcspn(systems, " ");
        cairn_add_system(bench->host, entity, cairn_name_of_bytes(systems, length), (cairn_name){0});
        systems += length + (systems[length] == ' ');
    }
    cairn_world_commit(bench->world);
    return entity;
}

void rig_attach(const rig* bench, cairn_entity item, cairn_entity holder, const char* slot)
{
    cairn_attach(bench->host, item, holder, cairn_name_of(slot));
    cairn_world_commit(bench->world);
}

void rig_step(const rig* bench, int frames)
{
    for (int i = 0; i < frames; i++) {
        cairn_world_step(bench->world);
    }
}

void* rig_state(const rig* bench, cairn_entity entity, const char* system)
{
    void* state = cairn_world_state(bench->world, entity, cairn_name_of(system));
    assert_non_null(state);
    return state;
}

void assert_fault(const rig* bench, cairn_fault_code code, const char* text)
{
    uint32_t count = 0;
    const cairn_fault* faults = cairn_world_faults(bench->world, &count);
    assert_contains(count > 0 ? faults[0].text : NULL, text);
    assert_int_equal(count, 1);
    assert_int_equal(faults[0].code, code);
    cairn_world_clear_faults(bench->world);
}

void note(const cairn_self* self, const char* word)
{
    const size_t length = strlen(diary);
    snprintf(diary + length, sizeof diary - length, "%s@%u ", word, cairn_entity_of(self).index);
}

const char* take_notes(void)
{
    static char taken[sizeof diary];
    memcpy(taken, diary, sizeof taken);
    diary[0] = '\0';
    return taken;
}
