// Chooses the events that bear on a failed claim, and has them explained.
//
// It looks back through the trace for the sharpest evidence first: the event that the claim names, or the one
// that gave or took an entity or a system. Then it looks for events that the systems concerned have met, and
// at last for any on the entity. Of those it takes the latest of each type, so that a thousand steps of a
// walk do not hide one blow.
#include "game/scenario/play.h"
#include "game/why.h"

#include <cairn/systems.h>

#include <inttypes.h>

enum {
    MOST_EVENTS = 3,
};

typedef struct search {
    const cairn_claim* claim;
    cairn_entity entity; // Null for any.
    const cairn_trace_record* found[MOST_EVENTS];
    cairn_event_id ids[MOST_EVENTS];
    uint32_t count;
} search;

// The id of the event that a record points to, if it is of interest.
typedef cairn_event_id clue(const search* hunt, const cairn_trace_record* record);

static cairn_event_id if_so(bool is_wanted, cairn_event_id id)
{
    return is_wanted ? id : (cairn_event_id){0};
}

static cairn_event_id named_event(const search* hunt, const cairn_trace_record* record)
{
    return if_so(record->kind == CAIRN_TRACE_RAISED && record->event == hunt->claim->event, record->id);
}

// What a record says became of an entity or its system, if that is what a claim is about.
static const char* change_in(const cairn_claim* claim, const cairn_trace_record* record)
{
    const bool is_about_system =
        record->system == claim->system && claim->kind >= CAIRN_CLAIM_HAS && claim->kind <= CAIRN_CLAIM_STATE;
    const bool is_about_holder = claim->kind == CAIRN_CLAIM_HOLDER || claim->kind == CAIRN_CLAIM_SLOT;
    const bool is_counted =
        claim->kind == CAIRN_CLAIM_COUNT && cairn_name_equals(record->preset, cairn_name_of(claim->text));
    switch (record->kind) {
    case CAIRN_TRACE_SPAWNED:
        return is_counted ? "was spawned" : NULL;
    case CAIRN_TRACE_DESTROYED:
        return is_counted || claim->subject != CAIRN_NOBODY ? "was destroyed" : NULL;
    case CAIRN_TRACE_ADDED:
        return is_about_system && claim->kind != CAIRN_CLAIM_STATE ? "gained that system" : NULL;
    case CAIRN_TRACE_REMOVED:
        return is_about_system ? "lost that system" : NULL;
    case CAIRN_TRACE_MOVED:
        return is_about_system ? "got that system from" : NULL;
    case CAIRN_TRACE_ATTACHED:
        return is_about_holder ? "was attached to" : NULL;
    case CAIRN_TRACE_DETACHED:
        return is_about_holder ? "was detached from" : NULL;
    default:
        return NULL;
    }
}

static bool answers(const cairn_system_def* system, const cairn_event_def* query)
{
    for (uint32_t i = 0; system->own != NULL && system->own[i] != NULL; i++) {
        if (system->own[i]->event == query) {
            return true;
        }
    }
    return false;
}

static cairn_event_id met_by_a_system_concerned(const search* hunt, const cairn_trace_record* record)
{
    const cairn_claim* claim = hunt->claim;
    if ((record->kind != CAIRN_TRACE_HANDLED && record->kind != CAIRN_TRACE_MISSED) ||
        record->system == NULL || claim->kind == CAIRN_CLAIM_CANCELLED) {
        return (cairn_event_id){0};
    }
    const bool is_about_place = claim->kind >= CAIRN_CLAIM_POSITION && claim->kind <= CAIRN_CLAIM_DISTANCE;
    const cairn_event_def* query = is_about_place ? CAIRN_EVENT_DEF(cairn_locate_query) : claim->event;
    return if_so(record->system == claim->system ||
                     (!cairn_claim_is_counted(claim) && answers(record->system, query)),
                 record->id);
}

static cairn_event_id any_event(const search* hunt, const cairn_trace_record* record)
{
    return if_so(record->kind == CAIRN_TRACE_RAISED && hunt->claim->kind != CAIRN_CLAIM_FAULT, record->id);
}

static bool is_new(const search* hunt, const cairn_trace_record* record, cairn_event_id id,
                   bool wants_repeats)
{
    for (uint32_t i = 0; i < hunt->count; i++) {
        if (hunt->ids[i].number == id.number || (!wants_repeats && hunt->found[i]->event == record->event)) {
            return false;
        }
    }
    return id.number != 0;
}

static bool concerns(const search* hunt, const cairn_trace_record* record)
{
    return cairn_entity_is_null(hunt->entity) || cairn_entity_equals(record->entity, hunt->entity) ||
           (record->kind == CAIRN_TRACE_MOVED && cairn_entity_equals(record->other, hunt->entity));
}

