#include "estate.h"

static const char content[] =
    "id: estate\nlevel: park\nplayer: hero\n"
    "models: {tree: {parts: {a: {}}}, hero: {parts: {a: {}}}, hare: {parts: {a: {}}}, cask: {parts: {a: "
    "{}}}}\n"
    "presets:\n"
    "  hero: {systems: {place: , movement: , animation: , dodge: , player_controls: , body: {model: hero}}}\n"
    "  tree: {systems: {place: , tree: , obstacle: {radius: 0.3}, body: {model: tree}}}\n"
    "  cask: {systems: {place: , collider: , health: , body: {model: cask}}}\n"
    "  hare: {systems: {place: , collider: , movement: , health: , wander: , body: {model: hare}}}\n"
    "  warren: {systems: {place: , spawner: {preset: hare, count: 2, radius: 3}}}\n"
    "  owl: {systems: {place: , sound: }}\n"
    "  hatch: {systems: {place: , sensor: {range: 1}, portal: {level: cellar}}}\n"
    "  steps_down: {systems: {place: , sensor: {range: 1}, portal: {deeper: 1}}}\n"
    "  steps_up: {systems: {place: , sensor: {range: 1}, portal: {back: true}}}\n"
    "edges: {grass: , wood: }\n"
    "tile_groups: {park: , cellar: }\n"
    "tiles:\n"
    "  lawn:\n"
    "    group: park\n"
    "    edges: {north: grass, east: grass, south: grass, west: grass}\n"
    "    scatter: [{presets: [tree], count: 4, spacing: 2}]\n"
    "  copse:\n"
    "    extends: lawn\n"
    "    weight: 0.5\n"
    "    scenery: [{preset: cask, at: [3, 3]}]\n"
    "    spawners: [{preset: warren, at: [-3, 1]}]\n"
    "    sounds: [{preset: owl, at: [1, -5]}]\n"
    "  lodge:\n"
    "    edges: {north: grass, east: grass, south: grass, west: grass}\n"
    "    scenery: [{preset: hatch, at: [0, -5]}, {preset: cask, at: [5, 0]}]\n"
    "    spawners: [{preset: warren, at: [-4, 4]}]\n"
    "  vault:\n"
    "    group: cellar\n"
    "    may_turn: false\n"
    "    edges: {north: wood, east: wood, south: wood, west: wood}\n"
    "    scenery: [{preset: steps_up, at: [0, 0]}, {preset: steps_down, at: [5, 0]}, {preset: cask, at: [0, "
    "5]}]\n"
    "landmarks:\n"
    "  folly:\n"
    "    edges: {north: [grass], east: [grass], south: [grass], west: [grass]}\n"
    "levels:\n"
    "  park: {tiles: {groups: [park], start: {tile: lodge}}}\n"
    "  cellar: {tiles: {groups: [cellar], width: 1, height: 1}}\n";

static cairn_world_def def_of(estate* place, uint64_t seed)
{
    cairn_world_def def = cairn_world_defaults(place->library.registry);
    def.seed = seed;
    def.allocator = counting_allocator(&place->counts);
    return def;
}

static void start(estate* place, uint64_t seed, const char* folder, const char* more)
{
    place->mod = scratch_create();
    place->mod_path = place->mod.text;
    scratch_write(&place->mod, "mod.yaml", "id: more");
    scratch_write(&place->mod, "hamper.lua",
                  "cairn.system { name = 'hamper', order = 1, slots = { inside = { capacity = 4 } } }");
    scratch_write(&place->mod, "more.yaml", more != NULL ? more : "");
    const cairn_status status =
        cairn_library_load(&(cairn_library_def){.folder = folder, .mods = &place->mod_path, .mod_count = 1},
                           &place->library, &place->report);
    assert_string_equal(status == CAIRN_OK ? "" : place->report.messages[0].text, "");
    const cairn_world_def def = def_of(place, seed);
    assert_int_equal(cairn_game_create(&def, &place->game, NULL), CAIRN_OK);
}

void estate_open(estate* place, uint64_t seed, const char* more)
{
    *place = (estate){.folder = scratch_create()};
    scratch_write(&place->folder, "game.yaml", content);
    start(place, seed, place->folder.text, more);
}

void estate_open_modded(estate* place, uint64_t seed, const char* more)
{
    *place = (estate){.folder = scratch_create()};
    start(place, seed, CAIRN_SOURCE_DIR "/games/thornwick", more);
}

