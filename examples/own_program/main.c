// A game's own executable, with a system in C: a wound holes the suit, which then leaks for a while.
// It hears `damage` and raises `replenish`, and knows nothing of what deals the one or takes the other.
#include <cairn/program.h>
#include <cairn/systems.h>

CAIRN_STRUCT(puncture_settings, (cairn_name, gauge, "What leaks.", .initial_text = "oxygen"),
             (float, rate, "How much of it goes in a second.", .initial = 3, CAIRN_AT_LEAST(0)),
             (float, time, "How long a hole takes to seal.", .initial = 2, .unit = "s", CAIRN_RANGE(0, 60)));

CAIRN_STRUCT(puncture_state, (uint32_t, frames_left, "Until the hole is sealed."));

CAIRN_ON(cairn_damage_event, open_hole)
{
    const puncture_settings* settings = self->settings;
    puncture_state* state = self->state;
    if (event->amount > 0 && event->delivery != CAIRN_DELIVERY_AILMENT) {
        state->frames_left = cairn_frames_in(settings->time);
    }
}

CAIRN_TICK(leak)
{
    const puncture_settings* settings = self->settings;
    puncture_state* state = self->state;
    if (state->frames_left > 0) {
        state->frames_left--;
        CAIRN_RAISE(self, cairn_replenish_event, .gauge = settings->gauge,
                    .amount = -settings->rate * CAIRN_FRAME_SECONDS);
    }
}

static const cairn_system_def puncture_system = {
    .name = "puncture",
    .help = "Drains a gauge for a while after each wound.",
    .order = CAIRN_ORDER_HARM, // After armor, so it hears only what gets through.
    .settings = CAIRN_TYPE(puncture_settings),
    .state = CAIRN_TYPE(puncture_state),
    .own = CAIRN_HANDLERS(&open_hole),
    .tick = leak,
};

static cairn_status add_content(void* context, cairn_content* content, cairn_report* report)
{
    (void)context;
    return cairn_registry_add_system(cairn_content_registry(content), &puncture_system, report);
}

int main(int count, char** words)
{
    const cairn_program_def def = {.name = "derelict",
                                   .version = "0.1",
                                   .folder = "game",
                                   .default_command = "play",
                                   .add_content = add_content};
    return cairn_program_run(&def, count, words);
}
