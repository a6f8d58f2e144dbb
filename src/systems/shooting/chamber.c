// Rounds change hands only when a reload ends, so one that is cut short loses none. The gun gains only those
// that the stacks say they paid, so it doubles none that another took first.
#include "systems/shooting/shooting.h"
#include "systems/surroundings.h"

#include <cairn/systems/appraisal.h>
#include <cairn/systems/effects.h>

CAIRN_STRUCT(chamber_settings,
             (cairn_name, ammunition, "What it is loaded with. Any item of that `kind` will do.",
              .refers_to = "presets"),
             (uint32_t, rounds, "How many it starts with.", CAIRN_RANGE(0, 10000)),
             (cairn_name, stance, "The clip that its wielder repeats while reloading.",
              .initial_text = "reload"),
             (cairn_name, title, "What its wielder's condition is called meanwhile.",
              .initial_text = "Reloading"),
             (cairn_name, description, "What is said of that condition.",
              .initial_text = "The gun cannot be fired until this is done."),
             (cairn_name, gauge, "The gauge that shows its rounds.", .initial_text = "ammunition"),
             (cairn_color, color, "What to draw that in.", .initial_text = "#d9b45a"));

CAIRN_STRUCT(chamber_state,
             (uint32_t, rounds, "How many are loaded. No more than the capacity can be fired."),
             (uint32_t, spare, "How many a smaller magazine had no room for. A reload takes these first."),
             (cairn_entity, loader, "Who is reloading it, if anyone."),
             (uint32_t, frames_left, "How much of that is still to do."));

