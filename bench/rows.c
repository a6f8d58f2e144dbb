// Every row, in the order they run.
#include "bench.h"

extern const bench_row pipeline_1_row;
extern const bench_row pipeline_10_row;
extern const bench_row pipeline_100_row;
extern const bench_row idle_row;
extern const bench_row ask_items_row;
extern const bench_row add_remove_row;
extern const bench_row spawn_row;
extern const bench_row memory_row;
extern const bench_row threads_row;
extern const bench_row tiles_row;
extern const bench_row endless_row;
extern const bench_row floor_row;
extern const bench_row floor_worst_row;
extern const bench_row stream_row;
extern const bench_row sight_row;
extern const bench_row nav_build_row;
extern const bench_row nav_place_row;
extern const bench_row nav_memory_row;
extern const bench_row path_20_row;
extern const bench_row path_100_row;
extern const bench_row path_400_row;
extern const bench_row crowd_row;
extern const bench_row fov_16_row;
extern const bench_row fov_32_row;
extern const bench_row fov_64_row;
extern const bench_row trees_row;
extern const bench_row ai_row;
extern const bench_row brawl_row;
extern const bench_row crowded_level_row;
extern const bench_row hearing_row;
extern const bench_row projectiles_row;
extern const bench_row projectiles_resting_row;
extern const bench_row pose_row;
extern const bench_row simulation_row;
extern const bench_row play_start_card_row;
extern const bench_row play_start_cold_row;
extern const bench_row play_start_warm_row;
extern const bench_row play_forest_row;
extern const bench_row play_forest_cpu_row;
extern const bench_row play_forest_scale_row;
extern const bench_row play_halls_row;
extern const bench_row play_halls_cpu_row;
extern const bench_row play_halls_scale_row;
extern const bench_row play_memory_row;
extern const bench_row edit_preview_row;
extern const bench_row lua_row;
extern const bench_row presets_row;
extern const bench_row presets_growth_row;
extern const bench_row presets_memory_row;
extern const bench_row save_row;
extern const bench_row load_row;
extern const bench_row save_growth_row;
extern const bench_row save_memory_row;
extern const bench_row editor_graph_row;
extern const bench_row editor_list_row;

extern const bench_row pipeline_10_growth;
extern const bench_row idle_growth;
extern const bench_row add_remove_growth;
extern const bench_row spawn_growth;
extern const bench_row memory_growth;
extern const bench_row threads_growth;
extern const bench_row tiles_growth;
extern const bench_row nav_build_growth;
extern const bench_row nav_place_growth;
extern const bench_row path_growth;
extern const bench_row crowd_growth;
extern const bench_row fov_growth;
extern const bench_row crowded_level_growth;
extern const bench_row lua_growth;

const bench_row* bench_row_at(uint32_t index)
{
    static const bench_row* const rows[] = {
        &pipeline_1_row,
        &pipeline_10_row,
        &pipeline_100_row,
        &idle_row,
        &ask_items_row,
        &add_remove_row,
        &spawn_row,
        &memory_row,
        &threads_row,
        &tiles_row,
        &endless_row,
        &floor_row,
        &floor_worst_row,
        &stream_row,
        &sight_row,
        &nav_build_row,
        &nav_place_row,
        &nav_memory_row,
        &path_20_row,
        &path_100_row,
        &path_400_row,
        &crowd_row,
        &fov_16_row,
        &fov_32_row,
        &fov_64_row,
        &trees_row,
        &ai_row,
        &brawl_row,
        &crowded_level_row,
        &hearing_row,
        &projectiles_row,
        &projectiles_resting_row,
#ifdef BENCH_HAS_RENDER
        &pose_row,
#endif
        &simulation_row,
#ifdef CAIRN_PROGRAM
        &play_start_card_row,
        &play_start_cold_row,
        &play_start_warm_row,
        &play_forest_row,
        &play_forest_cpu_row,
        &play_forest_scale_row,
        &play_halls_row,
        &play_halls_cpu_row,
        &play_halls_scale_row,
        &play_memory_row,
#endif
#ifdef CAIRN_HAS_EDITOR
        &edit_preview_row,
#endif
        &lua_row,
        &presets_row,
        &presets_growth_row,
        &presets_memory_row,
        &save_row,
        &load_row,
        &save_growth_row,
        &save_memory_row,
#ifdef CAIRN_HAS_EDITOR
        &editor_graph_row,
        &editor_list_row,
#endif
    };
    return index < CAIRN_COUNT_OF(rows) ? rows[index] : NULL;
}

const bench_row* bench_growth_at(uint32_t index)
{
    static const bench_row* const rows[] = {
        &pipeline_10_growth, &idle_growth,  &add_remove_growth,    &spawn_growth,     &memory_growth,
        &threads_growth,     &tiles_growth, &nav_build_growth,     &nav_place_growth, &path_growth,
        &crowd_growth,       &fov_growth,   &crowded_level_growth, &lua_growth,
    };
    return index < CAIRN_COUNT_OF(rows) ? rows[index] : NULL;
}
