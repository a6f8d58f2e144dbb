// Looking a game over after each frame.
#include "game/soak/watch.h"

enum {
    FRAMES_UNTIL_STUCK = 5 * 60 * CAIRN_FRAMES_PER_SECOND,
    MOST_EVENTS = 20000,
    MOST_EVENTS_ON_ONE = 500,
};

#define SQUARE_METRES 8.0F

cairn_watch* cairn_watch_create(cairn_game* game)
{
    const cairn_allocator allocator = game->def.allocator;
    cairn_watch* watch = cairn_allocate(allocator, sizeof *watch);
    if (watch != NULL) {
        *watch = (cairn_watch){.game = game,
                               .allocator = allocator,
                               .item_system = cairn_name_of("item"),
                               .finding = {.allocator = allocator},
                               .progress_frame = cairn_world_frame(game->world)};
    }
    return watch;
}

void cairn_watch_destroy(cairn_watch* watch)
{
    if (watch == NULL) {
        return;
    }
    const cairn_allocator allocator = watch->allocator;
    cairn_text_free(&watch->finding);
    CAIRN_ARRAY_FREE(allocator, &watch->entities);
    CAIRN_ARRAY_FREE(allocator, &watch->items);
    CAIRN_ARRAY_FREE(allocator, &watch->bodies);
    cairn_table_free(allocator, &watch->marks);
    cairn_table_free(allocator, &watch->walls);
    cairn_table_free(allocator, &watch->trodden);
    cairn_free(allocator, watch, sizeof *watch);
}

void cairn_watch_list(cairn_watch* watch, const char* system)
{
    const cairn_name name = cairn_name_of(system);
    const uint32_t count = cairn_world_instances(watch->world, name, NULL, 0);
    const bool has_room = CAIRN_ARRAY_RESERVE(watch->allocator, &watch->entities, count);
    watch->entities.count =
        has_room ? cairn_world_instances(watch->world, name, watch->entities.items, count) : 0;
    watch->lacks_memory = watch->lacks_memory || !has_room;
}

void cairn_watch_mark(cairn_watch* watch, uint64_t key)
{
    watch->lacks_memory = !cairn_table_set(watch->allocator, &watch->marks, key, 0) || watch->lacks_memory;
}

bool cairn_watch_is_marked(const cairn_watch* watch, uint64_t key)
{
    return cairn_table_get(&watch->marks, key) != CAIRN_ABSENT;
}

bool cairn_watch_has_seen(const cairn_watch* watch, const cairn_event_def* event, cairn_entity target)
{
    for (cairn_event_cursor cursor = {0}; cairn_world_next_event(watch->world, event, &cursor);) {
        // An event on what has since been destroyed no longer says whose it was.
        if (cairn_entity_equals(cursor.target, target) ||
            (cairn_entity_is_null(cursor.target) && !cairn_world_is_alive(watch->world, target))) {
            return true;
        }
    }
    return false;
}

void cairn_watch_name(cairn_watch* watch, cairn_entity entity, cairn_name preset)
{
    const char* text = cairn_registry_spell(watch->game->def.registry, preset);
    cairn_text_format(&watch->finding, "%s #%u.%u", text[0] != '\0' ? text : "entity", entity.index,
                      entity.generation);
}

static bool watch_faults(cairn_watch* watch)
{
    uint32_t count = 0;
    const cairn_fault* faults = cairn_world_faults(watch->world, &count);
    if (count > 0) {
        cairn_text_add(&watch->finding, faults[0].text);
    }
    return count == 0;
}

// Returns how many events the entity has now had.
static uint64_t count_event_on(cairn_watch* watch, cairn_entity target)
{
    const uint64_t had = cairn_table_get(&watch->marks, cairn_entity_key(target));
    const uint64_t count = had == CAIRN_ABSENT ? 1 : had + 1;
    if (!cairn_table_set(watch->allocator, &watch->marks, cairn_entity_key(target), count)) {
        watch->lacks_memory = true;
    }
    return count;
}

static bool watch_events(cairn_watch* watch)
{
    cairn_table_clear(&watch->marks);
    uint32_t total = 0;
    const cairn_event_def* event = NULL;
    for (uint32_t i = 0; (event = cairn_registry_event_at(watch->game->def.registry, i)) != NULL; i++) {
        for (cairn_event_cursor cursor = {0}; cairn_world_next_event(watch->world, event, &cursor);) {
            if (++total > MOST_EVENTS) {
                cairn_text_format(&watch->finding, "an event storm: over %d in one frame, such as '%s'",
                                  MOST_EVENTS, event->name);
                return false;
            }
            if (!cairn_entity_is_null(cursor.target) &&
                count_event_on(watch, cursor.target) > MOST_EVENTS_ON_ONE) {
                cairn_text_format(&watch->finding, "an event storm: over %d in one frame, such as '%s', on ",
                                  MOST_EVENTS_ON_ONE, event->name);
                cairn_watch_name(watch, cursor.target, cairn_world_preset_of(watch->world, cursor.target));
                return false;
            }
        }
    }
    return true;
}

static void note_progress(cairn_watch* watch)
{
    const cairn_run_state* run = cairn_run_of(watch->game);
    const cairn_vec2 square = {floorf(run->last_seen.x / SQUARE_METRES),
                               floorf(run->last_seen.y / SQUARE_METRES)};
    const uint64_t key = cairn_value_hash(CAIRN_TYPE(cairn_vec2), &square, watch->game->site.stamp);
    if (cairn_table_get(&watch->trodden, key) == CAIRN_ABSENT || run->tally.kills != watch->kills) {
        watch->lacks_memory =
            !cairn_table_set(watch->allocator, &watch->trodden, key, 0) || watch->lacks_memory;
        watch->kills = run->tally.kills;
        watch->progress_frame = cairn_world_frame(watch->world);
    }
}

const char* cairn_watch_look(cairn_watch* watch)
{
    watch->world = watch->game->world;
    const uint64_t arrival =
        cairn_mix(watch->game->site.stamp, (uint64_t)cairn_run_of(watch->game)->settled_in);
    watch->has_travelled = arrival != watch->arrival;
    watch->arrival = arrival;
    cairn_text_truncate(&watch->finding, 0);
    const bool is_well = watch_faults(watch) && cairn_watch_numbers(watch) && watch_events(watch) &&
                         cairn_watch_walls(watch) && cairn_watch_items(watch);
    note_progress(watch);
    if (watch->lacks_memory || watch->finding.failed) {
        return "there is no memory to watch the game";
    }
    return is_well ? NULL : cairn_text_string(&watch->finding);
}

bool cairn_watch_is_stuck(const cairn_watch* watch)
{
    return cairn_world_frame(watch->game->world) - watch->progress_frame >= FRAMES_UNTIL_STUCK;
}
