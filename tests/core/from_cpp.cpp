// A system declared and run from C++20, with every macro of the core. It exits with 0 if all of them worked.
#include <cairn/core.h>

#include <cstdio>

namespace
{

CAIRN_ENUM(element, (ELEMENT_BLUNT, "blunt"), (ELEMENT_FIRE, "fire"));
CAIRN_LIST(amounts, float);
CAIRN_MAP(tally, cairn_name, int32_t);

CAIRN_STRUCT(damage, (float, amount, "Hit points to take."), (element, kind, "What deals it."));
CAIRN_EVENT(damage, "damage", "Something is being hurt.", .askable = true);

CAIRN_STRUCT(armor_settings,
             (float, soak, "Taken off each hit.", .initial = 2, CAIRN_RANGE(0, 10), .unit = "hp"));
CAIRN_STRUCT(log_state, (amounts, hits, "Each hit taken."), (tally, unused, "A map."));

CAIRN_TICK(burn)
{
    CAIRN_RAISE(self, damage, .amount = 3, .kind = ELEMENT_FIRE);
}

CAIRN_ON(damage, soak_hit)
{
    event->amount -= static_cast<const armor_settings*>(self->settings)->soak;
}

CAIRN_ON(damage, log_hit)
{
    if (!cairn_is_asked(self)) {
        CAIRN_APPEND(self, &static_cast<log_state*>(self->state)->hits, event->amount);
    }
}

const cairn_system_def burning_system = {.name = "burning", .order = 1, .tick = burn};

const cairn_system_def armor_system = {
    .name = "armor",
    .order = 2,
    .settings = CAIRN_TYPE(armor_settings),
    .own = CAIRN_HANDLERS(&soak_hit),
    .slots = CAIRN_SLOTS({.name = "lining", .capacity = 1, .relays = CAIRN_EVENTS(CAIRN_EVENT_DEF(damage))}),
};

const cairn_system_def log_system = {
    .name = "log", .order = 3, .state = CAIRN_TYPE(log_state), .own = CAIRN_HANDLERS(&log_hit)};

bool play(cairn_world* world)
{
    cairn_self* host = cairn_host(world);
    const cairn_entity knight = cairn_spawn(host, cairn_name_of("knight"));
    CAIRN_BRIEF(host, knight, damage, .amount = 12);
    cairn_world_commit(world);
    CAIRN_SEND(host, knight, damage, .amount = 102);
    CAIRN_DEFER(host, knight, 2, damage, .amount = 1002);
    cairn_world_step(world);
    cairn_world_step(world);

    damage query = {.amount = 7};
    const bool is_answered = CAIRN_ASK(host, knight, damage, &query);
    const amounts& hits =
        static_cast<log_state*>(cairn_world_state(world, knight, cairn_name_of("log")))->hits;
    int total = 0;
    for (uint32_t i = 0; i < hits.count; i++) {
        total += static_cast<int>(hits.items[i]);
    }
    std::printf("%u hits, %d in all; an ask of 7 gives %d\n", hits.count, total,
                static_cast<int>(query.amount));
    return is_answered && static_cast<int>(query.amount) == 5 && total == 1112;
}

} // namespace

int main()
{
    const cairn_preset_system systems[] = {
        {.system = &burning_system}, {.system = &armor_system}, {.system = &log_system}};
    const cairn_preset knight = {
        .name = "knight", .systems = systems, .system_count = CAIRN_COUNT_OF(systems)};
    cairn_registry* registry = cairn_registry_create(nullptr);
    if (registry == nullptr || cairn_registry_add_preset(registry, &knight, nullptr) != CAIRN_OK) {
        return 1;
    }
    const cairn_world_def def = cairn_world_defaults(registry);
    cairn_world* world = cairn_world_create(&def);
    const bool has_worked = world != nullptr && play(world);
    cairn_world_destroy(world);
    cairn_registry_destroy(registry);
    return has_worked ? 0 : 1;
}