// Tells the last change of structure that bears on the claim, and takes the event that caused it, if one did.
static void tell_change(search* hunt, const cairn_play* play, cairn_text* text)
{
    const cairn_trace_span span = cairn_world_trace_span(play->world);
    for (uint64_t number = span.end; number > span.first; number--) {
        const cairn_trace_record* record = cairn_world_trace_at(play->world, number - 1);
        const char* change = concerns(hunt, record) ? change_in(hunt->claim, record) : NULL;
        if (change == NULL) {
            continue;
        }
        cairn_play_add_value(play, text, CAIRN_TYPE(cairn_entity), &record->entity);
        cairn_text_format(text, " %s ", change);
        if (record->kind >= CAIRN_TRACE_MOVED) {
            cairn_play_add_value(play, text, CAIRN_TYPE(cairn_entity), &record->other);
            cairn_text_add(text, " ");
        }
        cairn_text_format(text, "at the end of frame %" PRIu64 ".\n", record->frame);
        hunt->found[0] = record;
        hunt->ids[0] = record->cause;
        hunt->count = record->cause.number != 0 ? 1 : 0;
        return;
    }
}

static void look_back(search* hunt, const cairn_world* world, clue* is_clue, uint32_t first_frame)
{
    const cairn_trace_span span = cairn_world_trace_span(world);
    for (uint64_t number = span.end; number > span.first && hunt->count < MOST_EVENTS; number--) {
        const cairn_trace_record* record = cairn_world_trace_at(world, number - 1);
        const cairn_event_id id =
            if_so(concerns(hunt, record) && record->frame >= first_frame, is_clue(hunt, record));
        if (is_new(hunt, record, id, is_clue == named_event)) {
            hunt->found[hunt->count] = record;
            hunt->ids[hunt->count++] = id;
        }
    }
}

static cairn_status add_explanations(const cairn_play* play, const search* hunt, cairn_history* history,
                                     cairn_text* text)
{
    cairn_status status = CAIRN_OK;
    for (uint32_t label = CAIRN_NOBODY + 1; label < play->plan->label_count && status == CAIRN_OK; label++) {
        if (!cairn_entity_is_null(play->cast[label])) {
            status = cairn_history_label(history, play->cast[label], play->plan->labels[label]);
        }
    }
    status = status == CAIRN_OK ? cairn_history_take(history, play->world) : status;
    for (uint32_t i = hunt->count; i > 0 && status == CAIRN_OK; i--) {
        cairn_why_answer answer;
        status = cairn_history_explain(history, &(cairn_why_query){.id = hunt->ids[i - 1]}, &answer);
        cairn_text_add(text, status == CAIRN_OK ? answer.text : "");
    }
    return status;
}

static bool is_about_structure(const cairn_claim* claim)
{
    return claim->kind == CAIRN_CLAIM_HAS || claim->kind == CAIRN_CLAIM_LACKS ||
           claim->kind == CAIRN_CLAIM_HOLDER || claim->kind == CAIRN_CLAIM_SLOT ||
           claim->kind == CAIRN_CLAIM_COUNT;
}

static void find_events(search* hunt, const cairn_play* play, uint32_t first_frame, cairn_text* text)
{
    // An event that came too early is worth more than others that came in time.
    const struct {
        clue* is_clue;
        uint32_t first_frame;
    } rounds[] = {{named_event, first_frame},
                  {named_event, 0},
                  {met_by_a_system_concerned, first_frame},
                  {any_event, first_frame}};
    const cairn_claim* claim = hunt->claim;
    if (!cairn_claim_is_counted(claim)) {
        tell_change(hunt, play, text);
    }
    if (is_about_structure(claim) || (claim->subject != CAIRN_NOBODY && text->length > 0 &&
                                      !cairn_world_is_alive(play->world, hunt->entity))) {
        return;
    }
    const uint32_t known = hunt->count;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(rounds) && hunt->count == known; i++) {
        look_back(hunt, play->world, rounds[i].is_clue, rounds[i].first_frame);
    }
    if (hunt->count == 0 && claim->subject != CAIRN_NOBODY) {
        cairn_text_format(text, "The trace has no event on %s%s.\n", play->plan->labels[claim->subject],
                          first_frame > 1 ? " in that time" : "");
    }
}

void cairn_play_explain(cairn_play* play, const cairn_claim* claim, uint32_t first_frame)
{
    if (play->mode != CAIRN_PLAY_PLAINLY || play->report == NULL) {
        return;
    }
    search hunt = {.claim = claim, .entity = play->cast[claim->subject]};
    cairn_text text = {.allocator = play->def.allocator};
    find_events(&hunt, play, first_frame, &text);
    if (hunt.count > 0) {
        cairn_history* history = cairn_history_create(play->def.allocator);
        cairn_play_has_memory(play,
                              history != NULL && add_explanations(play, &hunt, history, &text) == CAIRN_OK);
        cairn_history_destroy(history);
    }
    cairn_play_note(play, &text);
}
