// Keeps the log. An entry holds ids and titles, so it is put into words, and translated, as it is shown.
#define CAIRN_LOG_TABLES 1
#include "game/log.h"

#include "game/carrying.h"
#include "game/forest.h"
#include "systems/conversation/playbook.h"
#include "systems/frames.h"
#include "systems/story/chronicle.h"

#include <cairn/systems.h>
#include <cairn/systems/conversation.h>

enum {
    FRAMES_TO_FOLD = 10 * CAIRN_FRAMES_PER_SECOND,
    ENTRIES_TO_FOLD = 4, // How far back a repeat is looked for.
};

const cairn_resource_def cairn_log_resource = {
    .name = "log",
    .help = "What the player was told, gained, heard and suffered. It is outside the hash, and no system may "
            "read it.",
    .type = CAIRN_TYPE(cairn_log),
    .is_aside = true,
};

static cairn_log* log_of(cairn_world* world)
{
    return cairn_resource(cairn_host(world), &cairn_log_resource);
}

static bool repeats(const cairn_log_entry* earlier, const cairn_log_entry* later)
{
    if (earlier->kind != later->kind || !cairn_name_equals(earlier->text, later->text) ||
        !cairn_name_equals(earlier->subject, later->subject)) {
        return false;
    }
    if (later->kind == CAIRN_ENTRY_SUFFERED) {
        return earlier->mishap.first_in == later->mishap.first_in &&
               earlier->mishap.kind == later->mishap.kind &&
               cairn_name_equals(earlier->mishap.effect, later->mishap.effect) &&
               cairn_entity_equals(earlier->mishap.culprit.entity, later->mishap.culprit.entity);
    }
    return (later->kind == CAIRN_ENTRY_TOLD || later->kind == CAIRN_ENTRY_GAINED) &&
           cairn_frames_between(earlier->frame, later->frame) <= FRAMES_TO_FOLD;
}

static void enter(cairn_world* world, cairn_log_entry entry)
{
    cairn_log_entry_list* entries = &log_of(world)->entries;
    entry.frame = (int64_t)cairn_world_frame(world);
    for (uint32_t back = 1; back <= ENTRIES_TO_FOLD && back <= entries->count; back++) {
        const cairn_log_entry* earlier = &entries->items[entries->count - back];
        if (repeats(earlier, &entry)) {
            entry.count += earlier->count;
            cairn_list_remove(entries, sizeof entry, entries->count - back);
            break;
        }
    }
    if (entries->count >= CAIRN_MOST_LOG_ENTRIES) {
        cairn_list_remove(entries, sizeof entry, 0);
    }
    CAIRN_APPEND(cairn_host(world), entries, entry);
}

static void withdraw_hints(cairn_world* world)
{
    cairn_log_entry_list* entries = &log_of(world)->entries;
    for (uint32_t i = 0; i < entries->count; i++) {
        entries->items[i].is_withdrawn = entries->items[i].tone == CAIRN_TONE_HINT;
    }
}

static void enter_messages(cairn_world* world, cairn_entity player)
{
    for (cairn_event_cursor at = {0};
         cairn_world_next_event(world, CAIRN_EVENT_DEF(cairn_tell_event), &at);) {
        const cairn_tell_event* told = at.fields;
        if (cairn_entity_equals(at.target, player) && !cairn_name_is_empty(told->text)) {
            enter(world,
                  (cairn_log_entry){CAIRN_ENTRY_TOLD, told->text, told->subject, told->tone, .count = 1});
        } else if (cairn_entity_equals(at.target, player) && told->tone == CAIRN_TONE_HINT) {
            withdraw_hints(world);
        }
    }
    for (cairn_event_cursor at = {0};
         cairn_world_next_event(world, CAIRN_EVENT_DEF(cairn_dry_fire_event), &at);) {
        if (!((const cairn_dry_fire_event*)at.fields)->reloads && cairn_is_within(world, at.target, player)) {
            enter(world, (cairn_log_entry){CAIRN_ENTRY_TOLD, cairn_name_of("log.no_rounds"),
                                           .tone = CAIRN_TONE_WARNING, .count = 1});
        }
    }
}

