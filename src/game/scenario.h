// Scenarios: tests of content, written as content. docs/scenarios.md describes the format.
//
//     cairn_scenarios scenarios;
//     cairn_scenarios_read(content, &scenarios, &report);
//     for (uint32_t i = 0; i < scenarios.count; i++) {
//         failed += cairn_scenario_run(&scenarios.items[i], &def, &report) != CAIRN_OK;
//     }
#ifndef CAIRN_SRC_GAME_SCENARIO_H
#define CAIRN_SRC_GAME_SCENARIO_H

#include <cairn/content.h>

/// Lets files have a `scenarios` key. Call it before resolving, which leaves what is under that key unread.
CAIRN_MUST_USE cairn_status cairn_scenario_add_content(cairn_content* content, cairn_report* report);

/// Reports every fault in the scenarios of a content that has been resolved, and runs none of them.
CAIRN_MUST_USE cairn_status cairn_scenarios_check(cairn_content* content, cairn_report* report);

typedef struct cairn_scenario {
    const char* name;
    cairn_place place;    ///< Of its name.
    bool was_asked_for;   ///< Its file was given to `cairn_content_read_file`.
    uint32_t frame_count; ///< The last frame that it mentions.
    const struct cairn_plan* plan;
} cairn_scenario;

typedef struct cairn_scenarios {
    const cairn_scenario* items; ///< In the order read. They belong to the content.
    uint32_t count;
} cairn_scenarios;

/// Checks the scenarios as `cairn_scenarios_check` does, and lists them. After a failure the list is empty.
CAIRN_MUST_USE cairn_status cairn_scenarios_read(cairn_content* content, cairn_scenarios* scenarios,
                                                 cairn_report* report);

typedef struct cairn_scenario_run_def {
    cairn_allocator allocator;
    struct cairn_scripts* scripts; ///< The content's Lua, whose state is rebuilt. Null if it has none.
} cairn_scenario_run_def;

/// Plays a scenario in a world of its own: plainly, then with a save and a load after every frame, then on
/// two threads, then with the Lua state rebuilt after every frame. It passes with CAIRN_OK, and fails with
/// CAIRN_BAD_INPUT: an error for each thing that went wrong, each followed by notes that say why.
CAIRN_MUST_USE cairn_status cairn_scenario_run(const cairn_scenario* scenario,
                                               const cairn_scenario_run_def* def, cairn_report* report);

#endif
