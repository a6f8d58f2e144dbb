// Checks claims about how things are. Each is first tried in silence; one that has failed for good is tried
// again with a text, to put the failure into words.
#include "game/scenario/play.h"

#include "base/number.h"

#include <cairn/systems.h>

#define FULL_TURN 360.0F

typedef struct trial {
    cairn_play* play;
    const cairn_claim* claim;
    cairn_entity entity;
    const char* label;
    cairn_text* words; // Null while it is silent.
    cairn_place place;
} trial;

CAIRN_PRINTF(2, 3) static bool deny(const trial* test, const char* format, ...)
{
    if (test->words != NULL) {
        va_list arguments;
        va_start(arguments, format);
        cairn_text_format_list(test->words, format, arguments);
        va_end(arguments);
    }
    return false;
}

// The value is called "<label>'s <what><name>".
static bool compare(trial* test, const char* what, const char* name, const void* value)
{
    cairn_text* words = test->words;
    if (words != NULL && test->claim->subject != CAIRN_NOBODY) {
        cairn_text_format(words, "expected %s's %s%s", test->label, what, name);
    } else if (words != NULL) {
        cairn_text_format(words, "expected %s%s", what, name);
    }
    cairn_mismatch mismatch = {.path = words};
    const bool matches = cairn_pattern_matches(test->claim->pattern, value, test->play->cast, &mismatch);
    if (!matches && words != NULL) {
        test->place = cairn_pattern_place(mismatch.pattern);
        cairn_text_add(words, " to be ");
        cairn_pattern_describe(mismatch.pattern, words);
        cairn_text_add(words, ", but it is ");
        cairn_play_add_value(test->play, words, mismatch.pattern->type, mismatch.value);
    }
    return matches;
}

static bool try_answer(trial* test)
{
    cairn_play* play = test->play;
    const cairn_claim* claim = test->claim;
    const cairn_type* type = claim->event->type;
    cairn_self* host = cairn_host(play->world);
    void* query = cairn_allocate(play->def.allocator, (size_t)type->size + 1);
    if (!cairn_play_has_memory(play, query != NULL)) {
        return true;
    }
    cairn_value_reset(type, query);
    cairn_play_has_memory(play, claim->given == NULL ||
                                    cairn_pattern_write(claim->given, query, play->cast, cairn_heap(host)));
    const bool is_answered = cairn_ask(host, test->entity, claim->event, query);
    bool holds = true;
    if (is_answered == claim->is_refused) {
        holds = deny(test, "expected %s's %s to be %s, but it is %s", test->label, claim->event->name,
                     is_answered ? "cancelled" : "answered", is_answered ? "answered" : "cancelled");
    } else if (claim->pattern != NULL) {
        holds = compare(test, "", claim->event->name, query);
    }
    cairn_value_free(cairn_heap(host), type, query);
    cairn_free(play->def.allocator, query, (size_t)type->size + 1);
    return holds;
}

static bool locate(const trial* test, cairn_label label, cairn_locate_query* place)
{
    *place = (cairn_locate_query){0};
    CAIRN_ASK(cairn_host(test->play->world), test->play->cast[label], cairn_locate_query, place);
    return place->found ||
           deny(test, "expected %s to be somewhere, but it has no place", test->play->plan->labels[label]);
}

// Of all the ways to write an angle, the one that is nearest to the number that it is compared with.
static float degrees_near(float radians, const cairn_pattern* pattern)
{
    while (pattern->value == NULL && pattern->part_count > 0) {
        pattern = pattern->kind == CAIRN_PATTERN_ALL && pattern->parts->kind == CAIRN_PATTERN_ALL
                      ? &pattern->parts[pattern->part_count - 1] // Past a leading `within`.
                      : pattern->parts;
    }
    const float wanted = pattern->value != NULL ? *(const float*)pattern->value : (float)pattern->number;
    const float degrees = radians / CAIRN_RADIANS_PER_DEGREE;
    return degrees + FULL_TURN * roundf((wanted - degrees) / FULL_TURN);
}

static bool try_place(trial* test)
{
    const cairn_claim* claim = test->claim;
    cairn_locate_query here;
    cairn_locate_query there;
    if (!locate(test, claim->subject, &here)) {
        return false;
    }
    if (claim->kind == CAIRN_CLAIM_POSITION) {
        return compare(test, "", "position", &here.position);
    }
    if (claim->kind == CAIRN_CLAIM_FACING) {
        return compare(test, "", "facing", &(float){degrees_near(here.facing, claim->pattern)});
    }
    return locate(test, claim->other, &there) &&
           compare(test, "distance to ", test->play->plan->labels[claim->other],
                   &(float){cairn_vec2_distance(here.position, there.position)});
}

