// Following a game: its clock, its trace and its times.
#include "editor/inspector/parts.h"

#include "game/why/history.h"

#include <stdio.h>
#include <time.h>

enum {
    MOST_ENTRIES = 200000 // Of the history. Past this, the older half goes.
};

static const double seconds_in_a_nanosecond = 1e-9;

cairn_caption cairn_caption_of(const char* format, ...)
{
    cairn_caption caption;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(caption.text, sizeof caption.text, format, arguments);
    va_end(arguments);
    return caption;
}

cairn_caption cairn_caption_entity(const cairn_inspector* inspector, cairn_entity entity)
{
    const char* name = cairn_registry_spell(cairn_world_registry(inspector->world),
                                            cairn_world_preset_of(inspector->world, entity));
    if (*name == '\0' && inspector->history != NULL) {
        name = cairn_history_preset(inspector->history, entity, UINT32_MAX);
    }
    return cairn_caption_of("%s #%u.%u", name != NULL && *name != '\0' ? name : "entity", entity.index,
                            entity.generation);
}

cairn_locate_query cairn_inspector_locate(const cairn_inspector* inspector, cairn_entity entity)
{
    cairn_locate_query place = {0};
    CAIRN_ASK(cairn_host(inspector->world), entity, cairn_locate_query, &place);
    return place;
}

static void forget_events(cairn_inspector* inspector)
{
    cairn_history_destroy(inspector->history);
    inspector->history = NULL;
    inspector->chosen_event = 0;
    inspector->shown_frame = 0;
}

static void stop_recording(cairn_inspector* inspector)
{
    if (inspector->owns_trace) {
        inspector->owns_trace = !cairn_world_set_trace(inspector->world, NULL);
    }
    forget_events(inspector);
}

static bool trim(cairn_inspector* inspector)
{
    const uint32_t count = inspector->history->entries.count;
    if (count <= MOST_ENTRIES) {
        return true;
    }
    const uint32_t first = count - MOST_ENTRIES / 2;
    const uint32_t chosen = inspector->chosen_event;
    const bool is_trimmed = cairn_history_trim(inspector->history, first);
    inspector->chosen_event = chosen >= first ? inspector->history->entries.count - (count - chosen) : 0;
    return is_trimmed;
}

void cairn_inspector_record(cairn_inspector* inspector)
{
    if (!inspector->skips_events) {
        if (inspector->history == NULL) {
            inspector->history = cairn_history_create(inspector->allocator);
            inspector->owns_trace = !cairn_world_is_traced(inspector->world);
        }
        inspector->skips_events = inspector->history == NULL ||
                                  cairn_history_take(inspector->history, inspector->world) != CAIRN_OK ||
                                  !trim(inspector);
    }
    if (inspector->skips_events) {
        stop_recording(inspector);
    }
}

static double read_clock(void* context)
{
    (void)context;
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * seconds_in_a_nanosecond;
}

// A system that there is no memory for has no column in the timeline.
static void rank_systems(cairn_inspector* inspector)
{
    const cairn_registry* registry = cairn_world_registry(inspector->world);
    const cairn_system_def* system = cairn_registry_system_at(registry, 0);
    for (uint32_t rank = 0; system != NULL && cairn_table_set(inspector->allocator, &inspector->ranks,
                                                              cairn_name_of(system->name).hash, rank);) {
        system = cairn_registry_system_at(registry, ++rank);
    }
}

void cairn_inspector_follow(cairn_inspector* inspector, cairn_game* game, const cairn_content* content)
{
    forget_events(inspector);
    cairn_table_free(inspector->allocator, &inspector->ranks);
    cairn_free(inspector->allocator, inspector->timing, sizeof *inspector->timing);
    inspector->timing = NULL;
    inspector->owns_trace = false;
    inspector->refused_system = NULL;
    inspector->game = game;
    inspector->world = game != NULL ? cairn_game_world(game) : NULL;
    inspector->content = content;
    if (game != NULL) {
        inspector->timing = cairn_allocate(inspector->allocator, sizeof *inspector->timing);
        rank_systems(inspector);
        cairn_inspector_record(inspector);
    }
}

void cairn_inspector_leave(cairn_inspector* inspector)
{
    stop_recording(inspector);
    cairn_inspector_follow(inspector, NULL, NULL);
}

void cairn_inspector_free(cairn_inspector* inspector)
{
    cairn_inspector_follow(inspector, NULL, NULL);
    cairn_table_free(inspector->allocator, &inspector->hidden_events);
}

double cairn_inspector_pass_time(cairn_inspector* inspector, double seconds)
{
    const uint32_t steps = inspector->steps_asked;
    inspector->steps_asked = 0;
    return inspector->is_paused ? steps : seconds * CAIRN_FRAMES_PER_SECOND / (1U << inspector->slowness);
}

void cairn_inspector_before_step(cairn_inspector* inspector)
{
    if (inspector->timing != NULL) {
        inspector->timing->stopwatch = (cairn_stopwatch){.clock = read_clock};
        cairn_world_set_stopwatch(inspector->world, &inspector->timing->stopwatch);
    }
}

static void add_time(cairn_time_spent* spent, double seconds)
{
    spent->total += seconds;
    spent->worst = fmax(spent->worst, seconds);
}

void cairn_inspector_after_step(cairn_inspector* inspector)
{
    cairn_timing* timing = inspector->timing;
    if (timing != NULL) {
        cairn_world_set_stopwatch(inspector->world, NULL);
        uint32_t rank = 0;
        for (; cairn_registry_system_at(cairn_world_registry(inspector->world), rank) != NULL; rank++) {
            add_time(&timing->spent[rank], timing->stopwatch.seconds[rank]);
        }
        add_time(&timing->spent[rank], timing->stopwatch.structure_seconds);
        timing->frame_count++;
    }
    inspector->shown_frame = 0;
    cairn_inspector_record(inspector);
}

void cairn_inspector_select(cairn_inspector* inspector, cairn_entity entity)
{
    inspector->selected = entity;
    inspector->next_tab = CAIRN_ENTITY_TAB;
    inspector->refused_system = NULL;
}