static void enter_gains(cairn_world* world, cairn_entity player)
{
    for (cairn_event_cursor at = {0};
         cairn_world_next_event(world, CAIRN_EVENT_DEF(cairn_transfer_event), &at);) {
        const cairn_transfer_event* transfer = at.fields;
        const cairn_entity taker = transfer->to.holder;
        if ((cairn_entity_equals(taker, player) || cairn_is_within(world, taker, player)) &&
            !cairn_is_within(world, at.target, player)) {
            cairn_describe_query item = {0};
            CAIRN_ASK(cairn_host(world), at.target, cairn_describe_query, &item);
            item.title =
                cairn_name_is_empty(item.title) ? cairn_world_preset_of(world, at.target) : item.title;
            enter(world,
                  (cairn_log_entry){CAIRN_ENTRY_GAINED, .subject = item.title, .count = transfer->count});
        }
    }
    for (cairn_event_cursor at = {0};
         cairn_world_next_event(world, CAIRN_EVENT_DEF(cairn_afflict_event), &at);) {
        const cairn_afflict_event* given = at.fields;
        const cairn_effect_type* effect =
            CAIRN_DEFINITION(cairn_host(world), cairn_effect_type, given->effect);
        if (cairn_entity_equals(at.target, player) && effect != NULL && effect->duration <= 0 &&
            given->seconds <= 0) {
            enter(world, (cairn_log_entry){CAIRN_ENTRY_GAINED, .subject = effect->title});
        }
    }
}

static void enter_objective(cairn_world* world, const cairn_objective_event* given)
{
    const cairn_journal* journal = cairn_resource(cairn_host(world), &cairn_journal_resource);
    cairn_objective known = {.is_done = true};
    for (uint32_t i = 0; i < journal->objectives.count; i++) {
        known = cairn_name_equals(journal->objectives.items[i].id, given->id) ? journal->objectives.items[i]
                                                                              : known;
    }
    if (given->is_done && !known.is_done) {
        enter(world, (cairn_log_entry){CAIRN_ENTRY_DONE, .subject = known.text});
    } else if (!given->is_done && !cairn_name_is_empty(given->text) &&
               (known.is_done || !cairn_name_equals(known.text, given->text))) {
        enter(world, (cairn_log_entry){CAIRN_ENTRY_OBJECTIVE, .subject = given->text});
    }
}

static void enter_progress(cairn_world* world, cairn_entity player)
{
    for (cairn_event_cursor at = {0};
         cairn_world_next_event(world, CAIRN_EVENT_DEF(cairn_discover_event), &at);) {
        const cairn_discover_event* found = at.fields;
        const char* title = cairn_landmark_title(cairn_world_registry(world), found->landmark);
        if (found->is_new && title != NULL && cairn_entity_equals(at.target, player)) {
            enter(world, (cairn_log_entry){CAIRN_ENTRY_FOUND, .subject = cairn_name_of(title)});
        }
    }
    for (cairn_event_cursor at = {0};
         cairn_world_next_event(world, CAIRN_EVENT_DEF(cairn_objective_event), &at);) {
        enter_objective(world, at.fields);
    }
}

// The chronicle has the latest last, and folds repeats itself.
static void enter_mishaps(cairn_world* world)
{
    const cairn_chronicle* chronicle = cairn_resource(cairn_host(world), &cairn_chronicle_resource);
    const cairn_mishap* all = chronicle->mishaps.items;
    uint32_t first = chronicle->mishaps.count;
    while (first > 0 && all[first - 1].last_in >= (int64_t)cairn_world_frame(world)) {
        first--;
    }
    for (uint32_t i = first; i < chronicle->mishaps.count; i++) {
        if (all[i].victim.is_player && all[i].kind != CAIRN_MISHAP_ALARM) {
            enter(world, (cairn_log_entry){CAIRN_ENTRY_SUFFERED, .mishap = all[i]});
        }
    }
}

void cairn_log_events(cairn_world* world, cairn_entity player)
{
    if (!cairn_entity_is_null(player)) {
        enter_mishaps(world);
        enter_gains(world, player);
        enter_progress(world, player);
        enter_messages(world, player);
    }
}

void cairn_log_answer(cairn_world* world, const cairn_input* input)
{
    cairn_conversation talk;
    if (input->reply && input->choice > 0 && cairn_world_conversation(world, &talk) &&
        input->choice <= talk.option_count && talk.options[input->choice - 1].is_enabled) {
        const cairn_name words = cairn_keep_text(cairn_host(world), talk.options[input->choice - 1].text);
        enter(world, (cairn_log_entry){CAIRN_ENTRY_ANSWERED, .text = words});
    }
}

void cairn_log_line(cairn_world* world)
{
    cairn_log* log = log_of(world);
    cairn_conversation talk;
    if (!cairn_world_conversation(world, &talk)) {
        log->line = (cairn_name){0};
    } else if (*talk.line.text != '\0' && !cairn_name_equals(log->line, cairn_name_of(talk.line.text))) {
        cairn_self* host = cairn_host(world);
        log->line = cairn_keep_text(host, talk.line.text);
        enter(world, (cairn_log_entry){CAIRN_ENTRY_SAID, log->line,
                                       .subject = cairn_keep_text(host, talk.line.speaker)});
    }
}
