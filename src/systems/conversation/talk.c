// Runs the script, in the partner's tick. It takes at most one step in a frame, and all that it sends is
// deferred, so every event passes through its target's whole stack and a save can fall between any two steps.
#include "systems/conversation/talk.h"

#include "core/notes.h"
#include "systems/conversation/tools.h"

#include <cairn/systems/words.h>

#include <stdio.h>
#include <string.h>

enum {
    FRAMES_FOR_A_COMMAND = 3, // For its event, for one that this defers, and for what that requests.
    MOST_SILENT_STEPS = 200,
    LONGEST_PLACE = 200, // Bytes.
};

static const char* translate(void* context, const cairn_dialogue_line* line)
{
    const cairn_stage* stage = context;
    return cairn_words_find(stage->registry, cairn_name_of(line->id));
}

// A translation gives the class of a whole number by all its digits, its last two, its last, or none.
static const char* plural_class(void* context, double number, bool is_ordinal)
{
    const cairn_stage* stage = context;
    const double size = fabs(number);
    if (size != floor(size) || size > UINT32_MAX) {
        return NULL;
    }
    char digits[sizeof "4294967295"];
    const int length = snprintf(digits, sizeof digits, "%u", (unsigned)size);
    const char* const endings[] = {digits, digits + (length > 2 ? length - 2 : 0), digits + length - 1, ""};
    const char* found = NULL;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(endings) && found == NULL; i++) {
        char id[sizeof "ordinal.*" + sizeof digits];
        snprintf(id, sizeof id, "%s.%s%s", is_ordinal ? "ordinal" : "plural", i > 0 ? "*" : "", endings[i]);
        found = cairn_words_find(stage->registry, cairn_name_of(id));
    }
    return found;
}

cairn_dialogue_host cairn_host_for(cairn_stage* stage, cairn_allocator allocator)
{
    return (cairn_dialogue_host){.allocator = allocator,
                                 .names = cairn_registry_names(stage->registry),
                                 .context = stage,
                                 .translate = translate,
                                 .plural_class = plural_class};
}

static cairn_stage stage_of(cairn_self* self)
{
    return (cairn_stage){.registry = cairn_world_registry(cairn_world_of(self)), .partner = self};
}

// The file is named without its folder, which differs from one machine to another.
static void spell_place(char* buffer, size_t size, cairn_place place)
{
    const char* file = place.file != NULL ? place.file : "";
    const char* slash = strrchr(file, '/');
    (void)snprintf(buffer, size, "%s:%u", slash != NULL ? slash + 1 : file, place.line);
}

// Makes a fault of any error, and clears the report.
static void pass_on(cairn_self* self, cairn_status status, cairn_report* report)
{
    if (report->error_count > 0 && report->count > 0) {
        const cairn_message* first = &report->messages[0];
        char where[LONGEST_PLACE];
        char text[sizeof(cairn_fault)];
        spell_place(where, sizeof where, first->place);
        (void)snprintf(text, sizeof text, "%s: %s", where, first->text);
        cairn_complain(self, first->place.file != NULL ? text : first->text);
    } else if (status != CAIRN_OK) {
        cairn_complain(self, cairn_status_text(status));
    }
    cairn_report_free(report);
}

cairn_dialogue_value cairn_answer_function(const cairn_dialogue_call* call)
{
    cairn_stage* stage = call->context;
    cairn_self* self = stage->partner;
    const cairn_yarn_def* def = call->function->data;
    cairn_yarn_call asked = {def, .arguments = call->arguments, .result = {.type = def->gives, .text = ""}};
    if (self == NULL) {
        stage->lacked_partner = true;
        return asked.result;
    }
    const char* strings[CAIRN_DIALOGUE_MAX_PARAMETERS] = {NULL};
    for (uint32_t i = 0; i < call->function->parameter_count; i++) {
        strings[i] = def->parameters[i].type == CAIRN_DIALOGUE_STRING ? call->arguments[i].text : NULL;
    }
    cairn_report report = {.allocator = cairn_heap(self)};
    const cairn_yarn_words words = {stage->registry, strings, call->function->parameter_count,
                                    .report = &report};
    cairn_dialogue_value unused[CAIRN_DIALOGUE_MAX_PARAMETERS];
    asked.player = cairn_talk_of(self)->player;
    asked.words = &words;
    if (cairn_read_arguments(def, &words, unused)) {
        def->run(self, &asked);
    }
    if (report.count > 0) {
        char text[sizeof(cairn_fault)];
        (void)snprintf(text, sizeof text, "%s() in the node '%s': %s", def->name,
                       cairn_registry_spell(stage->registry, cairn_talk_of(self)->script.node),
                       report.messages[0].text);
        cairn_complain(self, text);
    }
    cairn_report_free(&report);
    return asked.result;
}