void estate_open_bundled(estate* place, uint64_t seed)
{
    estate_open_modded(place, seed, NULL);
}

void estate_close(estate* place)
{
    uint32_t count = 0;
    const cairn_fault* faults = cairn_world_faults(estate_world(place), &count);
    assert_string_equal(count > 0 ? faults[0].text : "", "");
    cairn_report_free(&place->report);
    cairn_game_destroy(place->game);
    assert_int_equal(place->counts.bytes, 0);
    cairn_library_free(&place->library);
    scratch_remove(&place->folder);
    scratch_remove(&place->mod);
}

cairn_world* estate_world(const estate* place)
{
    return cairn_game_world(place->game);
}

cairn_self* estate_host(const estate* place)
{
    return cairn_host(estate_world(place));
}

void estate_wait(const estate* place, int frames)
{
    for (int i = 0; i < frames; i++) {
        cairn_game_step(place->game, (cairn_input){0});
    }
}

void estate_fly(const estate* place, float x, float y, float pace)
{
    const cairn_entity player = cairn_game_player(place->game);
    const cairn_vec2 from = estate_locate(place, player).position;
    const int frames = (int)ceilf(cairn_vec2_distance(from, (cairn_vec2){x, y}) / pace);
    for (int frame = 1; frame <= frames; frame++) {
        CAIRN_SEND(estate_host(place), player, cairn_teleport_event,
                   .position = cairn_vec2_lerp(from, (cairn_vec2){x, y}, (float)frame / (float)frames));
        estate_wait(place, 1);
    }
}

void estate_save_and_load(estate* place)
{
    const cairn_save_options options = cairn_library_save_options(&place->library);
    cairn_save_data data;
    assert_int_equal(cairn_save_to_memory(estate_world(place), &options, &data, NULL), CAIRN_OK);
    cairn_game_destroy(place->game);
    const cairn_world_def def = def_of(place, 0);
    assert_int_equal(cairn_game_load(&def, &options, data.bytes, data.size, &place->game, NULL), CAIRN_OK);
    cairn_save_data_free(&data);
}

void estate_edit(estate* place, const char* more)
{
    cairn_report_free(&place->report);
    scratch_write(&place->mod, "more.yaml", more);
    assert_int_equal(cairn_game_reload(place->game, &place->library, &place->report), CAIRN_OK);
}

cairn_locate_query estate_locate(const estate* place, cairn_entity entity)
{
    cairn_locate_query here = {0};
    CAIRN_ASK(estate_host(place), entity, cairn_locate_query, &here);
    return here;
}

#define EACH_ENTITY(place, entity)                                                              \
    for (cairn_entity entity = cairn_world_next_entity(estate_world(place), (cairn_entity){0}); \
         !cairn_entity_is_null(entity); (entity) = cairn_world_next_entity(estate_world(place), entity))

cairn_entity estate_find(const estate* place, const char* preset, cairn_vec2 point, float radius)
{
    cairn_entity nearest = {0};
    EACH_ENTITY(place, entity)
    {
        const cairn_locate_query here = estate_locate(place, entity);
        if (cairn_name_equals(cairn_world_preset_of(estate_world(place), entity), cairn_name_of(preset)) &&
            here.found && cairn_vec2_distance(here.position, point) <= radius) {
            nearest = entity;
            radius = cairn_vec2_distance(here.position, point);
        }
    }
    return nearest;
}

uint64_t estate_survey(const estate* place, cairn_vec2 point, float radius, uint32_t* count)
{
    uint64_t sum = 0;
    *count = 0;
    EACH_ENTITY(place, entity)
    {
        const cairn_locate_query here = estate_locate(place, entity);
        cairn_appearance_query looks = {.blend = 1};
        CAIRN_ASK(estate_host(place), entity, cairn_appearance_query, &looks);
        if (here.found && cairn_vec2_distance(here.position, point) <= radius &&
            !cairn_entity_equals(entity, cairn_game_player(place->game))) {
            sum +=
                cairn_value_hash(CAIRN_TYPE(cairn_locate_query), &here,
                                 cairn_world_preset_of(estate_world(place), entity).hash + looks.variation);
            ++*count;
        }
    }
    return sum;
}

uint32_t estate_count_stowed(const estate* place)
{
    uint32_t count = 0;
    EACH_ENTITY(place, entity)
    {
        count += cairn_world_is_stowed(estate_world(place), entity);
    }
    return count;
}
