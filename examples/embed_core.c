// The system stack on its own, with no content files and no graphics. Link it with cairn::core.
//
// A wolf bites a knight in a spiked helmet. Armor, Thorns and Health know nothing of each other.
#include <cairn/core.h>

#include <stdio.h>

CAIRN_STRUCT(damage, (float, amount, "Hit points to take."), (cairn_entity, attacker, "Who dealt it."));
// Raised from order 200 or later, it waits for the next frame, so that it cannot skip Armor.
CAIRN_EVENT(damage, "damage", "Something is being hurt.", .opens = 200, .closes = 400);

CAIRN_STRUCT(armor_settings, (float, soak, "Hit points taken off each hit.", .initial = 2));

CAIRN_ON(damage, soak_hit)
{
    const armor_settings* settings = self->settings;
    event->amount = cairn_max(0, event->amount - settings->soak);
}

static const cairn_system_def armor = {
    .name = "armor",
    .order = 200,
    .settings = CAIRN_TYPE(armor_settings),
    .carried = CAIRN_HANDLERS(&soak_hit), // It protects whoever wears it.
};

CAIRN_ON(damage, prick_attacker)
{
    CAIRN_SEND(self, event->attacker, damage, .amount = event->amount / 2);
}

static const cairn_system_def thorns = {
    .name = "thorns", .order = 300, .carried = CAIRN_HANDLERS(&prick_attacker)};

CAIRN_STRUCT(health_state, (float, points, "What is left.", .initial = 20));

CAIRN_ON(damage, take_hit)
{
    health_state* state = self->state;
    state->points -= event->amount;
}

static const cairn_system_def health = {
    .name = "health", .order = 400, .state = CAIRN_TYPE(health_state), .own = CAIRN_HANDLERS(&take_hit)};

static const cairn_system_def outfit = {
    .name = "outfit",
    .order = 100,
    .slots = CAIRN_SLOTS({.name = "head", .capacity = 1, .relays = CAIRN_EVENTS(CAIRN_EVENT_DEF(damage))}),
};

static bool add_presets(cairn_registry* registry)
{
    const cairn_preset_system creature[] = {{.system = &health}, {.system = &outfit}};
    const cairn_preset_system helmet[] = {{.system = &armor, .settings = &(armor_settings){.soak = 4}},
                                          {.system = &thorns}};
    const cairn_preset presets[] = {{.name = "creature", .systems = creature, .system_count = 2},
                                    {.name = "helmet", .systems = helmet, .system_count = 2}};
    return cairn_registry_add_preset(registry, &presets[0], NULL) == CAIRN_OK &&
           cairn_registry_add_preset(registry, &presets[1], NULL) == CAIRN_OK;
}

static double points_of(const cairn_world* world, cairn_entity entity)
{
    const health_state* state = cairn_world_state(world, entity, cairn_name_of("health"));
    return state != NULL ? (double)state->points : 0;
}

static void fight(cairn_world* world)
{
    cairn_self* host = cairn_host(world);
    const cairn_entity knight = cairn_spawn(host, cairn_name_of("creature"));
    const cairn_entity wolf = cairn_spawn(host, cairn_name_of("creature"));
    cairn_attach(host, cairn_spawn(host, cairn_name_of("helmet")), knight, cairn_name_of("head"));
    CAIRN_SEND(host, wolf, damage, .amount = 10);
    CAIRN_SEND(host, knight, damage, .amount = 10, .attacker = wolf);
    for (uint32_t frame = 1; frame <= 2; frame++) {
        cairn_world_step(world);
        printf("frame %u: the knight has %g hit points, the wolf %g\n", frame, points_of(world, knight),
               points_of(world, wolf));
    }
}

int main(void)
{
    cairn_registry* registry = cairn_registry_create(NULL);
    const cairn_world_def def = cairn_world_defaults(registry);
    cairn_world* world = registry != NULL && add_presets(registry) ? cairn_world_create(&def) : NULL;
    const bool started = world != NULL;
    if (started) {
        fight(world);
    }
    cairn_world_destroy(world);
    cairn_registry_destroy(registry);
    return started ? 0 : 1;
}