static bool try_system(trial* test)
{
    const cairn_claim* claim = test->claim;
    const char* name = claim->system->name;
    const cairn_instance instance =
        cairn_world_instance(test->play->world, test->entity, cairn_name_of(name));
    if (claim->kind == CAIRN_CLAIM_LACKS) {
        return instance.system == NULL ||
               deny(test, "expected %s to lack '%s', but it has it", test->label, name);
    }
    if (instance.system == NULL) {
        return deny(test, "expected %s to have '%s', but it does not", test->label, name);
    }
    return claim->kind == CAIRN_CLAIM_HAS || compare(test, "", name, instance.state);
}

static uint32_t count_of(const cairn_world* world, cairn_name preset)
{
    uint32_t count = 0;
    cairn_entity entity = cairn_world_next_entity(world, (cairn_entity){0});
    for (; !cairn_entity_is_null(entity); entity = cairn_world_next_entity(world, entity)) {
        count += cairn_name_equals(cairn_world_preset_of(world, entity), preset) ? 1 : 0;
    }
    return count;
}

// The dead have nothing and answer nothing, which must not pass for `lacks`, or for an answer of zero.
static bool try_claim(trial* test)
{
    const cairn_claim* claim = test->claim;
    cairn_world* world = test->play->world;
    const bool is_alive = cairn_world_is_alive(world, test->entity);
    if (claim->kind == CAIRN_CLAIM_DEAD) {
        return !is_alive || deny(test, "expected %s to be dead, but it is alive", test->label);
    }
    if (claim->subject != CAIRN_NOBODY && !is_alive) {
        return deny(test, "expected %s to be alive, but it is dead", test->label);
    }
    switch (claim->kind) {
    case CAIRN_CLAIM_HAS:
    case CAIRN_CLAIM_LACKS:
    case CAIRN_CLAIM_STATE:
        return try_system(test);
    case CAIRN_CLAIM_ANSWER:
        return try_answer(test);
    case CAIRN_CLAIM_POSITION:
    case CAIRN_CLAIM_FACING:
    case CAIRN_CLAIM_DISTANCE:
        return try_place(test);
    case CAIRN_CLAIM_HOLDER: {
        const cairn_entity holder = cairn_world_holder_of(world, test->entity);
        return compare(test, "", "holder", &holder);
    }
    case CAIRN_CLAIM_SLOT:
        return compare(test, "", "slot", &(cairn_name){cairn_world_slot_of(world, test->entity).hash});
    case CAIRN_CLAIM_RESOURCE:
        return compare(test, "the resource ", claim->resource->name,
                       cairn_resource(cairn_host(world), claim->resource));
    case CAIRN_CLAIM_COUNT:
        return compare(test, "the count of ", claim->text,
                       &(uint32_t){count_of(world, cairn_name_of(claim->text))});
    default:
        return true;
    }
}

static bool holds(cairn_play* play, const cairn_claim* claim, cairn_text* words, cairn_place* place)
{
    trial test = {play,  claim,       play->cast[claim->subject], play->plan->labels[claim->subject],
                  words, claim->place};
    const bool result = cairn_claim_is_counted(claim) || try_claim(&test);
    *place = test.place;
    return result;
}

static void tell_failures(cairn_play* play, const cairn_stage_cue* cue)
{
    cairn_label told_dead = CAIRN_NOBODY;
    for (const cairn_claim* claim = cue->claims; claim != NULL; claim = claim->next) {
        cairn_text words = {.allocator = play->def.allocator};
        cairn_place place;
        const bool is_dead = !cairn_world_is_alive(play->world, play->cast[claim->subject]);
        if ((told_dead == CAIRN_NOBODY || claim->subject != told_dead) &&
            !holds(play, claim, &words, &place)) {
            cairn_play_fail(play, place, cue->is_once_enough ? cue->first : play->frame, "%s%s",
                            cairn_text_string(&words), cue->is_once_enough ? " at the end" : "");
            cairn_play_explain(play, claim, 0);
            told_dead = is_dead ? claim->subject : told_dead;
        }
        cairn_play_has_memory(play, !words.failed);
        cairn_text_free(&words);
    }
    if (play->status == CAIRN_OK && cue->claims != NULL) {
        cairn_play_fail(play, cue->claims->place, play->frame,
                        "asking the same thing twice gave two answers");
    }
}

void cairn_play_judge(cairn_play* play)
{
    if (play->mode == CAIRN_PLAY_PLAINLY) {
        cairn_play_tally_events(play);
    }
    for (uint32_t i = 0; i < play->open.count && play->status != CAIRN_OUT_OF_MEMORY; i++) {
        cairn_open_cue* open = &play->open.items[i];
        const cairn_stage_cue* cue = open->cue;
        const cairn_claim* claim = open->has_held ? NULL : cue->claims;
        while (claim != NULL && holds(play, claim, NULL, &(cairn_place){0})) {
            claim = claim->next;
        }
        open->has_held = cue->is_once_enough && claim == NULL;
        if (claim != NULL && (!cue->is_once_enough || play->frame == cue->last)) {
            tell_failures(play, cue);
        }
    }
    cairn_play_tally_faults(play); // Those of the asks.
    cairn_play_judge_faults(play);
}
