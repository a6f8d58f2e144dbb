// An ask is an event that is answered at once. A slot passes it on to what it holds, so a mule weighs as much
// as all that it carries, at any depth. Link it with cairn::core.
#include <cairn/core.h>

#include <stdio.h>

CAIRN_STRUCT(weigh, (float, total, "The weight so far.", .unit = "kg"));
CAIRN_EVENT(weigh, "weigh", "How heavy is it?", .askable = true);

CAIRN_STRUCT(mass_settings, (float, weight, "Its own.", .unit = "kg"));

CAIRN_ON(weigh, add_weight)
{
    const mass_settings* settings = self->settings;
    event->total += settings->weight;
}

static const cairn_system_def mass = {
    .name = "mass",
    .order = 200,
    .settings = CAIRN_TYPE(mass_settings),
    .own = CAIRN_HANDLERS(&add_weight),     // When it is asked.
    .carried = CAIRN_HANDLERS(&add_weight), // When its holder is.
};

static const cairn_system_def carrier = {
    .name = "carrier",
    .order = 100,
    .slots = CAIRN_SLOTS({.name = "load", .capacity = 4, .relays = CAIRN_EVENTS(CAIRN_EVENT_DEF(weigh))}),
};

static bool add_thing(cairn_registry* registry, const char* name, float weight)
{
    const cairn_preset_system systems[] = {{.system = &mass, .settings = &(mass_settings){.weight = weight}},
                                           {.system = &carrier}};
    const cairn_preset preset = {.name = name, .systems = systems, .system_count = 2};
    return cairn_registry_add_preset(registry, &preset, NULL) == CAIRN_OK;
}

static double weight_of(cairn_self* host, cairn_entity entity)
{
    weigh answer = {0};
    CAIRN_ASK(host, entity, weigh, &answer);
    return (double)answer.total;
}

static void load_up(cairn_world* world)
{
    cairn_self* host = cairn_host(world);
    const cairn_entity mule = cairn_spawn(host, cairn_name_of("mule"));
    const cairn_entity sack = cairn_spawn(host, cairn_name_of("sack"));
    cairn_attach(host, cairn_spawn(host, cairn_name_of("anvil")), sack, cairn_name_of("load"));
    cairn_attach(host, sack, mule, cairn_name_of("load"));
    cairn_world_step(world);
    printf("laden: %g kg\n", weight_of(host, mule));

    cairn_detach(host, sack, mule);
    cairn_world_step(world);
    printf("unladen: %g kg, and the sack %g kg\n", weight_of(host, mule), weight_of(host, sack));
}

int main(void)
{
    cairn_registry* registry = cairn_registry_create(NULL);
    const cairn_world_def def = cairn_world_defaults(registry);
    const bool is_ready = registry != NULL && add_thing(registry, "mule", 400) &&
                          add_thing(registry, "sack", 1) && add_thing(registry, "anvil", 50);
    cairn_world* world = is_ready ? cairn_world_create(&def) : NULL;
    const bool started = world != NULL;
    if (started) {
        load_up(world);
    }
    cairn_world_destroy(world);
    cairn_registry_destroy(registry);
    return started ? 0 : 1;
}
