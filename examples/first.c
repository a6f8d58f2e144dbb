// The least that Cairn can do: one system, on one entity, for three frames. Link it with cairn::core.
#include <cairn/core.h>

#include <stdio.h>

CAIRN_TICK(ring)
{
    puts("dong");
}

static const cairn_system_def chime = {.name = "chime", .order = 100, .tick = ring};
static const cairn_preset_system bell_systems[] = {{.system = &chime}};
static const cairn_preset bell = {.name = "bell", .systems = bell_systems, .system_count = 1};

int main(void)
{
    cairn_registry* registry = cairn_registry_create(NULL);
    const cairn_world_def def = cairn_world_defaults(registry);
    const bool is_ready = registry != NULL && cairn_registry_add_preset(registry, &bell, NULL) == CAIRN_OK;
    cairn_world* world = is_ready ? cairn_world_create(&def) : NULL;
    if (world != NULL) {
        cairn_spawn(cairn_host(world), cairn_name_of("bell"));
        while (cairn_world_frame(world) < 3) {
            cairn_world_step(world);
        }
    }
    cairn_world_destroy(world);
    cairn_registry_destroy(registry);
    return is_ready ? 0 : 1;
}
