// brawl: a whole frame in which 2,000 creatures move and fight. All but `brawler`, which stands in for an AI,
// are the standard systems.
#include "figures.h"
#include "stage.h"

#include <cairn/systems.h>

enum {
    FIGHTERS = 2000,
    PILLARS = 200,
    WARM_UP_FRAMES = 240,
    FRAMES_BETWEEN_CHOICES = 30,
    FRAMES_BETWEEN_GLANCES = 6,
    BUDGET_MILLISECONDS = 2,
    // In an average frame, or it is no brawl.
    FEWEST_MOVING = FIGHTERS / 2,
    FEWEST_BLOWS = FIGHTERS / 200,
};

#define FIELD_METRES 100.0F
#define SIGHT_METRES 6.0F
#define STRIKING_METRES 2.0F
#define DODGE_CHANCE 0.15F
#define BLOCK_CHANCE 0.25F

static const char cast[] =
    "moves:\n"
    "  cut: {extends: swing, next: backswing}\n"
    "presets:\n"
    "  pillar: {systems: {place: {}, body: {}, obstacle: {}}}\n"
    "  sword: {extends: item, systems: {body: {}, weapon: {move: cut, damage: 6, type: slash, force: 0.5}}}\n"
    "  beast:\n"
    "    systems: {place: {}, body: {}, collider: {}, movement: {}, animation: {}, dodge: {}, evasion: {},\n"
    "              attack: {type: pierce, force: 0.3}, health: {max: 30}, flinch: {poise: 6}, knockback: "
    "{},\n"
    "              resistance: {against: {slash: 0.2}}, conditions: {}, remains: {}, brawler: {}}\n"
    "  soldier:\n"
    "    extends: beast\n"
    "    systems: {hands: {}, combo: {}, guard: {}, block: {}, parry: {}, stamina: {}, sanity: {}, armor: "
    "{},\n"
    "              brawler: {weapon: sword}}\n";

CAIRN_STRUCT(brawler_settings, (cairn_name, weapon, "What it starts with."));

CAIRN_STRUCT(brawler_state, (cairn_entity, foe, "Whom it fights."),
             (cairn_vec2, toward, "The way there, at its last glance."),
             (uint32_t, frames_left, "Until it chooses again."), (bool, blocks, "It holds up its guard."));

static cairn_entity enter_the_field(cairn_self* self, cairn_name preset, cairn_random* random)
{
    const cairn_entity entity = cairn_spawn(self, preset);
    const float x = cairn_random_between(random, 0, FIELD_METRES);
    const float y = cairn_random_between(random, 0, FIELD_METRES);
    CAIRN_BRIEF(self, entity, cairn_teleport_event, .position = {x, y});
    return entity;
}

static void take_up_arms(cairn_self* self)
{
    const brawler_settings* settings = self->settings;
    if (!cairn_name_is_empty(settings->weapon)) {
        cairn_attach(self, cairn_spawn(self, settings->weapon), cairn_entity_of(self),
                     cairn_name_of("right_hand"));
    }
}

// It keeps a foe until one of them is dead. With none in sight, it makes for the middle of the field.
static void glance(cairn_self* self)
{
    brawler_state* state = self->state;
    cairn_locate_query here = {0};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_locate_query, &here);
    cairn_locate_query there = {0};
    if (!CAIRN_ASK(self, state->foe, cairn_locate_query, &there)) {
        cairn_hit nearest = {.position = {FIELD_METRES / 2, FIELD_METRES / 2}};
        cairn_space_nearest(cairn_resource(self, &cairn_space_resource), here.position, SIGHT_METRES,
                            (cairn_filter){1U << CAIRN_LAYER_COLLIDERS, cairn_entity_of(self)}, &nearest, 1);
        state->foe = nearest.entity;
        there.position = nearest.position;
    }
    state->toward = cairn_vec2_subtract(there.position, here.position);
}

static void choose(cairn_self* self)
{
    brawler_state* state = self->state;
    cairn_random random = cairn_draw(self);
    const float tactic = cairn_random_fraction(&random);
    state->frames_left = 1 + cairn_random_below(&random, 2 * FRAMES_BETWEEN_CHOICES);
    state->blocks = tactic < BLOCK_CHANCE;
    if (state->blocks) {
        return;
    }
    if (tactic < BLOCK_CHANCE + DODGE_CHANCE) {
        CAIRN_RAISE(self, cairn_dodge_event, .direction = {state->toward.y, -state->toward.x});
    } else if (cairn_vec2_length(state->toward) < STRIKING_METRES) {
        CAIRN_RAISE(self, cairn_attack_event, .direction = state->toward);
    }
}