// Returns the frames to wait. A command that makes no sense is a fault, and is passed over.
static uint32_t run_command(cairn_self* self, const cairn_dialogue_command* command, cairn_report* report)
{
    const cairn_yarn_words words = {cairn_world_registry(cairn_world_of(self)), command->words + 1,
                                    command->word_count - 1, command->place, report};
    cairn_dialogue_value arguments[CAIRN_DIALOGUE_MAX_PARAMETERS];
    cairn_yarn_call call = {cairn_find_command(&words, command->words[0]), cairn_talk_of(self)->player,
                            arguments, &words, .frames = FRAMES_FOR_A_COMMAND};
    if (call.def != NULL && cairn_read_arguments(call.def, &words, arguments)) {
        char where[LONGEST_PLACE];
        spell_place(where, sizeof where, command->place);
        cairn_act_for(self, cairn_keep_text(self, where));
        call.def->run(self, &call);
        cairn_act_for(self, (cairn_name){0});
    }
    return call.frames;
}

static bool offers_a_choice(const cairn_dialogue_state* script)
{
    bool any = false;
    for (uint32_t i = 0; script->phase == CAIRN_DIALOGUE_OPTIONS && i < script->pending.count; i++) {
        any = any || script->pending.items[i].is_enabled;
    }
    return any;
}

// A question and its answers are shown together. Only running on can tell whether they follow. If they
// do not, the dice go back too, or a roll that leads to options would get a second try.
static void reach_for_options(const cairn_dialogue* program, cairn_dialogue_state* script,
                              const cairn_dialogue_host* host)
{
    const cairn_type* type = CAIRN_TYPE(cairn_dialogue_state);
    const cairn_random dice = *host->random;
    cairn_dialogue_state before;
    if (cairn_value_copy(host->allocator, type, &before, script) &&
        (cairn_dialogue_advance(program, script, host, NULL) != CAIRN_OK || !offers_a_choice(script))) {
        cairn_value_free(host->allocator, type, script);
        *script = before;
        *host->random = dice;
    } else {
        cairn_value_free(host->allocator, type, &before);
    }
}

static cairn_status take_a_step(cairn_self* self, const cairn_dialogue* program,
                                const cairn_dialogue_host* host, cairn_report* report)
{
    cairn_talk* talk = cairn_talk_of(self);
    cairn_dialogue_state* script = &talk->script;
    cairn_status status = cairn_dialogue_advance(program, script, host, report);
    if (script->phase == CAIRN_DIALOGUE_LINE) {
        reach_for_options(program, script, host);
    }
    if (script->phase == CAIRN_DIALOGUE_LINE || offers_a_choice(script)) {
        talk->silent_steps = 0;
    } else if (++talk->silent_steps > MOST_SILENT_STEPS) {
        status = cairn_report_error(report, (cairn_place){0},
                                    "the node '%s' has run %d commands without a line; does it go round?",
                                    cairn_names_find(host->names, script->node), MOST_SILENT_STEPS);
        cairn_dialogue_stop(script, host);
    } else if (script->phase == CAIRN_DIALOGUE_COMMAND) {
        cairn_dialogue_view view = {0};
        status = cairn_dialogue_look(program, script, host, &view);
        const uint32_t frames = view.command.word_count > 0 ? run_command(self, &view.command, report) : 0;
        talk->resumes_in = cairn_this_frame(self) + frames;
        cairn_dialogue_view_free(&view);
    }
    return status;
}

