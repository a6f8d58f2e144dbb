// An event passes through an entity's systems in their order. Each may change it, or cancel it. Link it with
// cairn::core.
#include <cairn/core.h>

#include <stdio.h>

CAIRN_STRUCT(damage, (float, amount, "Hit points to take."));
CAIRN_EVENT(damage, "damage", "Something is being hurt.");

CAIRN_ON(damage, halve_hit)
{
    event->amount /= 2;
}

static const cairn_system_def hide = {.name = "hide", .order = 100, .own = CAIRN_HANDLERS(&halve_hit)};

CAIRN_STRUCT(grit_settings, (float, least, "A hit of less than this does nothing.", .initial = 3));

CAIRN_ON(damage, shrug_off)
{
    const grit_settings* settings = self->settings;
    if (event->amount < settings->least) {
        printf("grit shrugs off %g\n", (double)event->amount);
        cairn_cancel(self, "it was a scratch");
    }
}

static const cairn_system_def grit = {
    .name = "grit", .order = 200, .settings = CAIRN_TYPE(grit_settings), .own = CAIRN_HANDLERS(&shrug_off)};

CAIRN_STRUCT(health_state, (float, points, "What is left.", .initial = 20));

CAIRN_ON(damage, take_hit)
{
    health_state* state = self->state;
    state->points -= event->amount;
    printf("health takes %g, and has %g left\n", (double)event->amount, (double)state->points);
}

static const cairn_system_def health = {
    .name = "health", .order = 300, .state = CAIRN_TYPE(health_state), .own = CAIRN_HANDLERS(&take_hit)};

// They run by `order`, however they are listed.
static const cairn_preset_system troll_systems[] = {
    {.system = &health}, {.system = &grit}, {.system = &hide}};
static const cairn_preset troll = {.name = "troll", .systems = troll_systems, .system_count = 3};

static void fight(cairn_world* world)
{
    cairn_self* host = cairn_host(world);
    const cairn_entity victim = cairn_spawn(host, cairn_name_of("troll"));
    CAIRN_SEND(host, victim, damage, .amount = 10);
    cairn_world_step(world);
    CAIRN_SEND(host, victim, damage, .amount = 4);
    cairn_world_step(world);
}

int main(void)
{
    cairn_registry* registry = cairn_registry_create(NULL);
    const cairn_world_def def = cairn_world_defaults(registry);
    const bool is_ready = registry != NULL && cairn_registry_add_preset(registry, &troll, NULL) == CAIRN_OK;
    cairn_world* world = is_ready ? cairn_world_create(&def) : NULL;
    const bool started = world != NULL;
    if (started) {
        fight(world);
    }
    cairn_world_destroy(world);
    cairn_registry_destroy(registry);
    return started ? 0 : 1;
}
