// The short commands. Whatever they send arrives in the next frame.
#include "base/number.h"
#include "base/value.h"
#include "systems/conversation/talk.h"
#include "systems/items/item.h"
#include "systems/surroundings.h"

#define SPAWN_DISTANCE 2.0F // Metres, from the partner.
#define SPAWN_RADIUS 0.5F
#define LONGEST_TIME 1e6 // Seconds.

enum {
    MOST_COUNTED = 256
};

static cairn_name name_at(cairn_self* self, const cairn_yarn_call* call, uint32_t index)
{
    return cairn_keep_text(self, call->arguments[index].text);
}

static uint32_t count_at(const cairn_yarn_call* call, uint32_t index)
{
    return call->words->count > index ? (uint32_t)call->arguments[index].number : 1;
}

static void vet_count(const cairn_yarn_words* words, uint32_t index)
{
    int64_t count = 0;
    if (!cairn_parse_int64(words->items[index], &count) || count < 0 || count > MOST_COUNTED) {
        cairn_report_error(words->report, words->place, "COUNT must be a whole number from 0 to %d",
                           MOST_COUNTED);
    }
}

static void vet_seconds(const cairn_yarn_words* words, uint32_t index)
{
    double seconds = 0;
    if (!cairn_parse_double(words->items[index], &seconds) || seconds < 0 || seconds > LONGEST_TIME) {
        cairn_report_error(words->report, words->place, "SECONDS must be from 0 to a million");
    }
}

static void vet_item(const cairn_yarn_words* words, uint32_t index)
{
    const cairn_name preset = cairn_name_of(words->items[index]);
    if (cairn_registry_find_preset(words->registry, preset) != NULL &&
        cairn_preset_settings(words->registry, preset, &cairn_item_system) == NULL) {
        cairn_report_error(words->report, words->place, "the preset '%s' is no item; <<spawn>> it instead",
                           words->items[index]);
    }
}

static void vet_tone(const cairn_yarn_words* words, uint32_t index)
{
    const cairn_type* tones = CAIRN_TYPE(cairn_tone);
    if (cairn_type_find_choice(tones, words->items[index]) == tones->choice_count) {
        cairn_report_error(words->report, words->place,
                           "TONE must be news, gain, warning or hint, not '%.100s'; words with spaces need "
                           "quotes",
                           words->items[index]);
    }
}

// The player picks up one stack in each frame.
CAIRN_YARN(give)
{
    const cairn_name preset = name_at(self, call, 0);
    const cairn_item_settings* settings =
        cairn_preset_settings(call->words->registry, preset, &cairn_item_system);
    cairn_locate_query there = {0};
    CAIRN_ASK(self, call->player, cairn_locate_query, &there);
    if (settings == NULL) {
        return;
    }
    for (uint32_t left = call->words->count > 1 ? count_at(call, 1) : settings->count; left > 0;) {
        const uint32_t count = left < settings->stack ? left : settings->stack;
        const cairn_entity item = cairn_spawn(self, preset);
        CAIRN_BRIEF(self, item, cairn_teleport_event, .position = there.position);
        CAIRN_BRIEF(self, item, cairn_portion_event, .count = count);
        CAIRN_SEND(self, call->player, cairn_take_event, .item = item);
        left -= count;
        call->frames += left > 0 ? 1 : 0;
    }
}

CAIRN_YARN(take)
{
    const cairn_name kind = name_at(self, call, 0);
    if (!cairn_name_is_empty(kind)) {
        CAIRN_SEND(self, call->player, cairn_spend_event, .kind = kind, .count = count_at(call, 1));
    }
}

CAIRN_YARN(afflict)
{
    CAIRN_SEND(self, call->player, cairn_afflict_event, .effect = name_at(self, call, 0),
               .seconds = call->arguments[1].number, .source = cairn_entity_of(self));
}

CAIRN_YARN(cure)
{
    CAIRN_SEND(self, call->player, cairn_cure_event, .effect = name_at(self, call, 0));
}

CAIRN_YARN(replenish)
{
    CAIRN_SEND(self, call->player, cairn_replenish_event, .gauge = name_at(self, call, 0),
               .amount = call->arguments[1].number);
}

CAIRN_YARN(set_objective)
{
    CAIRN_SEND(self, call->player, cairn_objective_event, .id = name_at(self, call, 0),
               .text = name_at(self, call, 1), .landmark = name_at(self, call, 2));
}

CAIRN_YARN(strike_off)
{
    CAIRN_SEND(self, call->player, cairn_objective_event, .id = name_at(self, call, 0), .is_done = true);
}

CAIRN_YARN(tell)
{
    const uint32_t tone = call->words->count > 1
                              ? cairn_type_find_choice(CAIRN_TYPE(cairn_tone), call->arguments[1].text)
                              : CAIRN_TONE_NEWS;
    CAIRN_SEND(self, call->player, cairn_tell_event, .text = name_at(self, call, 0),
               .tone = (cairn_tone)tone);
}