static uint32_t fewer(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static void load_at_start(cairn_self* self)
{
    const chamber_settings* settings = self->settings;
    chamber_state* state = self->state;
    state->rounds += settings->rounds;
}

static void set_aside_excess(chamber_state* state, uint32_t capacity)
{
    const uint32_t loaded = fewer(state->rounds, capacity);
    state->spare += state->rounds - loaded;
    state->rounds = loaded;
}

static uint32_t supply_of(cairn_self* self, cairn_entity loader)
{
    const chamber_settings* settings = self->settings;
    cairn_supply_query supply = {.kind = settings->ammunition};
    return CAIRN_ASK(self, loader, cairn_supply_query, &supply) ? supply.count : 0;
}

// Returns whether a reload is under way.
static bool begin_reload(cairn_self* self, const cairn_fire_event* figures)
{
    chamber_state* state = self->state;
    const cairn_entity wielder = cairn_gun_wielder(self);
    if (cairn_entity_is_null(state->loader) && state->rounds < figures->capacity &&
        (state->spare > 0 || supply_of(self, wielder) > 0)) {
        state->loader = wielder;
        state->frames_left = cairn_frames_in(figures->reload);
        CAIRN_RAISE(self, cairn_reloading_event, .is_done = false);
    }
    return !cairn_entity_is_null(state->loader);
}

static void finish_reload(cairn_self* self)
{
    const chamber_settings* settings = self->settings;
    chamber_state* state = self->state;
    const uint32_t capacity = cairn_ask_figures(self).capacity;
    const uint32_t room = capacity - fewer(state->rounds, capacity);
    const uint32_t spared = fewer(room, state->spare);
    // A `spend` of no kind would be taken from the wielder itself.
    if (!cairn_name_is_empty(settings->ammunition)) {
        CAIRN_SEND(self, state->loader, cairn_spend_event, .kind = settings->ammunition,
                   .count = room - spared, .payee = cairn_entity_of(self));
    }
    *state = (chamber_state){.rounds = state->rounds + spared, .spare = state->spare - spared};
    CAIRN_RAISE(self, cairn_reloading_event, .is_done = true);
}

CAIRN_ON(cairn_paid_event, take_rounds)
{
    const chamber_settings* settings = self->settings;
    chamber_state* state = self->state;
    state->rounds += cairn_name_equals(event->kind, settings->ammunition) ? event->count : 0;
}

CAIRN_ON(cairn_reload_event, reload)
{
    if (cairn_is_from_wielder(self)) {
        const cairn_fire_event figures = cairn_ask_figures(self);
        begin_reload(self, &figures);
    }
}

CAIRN_TICK(go_on_reloading)
{
    chamber_state* state = self->state;
    if (cairn_entity_is_null(state->loader)) {
        return;
    }
    if (!cairn_entity_equals(state->loader, cairn_gun_wielder(self))) {
        *state = (chamber_state){.rounds = state->rounds, .spare = state->spare};
        return;
    }
    if (cairn_is_occupied(self, state->loader)) {
        return;
    }
    if (state->frames_left > 2) { // The rounds come a frame after they are sent for.
        state->frames_left--;
    } else {
        finish_reload(self);
    }
}

CAIRN_ON(cairn_fire_event, spend_a_round)
{
    chamber_state* state = self->state;
    if (event->capacity == 0) {
        return; // No system worked out its figures.
    }
    set_aside_excess(state, event->capacity);
    if (state->rounds == 0) {
        CAIRN_RAISE(self, cairn_dry_fire_event, .reloads = begin_reload(self, event));
        return;
    }
    state->rounds--;
    cairn_fire_event fire = *event;
    const float length = cairn_vec2_length(fire.direction);
    fire.direction = length > 0 && isfinite(length) ? cairn_vec2_normalize(fire.direction)
                                                    : cairn_vec2_from_angle(cairn_locate_self(self).facing);
    CAIRN_RAISE(self, cairn_shot_event, .fire = fire);
}

CAIRN_ON(cairn_activity_query, tell_if_reloading)
{
    const chamber_state* state = self->state;
    event->busy = event->busy || !cairn_entity_is_null(state->loader);
}

CAIRN_ON(cairn_gauges_query, add_gauge)
{
    const chamber_settings* settings = self->settings;
    const chamber_state* state = self->state;
    const bool is_own = cairn_entity_equals(cairn_event_target(self), cairn_entity_of(self));
    const uint32_t capacity = is_own || cairn_is_from_wielder(self) ? cairn_ask_figures(self).capacity : 0;
    if (capacity > 0) {
        CAIRN_APPEND(self, &event->gauges,
                     (cairn_gauge){.name = settings->gauge,
                                   .value = (float)fewer(state->rounds, capacity),
                                   .max = (float)capacity,
                                   .color = settings->color});
    }
}

CAIRN_ON(cairn_appearance_query, show_reload)
{
    const chamber_settings* settings = self->settings;
    const chamber_state* state = self->state;
    if (cairn_entity_equals(state->loader, cairn_event_target(self))) {
        event->stance = settings->stance;
    }
}

CAIRN_ON(cairn_conditions_query, list_reload)
{
    const chamber_settings* settings = self->settings;
    const chamber_state* state = self->state;
    if (cairn_entity_equals(state->loader, cairn_event_target(self))) {
        CAIRN_APPEND(self, &event->conditions,
                     (cairn_condition){.title = settings->title,
                                       .description = settings->description,
                                       .color = settings->color,
                                       .seconds = (float)state->frames_left * CAIRN_FRAME_SECONDS,
                                       .lasts = cairn_ask_figures(self).reload});
    }
}

CAIRN_ON(cairn_appraise_query, tell_merits)
{
    const chamber_settings* settings = self->settings;
    if (!cairn_name_is_empty(settings->ammunition)) {
        CAIRN_APPEND(self, &event->merits,
                     (cairn_merit){cairn_name_of("merit.ammunition"), 1, settings->ammunition,
                                   .better = CAIRN_NEITHER_IS_BETTER});
    }
}

const cairn_system_def cairn_chamber_system = {
    .name = "chamber",
    .help = "Keeps a gun's rounds: spends one on each shot, and reloads from what its wielder carries.",
    .order = CAIRN_ORDER_SHOOT,
    .settings = CAIRN_TYPE(chamber_settings),
    .state = CAIRN_TYPE(chamber_state),
    .own = CAIRN_HANDLERS(&spend_a_round, &take_rounds, &tell_if_reloading, &add_gauge, &tell_merits),
    .carried = CAIRN_HANDLERS(&reload, &add_gauge, &show_reload, &list_reload),
    .tick = go_on_reloading,
    .start = load_at_start,
};