// Whether the script has what it needs to go on: a reply that suits it, or time for its command.
static bool may_go_on(const cairn_self* self, const cairn_dialogue_host* host)
{
    cairn_talk* talk = cairn_talk_of(self);
    cairn_dialogue_state* script = &talk->script;
    if (script->phase == CAIRN_DIALOGUE_READY || script->phase == CAIRN_DIALOGUE_COMMAND) {
        return cairn_this_frame(self) >= talk->resumes_in;
    }
    if (script->phase == CAIRN_DIALOGUE_OPTIONS && !offers_a_choice(script)) {
        return cairn_dialogue_choose(script, host, CAIRN_DIALOGUE_NO_OPTION);
    }
    for (cairn_event_cursor each = {0};
         cairn_world_next_event(cairn_world_of(self), CAIRN_EVENT_DEF(cairn_reply_event), &each);) {
        const cairn_reply_event* reply = each.fields;
        if (cairn_entity_equals(each.target, talk->player)) {
            return script->phase == CAIRN_DIALOGUE_LINE ||
                   (reply->choice > 0 && cairn_dialogue_choose(script, host, reply->choice - 1));
        }
    }
    return false;
}

void cairn_carry_on_talk(cairn_self* self)
{
    cairn_talk* talk = cairn_talk_of(self);
    cairn_stage stage = stage_of(self);
    cairn_dialogue_host host = cairn_host_for(&stage, cairn_heap(self));
    const cairn_dialogue* program = cairn_registry_dialogue(stage.registry);
    if (program != NULL && cairn_dialogue_mend(program, &talk->script, &host, NULL) &&
        may_go_on(self, &host)) {
        cairn_random random = {(uint64_t)talk->dice};
        cairn_report report = {.allocator = host.allocator};
        host.random = &random;
        pass_on(self, take_a_step(self, program, &host, &report), &report);
        talk->dice = (int64_t)random.state;
    }
    if (program == NULL || talk->script.phase == CAIRN_DIALOGUE_IDLE) {
        cairn_end_talk(self);
    }
}

static cairn_source as_speaker(void)
{
    return (cairn_source){.name = cairn_name_of(cairn_speaker_system.name)};
}

bool cairn_begin_talk(cairn_self* self, cairn_entity player, cairn_name node, float leash)
{
    cairn_speaker_state* state = self->state;
    cairn_talk* talk = cairn_talk_of(self);
    cairn_stage stage = stage_of(self);
    const cairn_dialogue_host host = cairn_host_for(&stage, cairn_heap(self));
    const cairn_dialogue* program = cairn_registry_dialogue(stage.registry);
    const char* title = cairn_registry_spell(stage.registry, node);
    cairn_report report = {.allocator = host.allocator};
    const cairn_status status =
        program != NULL
            ? cairn_dialogue_start(program, &talk->script, &host, title, &report)
            : cairn_report_error(&report, (cairn_place){0}, "no .yarn file has a node titled '%s'", title);
    pass_on(self, status, &report);
    if (status == CAIRN_OK) {
        // The first line waits a frame, in which the partner turns to the player.
        *talk = (cairn_talk){talk->script,
                             cairn_entity_of(self),
                             player,
                             leash,
                             .resumes_in = cairn_this_frame(self) + 1,
                             .dice = (int64_t)cairn_draw(self).state};
        state->meetings++;
        cairn_lend_variables(self, &state->variables);
        cairn_grant(self, talk->partner, cairn_name_of(cairn_attentive_system.name), (cairn_name){0},
                    as_speaker());
    }
    return status == CAIRN_OK;
}

void cairn_end_talk(cairn_self* self)
{
    cairn_speaker_state* state = self->state;
    cairn_talk* talk = cairn_talk_of(self);
    cairn_stage stage = stage_of(self);
    const cairn_dialogue_host host = cairn_host_for(&stage, cairn_heap(self));
    CAIRN_DEFER(self, talk->partner, 1, cairn_parted_event, .player = talk->player,
                .was_cut_short = talk->script.phase != CAIRN_DIALOGUE_IDLE);
    cairn_revoke(self, talk->partner, cairn_name_of(cairn_attentive_system.name), as_speaker());
    cairn_dialogue_stop(&talk->script, &host);
    cairn_reclaim_variables(self, &state->variables);
    *talk = (cairn_talk){.script = talk->script};
}

void cairn_world_mend_conversation(cairn_world* world, cairn_report* report)
{
    cairn_self* self = cairn_host(world);
    cairn_stage stage = {.registry = cairn_world_registry(world)};
    const cairn_dialogue_host host = cairn_host_for(&stage, cairn_heap(self));
    const cairn_dialogue* program = cairn_registry_dialogue(stage.registry);
    if (program != NULL) {
        cairn_dialogue_mend(program, &cairn_talk_of(self)->script, &host, report);
    }
}
