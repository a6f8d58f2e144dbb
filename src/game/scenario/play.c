// Plays a scenario a frame at a time, doing to its world whatever its mode does between frames.
#include "game/scenario/play.h"

#include "base/value.h"
#include "game/fog/tools.h"
#include "game/run.h"
#include "script/script.h"

#include <cairn/game/fog.h>
#include <cairn/save.h>
#include <cairn/systems.h>

enum {
    TRACE_CAPACITY = 32768, // Records: the most that one frame can make, and all that a `why` can draw on.
};

bool cairn_play_has_memory(cairn_play* play, bool succeeded)
{
    play->status = succeeded ? play->status : CAIRN_OUT_OF_MEMORY;
    return succeeded;
}

void cairn_play_fail(cairn_play* play, cairn_place place, uint32_t first, const char* format, ...)
{
    static const char* const modes[] = {
        [CAIRN_PLAY_PLAINLY] = "",
        [CAIRN_PLAY_AGAIN] = "when played a second time, untraced, ",
        [CAIRN_PLAY_SAVING] = "with a save and a load at every frame, ",
        [CAIRN_PLAY_ON_THREADS] = "on two threads, ",
        [CAIRN_PLAY_REBUILDING] = "with the Lua state rebuilt at every frame, ",
    };
    cairn_text text = {.allocator = play->def.allocator};
    cairn_text_add(&text, modes[play->mode]);
    if (first < play->frame) {
        cairn_text_format(&text, "in frames %u to %u: ", first, play->frame);
    } else {
        cairn_text_format(&text, "at frame %u: ", play->frame);
    }
    va_list arguments;
    va_start(arguments, format);
    cairn_text_format_list(&text, format, arguments);
    va_end(arguments);
    cairn_report_add(play->report, CAIRN_ERROR, place, "%s", cairn_text_string(&text));
    play->status = play->status == CAIRN_OK ? CAIRN_BAD_INPUT : play->status;
    cairn_play_has_memory(play, !text.failed);
    cairn_text_free(&text);
}

void cairn_play_note(cairn_play* play, cairn_text* text)
{
    if (cairn_play_has_memory(play, !text->failed) && text->length > 0) {
        cairn_report_add(play->report, CAIRN_NOTE, (cairn_place){0}, "%s", cairn_text_string(text));
    }
    cairn_text_free(text);
}

static void add_entity(const cairn_play* play, cairn_text* text, cairn_entity entity)
{
    const uint64_t label = cairn_entity_is_null(entity)
                               ? CAIRN_NOBODY
                               : cairn_table_get(&play->labels_by_entity, cairn_entity_key(entity));
    if (label != CAIRN_ABSENT) {
        cairn_text_add(text, play->plan->labels[label]);
        return;
    }
    cairn_names* names = cairn_registry_names(play->plan->registry);
    const cairn_name preset = cairn_world_preset_of(play->world, entity);
    if (!cairn_name_is_empty(preset)) {
        cairn_text_format(text, "%s ", cairn_names_find(names, preset));
    }
    cairn_text_add_value(text, CAIRN_TYPE(cairn_entity), &entity, names);
}

void cairn_play_add_value(const cairn_play* play, cairn_text* text, const cairn_type* type, const void* value)
{
    if (type->form == CAIRN_FORM_ENTITY) {
        add_entity(play, text, *(const cairn_entity*)value);
    } else if (type->form == CAIRN_FORM_LIST) {
        const cairn_list list = cairn_list_read(value);
        cairn_text_add(text, "[");
        for (uint32_t i = 0; i < list.count; i++) {
            cairn_text_add(text, i > 0 ? ", " : "");
            cairn_play_add_value(play, text, type->item, cairn_list_item(list, type->item->size, i));
        }
        cairn_text_add(text, "]");
    } else {
        cairn_text_add_value(text, type, value, cairn_registry_names(play->plan->registry));
    }
}

// Takes over the errors of a call that failed.
static void adopt(cairn_play* play, cairn_status status, cairn_report* report)
{
    if (status != CAIRN_OK && cairn_play_has_memory(play, status != CAIRN_OUT_OF_MEMORY)) {
        cairn_play_fail(play, play->scenario->place, play->frame, "%s",
                        report->count > 0 ? report->messages[0].text : cairn_status_text(status));
    }
    cairn_report_free(report);
}

static void rebuild_scripts(cairn_play* play)
{
    cairn_report report = {.allocator = play->def.allocator};
    adopt(play, cairn_scripts_rebuild(play->def.scripts, &report), &report);
}

