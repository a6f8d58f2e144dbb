#include "systems/characters/characters.h"
#include "systems/standard.h"
#include "systems/surroundings.h"

#include <string.h>

CAIRN_ENUM(seed_source, (SEEDED_BY_BIRTH, "birth"), (SEEDED_BY_RUN, "run"), (SEEDED_BY_SETTING, "seed"));

CAIRN_STRUCT(
    character_settings, (cairn_name, table, "What to roll it from.", .refers_to = "characters"),
    (seed_source, seeded_by,
     "By birth, its seed comes from its spot in a level, or else by chance. By run, it is the world's."),
    (int64_t, seed, "The seed, if it is `seeded_by: seed`.", CAIRN_AT_LEAST(0)));

CAIRN_STRUCT(character_state, (bool, is_seeded, "It has its seed, from a level or from starting."),
             (int64_t, seed, "What it was rolled with."), (cairn_name, name, "What it is called."),
             (cairn_name, story, "A line about who it was."),
             (cairn_name, model, "Its variant of the table's model, if any."),
             (cairn_vec2, stretch, "The shares that are added to its width and height."),
             (cairn_dyes, dyes, "Its colors."));

CAIRN_ON(cairn_placed_event, learn_seed)
{
    character_state* state = self->state;
    state->is_seeded = true;
    state->seed = event->seed;
}

static uint64_t seed_of(const cairn_self* self)
{
    const character_settings* settings = self->settings;
    const character_state* state = self->state;
    const uint64_t of_run = cairn_world_seed(cairn_world_of(self));
    if (settings->seeded_by != SEEDED_BY_BIRTH) {
        return settings->seeded_by == SEEDED_BY_RUN ? of_run : (uint64_t)settings->seed;
    }
    return state->is_seeded ? (uint64_t)state->seed
                            : cairn_mix(of_run, cairn_entity_key(cairn_entity_of(self)));
}

static bool roll(const cairn_self* self, cairn_character* rolled)
{
    const character_settings* settings = self->settings;
    const cairn_character_table* table = CAIRN_DEFINITION(self, cairn_character_table, settings->table);
    return table != NULL &&
           cairn_roll_character(cairn_world_registry(cairn_world_of(self)), table, seed_of(self), rolled);
}

// If the slot will not have it, it lies at the entity's feet.
static void give(cairn_self* self, const cairn_pick* pick, cairn_color trim)
{
    const cairn_entity item = cairn_spawn(self, pick->id);
    CAIRN_BRIEF(self, item, cairn_teleport_event, .position = cairn_locate_self(self).position);
    CAIRN_BRIEF(self, item, cairn_dye_event, .cloth = pick->cloth, .trim = trim);
    cairn_attach(self, item, cairn_entity_of(self), pick->slot);
}

// One that gains this system late in life keeps the belongings that it has, and gets no more.
static void dress(cairn_self* self, const cairn_character* rolled)
{
    const cairn_entity held =
        cairn_world_next_item(cairn_world_of(self), cairn_entity_of(self), (cairn_entity){0});
    for (uint32_t i = 0; i < rolled->pick_count && cairn_entity_is_null(held); i++) {
        if (!cairn_name_is_empty(rolled->picks[i].slot)) {
            give(self, &rolled->picks[i], rolled->dyes.trim);
        }
    }
}

static void become_somebody(cairn_self* self)
{
    character_state* state = self->state;
    state->seed = (int64_t)seed_of(self);
    state->is_seeded = true;
    cairn_character rolled;
    if (!roll(self, &rolled)) {
        return;
    }
    cairn_names* names = cairn_registry_names(cairn_world_registry(cairn_world_of(self)));
    if (cairn_names_add(names, rolled.name, strlen(rolled.name), &state->name) != CAIRN_OK) {
        cairn_complain(self, "there is no room for its name");
    }
    state->story = rolled.story;
    state->model = rolled.model;
    state->stretch = rolled.stretch;
    state->dyes = rolled.dyes;
    dress(self, &rolled);
}

// An `afflict` would come a frame after birth, and a level would take that for a change worth remembering.
CAIRN_ON(cairn_birthright_query, tell_traits)
{
    cairn_character rolled;
    const uint32_t count = roll(self, &rolled) ? rolled.pick_count : 0;
    for (uint32_t i = 0; i < count; i++) {
        if (rolled.picks[i].facet == CAIRN_FACET_TRAIT) {
            CAIRN_APPEND(self, &event->traits, rolled.picks[i].id);
        }
    }
}

CAIRN_ON(cairn_describe_query, introduce)
{
    const character_state* state = self->state;
    if (cairn_is_described(self, event)) {
        event->title = cairn_name_is_empty(state->name) ? event->title : state->name;
        event->description = cairn_name_is_empty(state->story) ? event->description : state->story;
    }
}

CAIRN_ON(cairn_appearance_query, show_looks)
{
    const character_settings* settings = self->settings;
    const character_state* state = self->state;
    const cairn_character_table* table = CAIRN_DEFINITION(self, cairn_character_table, settings->table);
    if (table == NULL) {
        return;
    }
    if (!cairn_name_is_empty(state->model) && cairn_name_equals(event->model, table->model)) {
        event->rig = cairn_name_is_empty(event->rig) ? event->model : event->rig;
        event->model = state->model;
    }
    event->stretch = cairn_vec2_add(event->stretch, state->stretch);
    event->dyes = state->dyes;
}

const cairn_system_def cairn_character_system = {
    .name = "character",
    .help = "Rolls a name, looks, traits, an outfit and a kit for the entity, once, as it is made.",
    .order = CAIRN_ORDER_PRESENT + 1,
    .settings = CAIRN_TYPE(character_settings),
    .state = CAIRN_TYPE(character_state),
    .own = CAIRN_HANDLERS(&learn_seed, &tell_traits, &introduce, &show_looks),
    .carried = CAIRN_HANDLERS(&introduce),
    .start = become_somebody,
};

cairn_status cairn_check_character(const cairn_check* check)
{
    const cairn_preset_system* entry =
        cairn_preset_find_system(check->value, cairn_name_of(cairn_character_system.name));
    const character_settings* settings = entry != NULL ? entry->settings : NULL;
    const cairn_character_table* table =
        settings != NULL
            ? cairn_registry_find(check->registry, CAIRN_TYPE(cairn_character_table), settings->table)
            : NULL;
    if (table != NULL) {
        cairn_check_wearer(check, table, &settings->table);
    }
    return CAIRN_OK;
}