CAIRN_YARN(conclude)
{
    CAIRN_SEND(self, call->player, cairn_conclude_event, .ending = name_at(self, call, 0));
}

// They stand in a ring, short of any wall.
CAIRN_YARN(spawn)
{
    const cairn_vec2 here = cairn_locate_self(self).position;
    const uint32_t count = count_at(call, 1);
    cairn_random random = cairn_draw(self);
    const float first = cairn_random_between(&random, -CAIRN_PI, CAIRN_PI);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_vec2 way = cairn_vec2_from_angle(first + 2 * CAIRN_PI * (float)i / (float)count);
        const cairn_vec2 spot =
            cairn_space_slide(cairn_space_of(self), here, SPAWN_RADIUS, cairn_vec2_scale(way, SPAWN_DISTANCE),
                              cairn_others_in(self, 1U << CAIRN_LAYER_OBSTACLES));
        CAIRN_BRIEF(self, cairn_spawn(self, name_at(self, call, 0)), cairn_teleport_event, .position = spot);
    }
}

CAIRN_YARN(operate)
{
    CAIRN_SEND(self, cairn_find_who(self, call, call->arguments[0].text), cairn_operate_event,
               .verb = name_at(self, call, 1));
}

CAIRN_YARN(unlock)
{
    CAIRN_SEND(self, cairn_find_who(self, call, call->arguments[0].text), cairn_operate_event,
               .verb = cairn_name_of("unlock"));
}

CAIRN_YARN(change_side)
{
    cairn_speaker_state* state = self->state;
    state->side = name_at(self, call, 0);
    state->temper = CAIRN_TEMPER_FORGIVING;
    CAIRN_RAISE(self, cairn_relent_event, .foe = call->player);
}

CAIRN_YARN(provoke)
{
    cairn_speaker_state* state = self->state;
    state->temper = CAIRN_TEMPER_PROVOKED;
}

CAIRN_YARN(vanish)
{
    cairn_vanish(self);
}

CAIRN_YARN(sit_out)
{
    call->frames = cairn_frames_in(call->arguments[0].number);
}

#define WORD(text, ...)                            \
    {                                              \
        (text), CAIRN_DIALOGUE_STRING, __VA_ARGS__ \
    }
#define ANY_WORD(text)                                \
    {                                                 \
        .name = (text), .type = CAIRN_DIALOGUE_STRING \
    }
#define WHO WORD("WHO", .vet = cairn_vet_who)
#define EFFECT WORD("EFFECT", .refers_to = "effects")
#define COUNT                                                              \
    {                                                                      \
        "COUNT", CAIRN_DIALOGUE_NUMBER, .vet = vet_count, .optional = true \
    }

const cairn_yarn_def cairn_yarn_commands[] = {
    {"give", .parameters = {WORD("PRESET", .refers_to = "presets", .vet = vet_item), COUNT}, .run = give},
    {"take", .parameters = {WORD("KIND", .vet = cairn_vet_item_kind), COUNT}, .run = take},
    {"afflict",
     .parameters = {EFFECT, {"SECONDS", CAIRN_DIALOGUE_NUMBER, .vet = vet_seconds, .optional = true}},
     .run = afflict},
    {"cure", .parameters = {EFFECT}, .run = cure},
    {"replenish", .parameters = {ANY_WORD("GAUGE"), {"AMOUNT", .type = CAIRN_DIALOGUE_NUMBER}},
     .run = replenish},
    {"objective",
     .parameters = {ANY_WORD("ID"), ANY_WORD("TEXT"),
                    WORD("LANDMARK", .refers_to = "landmarks", .optional = true)},
     .run = set_objective},
    {"done", .parameters = {ANY_WORD("ID")}, .run = strike_off},
    {"tell", .parameters = {ANY_WORD("TEXT"), WORD("TONE", .vet = vet_tone, .optional = true)}, .run = tell},
    {"conclude", .parameters = {ANY_WORD("TEXT")}, .run = conclude},
    {"spawn", .parameters = {WORD("PRESET", .refers_to = "presets"), COUNT}, .run = spawn},
    {"operate", .parameters = {WHO, ANY_WORD("VERB")}, .run = operate},
    {"unlock", .parameters = {WHO}, .run = unlock},
    {"side", .parameters = {WORD("FACTION", .refers_to = "factions")}, .run = change_side},
    {"provoke", .run = provoke},
    {"vanish", .run = vanish},
    {"wait", .parameters = {{"SECONDS", CAIRN_DIALOGUE_NUMBER, .vet = vet_seconds}}, .run = sit_out},
    {.name = NULL},
};