static void save_and_load(cairn_play* play)
{
    cairn_report report = {.allocator = play->def.allocator};
    cairn_save_data data = {0};
    cairn_world* loaded = NULL;
    cairn_status status = cairn_save_to_memory(play->world, NULL, &data, &report);
    if (status == CAIRN_OK) {
        status = cairn_load_from_memory(&play->world_def, NULL, data.bytes, data.size, &loaded, &report);
    }
    if (status == CAIRN_OK) {
        cairn_world_destroy(play->world);
        play->world = loaded;
    }
    cairn_save_data_free(&data);
    adopt(play, status, &report);
}

static bool make_world(cairn_play* play)
{
    play->world_def = cairn_world_defaults(play->plan->registry);
    play->world_def.allocator = play->def.allocator;
    play->world_def.seed = play->plan->seed;
    if (play->mode == CAIRN_PLAY_ON_THREADS) {
        play->duet = cairn_duet_create(play->def.allocator);
        if (play->duet == NULL) {
            return false;
        }
        play->world_def.tasks = cairn_duet_tasks(play->duet);
        play->world_def.smallest_share = 1;
    }
    play->world = cairn_world_create(&play->world_def);
    const cairn_trace_def trace = {.capacity = play->mode == CAIRN_PLAY_PLAINLY ? TRACE_CAPACITY : 0};
    return play->world != NULL && cairn_world_set_trace(play->world, &trace);
}

cairn_play cairn_play_open(const cairn_scenario* scenario, const cairn_scenario_run_def* def,
                           cairn_play_mode mode, cairn_report* report)
{
    const cairn_plan* plan = scenario->plan;
    cairn_play play = {.scenario = scenario, .plan = plan, .def = *def, .mode = mode, .report = report};
    play.cast = cairn_allocate(def->allocator, plan->label_count * sizeof *play.cast);
    play.tallies = cairn_allocate(def->allocator, plan->claim_count * sizeof *play.tallies);
    // Each play starts from fresh Lua, so that what a script hides is blamed on the mode that shows it.
    if (cairn_play_has_memory(&play, play.cast != NULL && play.tallies != NULL && make_world(&play)) &&
        def->scripts != NULL) {
        rebuild_scripts(&play);
    }
    return play;
}

void cairn_play_close(cairn_play* play)
{
    const cairn_allocator allocator = play->def.allocator;
    cairn_world_destroy(play->world);
    cairn_duet_destroy(play->duet);
    cairn_free(allocator, play->cast, play->plan->label_count * sizeof *play->cast);
    cairn_free(allocator, play->tallies, play->plan->claim_count * sizeof *play->tallies);
    cairn_table_free(allocator, &play->labels_by_entity);
    CAIRN_ARRAY_FREE(allocator, &play->open);
}

static void update_open_cues(cairn_play* play)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < play->open.count; i++) {
        if (play->open.items[i].cue->last >= play->frame) {
            play->open.items[kept++] = play->open.items[i];
        }
    }
    play->open.count = kept;
    const cairn_plan* plan = play->plan;
    for (; play->next_cue < plan->cue_count && plan->cues[play->next_cue].first == play->frame;
         play->next_cue++) {
        const cairn_open_cue opened = {.cue = &plan->cues[play->next_cue]};
        cairn_play_has_memory(play, CAIRN_ARRAY_PUSH(play->def.allocator, &play->open, opened));
    }
}

// The save comes between the steps and the frame, so that the events which they send are in it too.
void cairn_play_frame(cairn_play* play, uint32_t frame)
{
    play->frame = frame;
    update_open_cues(play);
    cairn_self* host = cairn_host(play->world);
    void* input = cairn_resource(host, &cairn_input_resource);
    cairn_value_free(cairn_heap(host), cairn_input_resource.type, input);
    cairn_value_reset(cairn_input_resource.type, input);
    for (uint32_t i = 0; i < play->open.count; i++) {
        const cairn_action* action = play->open.items[i].cue->actions;
        for (; action != NULL && play->status == CAIRN_OK; action = action->next) {
            cairn_play_act(play, action);
        }
    }
    if (frame == 0 || play->status != CAIRN_OK) {
        return;
    }
    if (play->mode == CAIRN_PLAY_SAVING) {
        cairn_play_tally_faults(play); // A save leaves them behind.
        save_and_load(play);
    } else if (play->mode == CAIRN_PLAY_ON_THREADS) {
        cairn_duet_begin_frame(play->duet, frame);
    } else if (play->mode == CAIRN_PLAY_REBUILDING) {
        rebuild_scripts(play);
    }
    cairn_world_step(play->world);
    if (play->plan->has_fog) {
        cairn_entity player = {0};
        cairn_world_instances(play->world, cairn_player_controls_name(), &player, 1);
        cairn_look_around(play->world, player);
    }
}