// It presses toward its foe in every frame, which is the hardest work for collision.
CAIRN_TICK(fight)
{
    brawler_state* state = self->state;
    if (state->frames_left % FRAMES_BETWEEN_GLANCES == 0) {
        glance(self);
    }
    if (state->frames_left == 0) {
        choose(self);
    }
    state->frames_left--;
    if (state->blocks) {
        CAIRN_RAISE(self, cairn_block_event, .direction = state->toward);
    }
    CAIRN_RAISE(self, cairn_move_event, .direction = state->toward);
}

static const cairn_system_def brawler_system = {
    .name = "brawler",
    .order = CAIRN_ORDER_DECIDE,
    .settings = CAIRN_TYPE(brawler_settings),
    .state = CAIRN_TYPE(brawler_state),
    .tick = fight,
    .start = take_up_arms,
};

typedef struct brawl {
    bench_stage stage; // Its entities are the fighters.
    cairn_entity weapons[FIGHTERS];
    cairn_random random;
    uint64_t deaths;
} brawl;

static bool is_a_soldier(uint32_t index)
{
    return index % 2 == 0;
}

// The dead are replaced, and the weapons that they dropped are cleared away.
static void play_a_frame(void* state)
{
    brawl* field = state;
    cairn_world* world = field->stage.world;
    cairn_world_step(world);
    for (uint32_t i = 0; i < FIGHTERS; i++) {
        cairn_entity* fighter = &field->stage.entities[i];
        if (!cairn_world_is_alive(world, *fighter)) {
            field->deaths += cairn_entity_is_null(*fighter) ? 0 : 1;
            cairn_destroy(cairn_host(world), field->weapons[i]);
            field->weapons[i] = (cairn_entity){0};
            *fighter = enter_the_field(cairn_host(world),
                                       cairn_name_of(is_a_soldier(i) ? "soldier" : "beast"), &field->random);
        } else if (is_a_soldier(i) && cairn_entity_is_null(field->weapons[i])) {
            field->weapons[i] = cairn_world_next_item(world, *fighter, field->weapons[i]);
        }
    }
}

static void* start(uint32_t seed)
{
    brawl* field = bench_allocate(1, sizeof *field);
    field->random = (cairn_random){seed};
    bench_stage_open(&field->stage, FIGHTERS);
    bench_stage_load(&field->stage, &brawler_system, cast);
    bench_stage_make_world(&field->stage, NULL);
    for (uint32_t i = 0; i < PILLARS; i++) {
        enter_the_field(cairn_host(field->stage.world), cairn_name_of("pillar"), &field->random);
    }
    for (uint32_t i = 0; i < WARM_UP_FRAMES; i++) {
        play_a_frame(field);
    }
    return field;
}

// Watches one more second, to see that what was timed was a fight.
static uint64_t check_the_fight(void* state)
{
    brawl* field = state;
    const uint64_t earlier_deaths = field->deaths;
    uint32_t moves = 0;
    uint32_t blows = 0;
    uint32_t clashes = 0;
    uint32_t dodges = 0;
    for (uint32_t frame = 0; frame < CAIRN_FRAMES_PER_SECOND; frame++) {
        play_a_frame(field);
        moves += bench_stage_count_events(&field->stage, CAIRN_EVENT_DEF(cairn_displace_event));
        blows += bench_stage_count_events(&field->stage, CAIRN_EVENT_DEF(cairn_damage_event));
        clashes += bench_stage_count_events(&field->stage, CAIRN_EVENT_DEF(cairn_clash_event));
        dodges += bench_stage_count_events(&field->stage, CAIRN_EVENT_DEF(cairn_dodge_event));
    }
    if (moves < FEWEST_MOVING * CAIRN_FRAMES_PER_SECOND || blows < FEWEST_BLOWS * CAIRN_FRAMES_PER_SECOND ||
        clashes == 0 || dodges == 0 || field->deaths == earlier_deaths) {
        bench_fail("brawl: too few moved, struck, blocked, dodged or died");
    }
    return 0;
}

static const bench_contestant ours = {
    .start = start, .round = play_a_frame, .checksum = check_the_fight, .stop = bench_stage_stop};

const bench_row brawl_row = {
    .name = "brawl",
    .unit = BENCH_MILLISECONDS,
    .rounds = 30,
    .entries = {{"cairn", &ours, 1, 1}, {"budget", &bench_budget, BUDGET_MILLISECONDS, 1}},
};
