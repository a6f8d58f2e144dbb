// Scenarios: tests of content, written as content. docs/scenarios.md describes the format.
//
//     cairn_scenarios* scenarios = NULL;
//     if (cairn_scenarios_read(content, &scenarios, &report) == CAIRN_OK) {
//         for (uint32_t i = 0; cairn_scenario_at(scenarios, i) != NULL; i++) {
//             failed += cairn_scenario_run(cairn_scenario_at(scenarios, i), &def, &report) != CAIRN_OK;
//         }
//     }
//     cairn_scenarios_destroy(scenarios);
#ifndef CAIRN_GAME_SCENARIO_H
#define CAIRN_GAME_SCENARIO_H

#include <cairn/content.h>

/// Lets files have a `scenarios` key. Call it before resolving, which leaves what is under that key unread.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_scenario_add_content(cairn_content* content,
                                                                 cairn_report* report);

/// Reports every fault in the scenarios of a content that has been resolved, and runs none of them.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_scenarios_check(cairn_content* content, cairn_report* report);

typedef struct cairn_scenarios cairn_scenarios;

/// The same, and keeps them for the caller, who destroys them before the content. Null after a failure.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_scenarios_read(cairn_content* content,
                                                           cairn_scenarios** scenarios, cairn_report* report);

/// Null is ignored.
CAIRN_API void cairn_scenarios_destroy(cairn_scenarios* scenarios);

typedef struct cairn_scenario {
    const char* name;
    cairn_place place;    ///< Of its name.
    uint32_t frame_count; ///< The last frame that it mentions.
} cairn_scenario;

/// In the order read. It belongs to `scenarios`. An index past the end gives null.
CAIRN_API const cairn_scenario* cairn_scenario_at(const cairn_scenarios* scenarios, uint32_t index);

typedef struct cairn_scenario_run_def {
    cairn_allocator allocator;
    struct cairn_scripts* scripts; ///< The content's Lua, whose state is rebuilt. Null if it has none.
} cairn_scenario_run_def;

/// Plays a scenario in a world of its own: plainly, then with a save and a load after every frame, then on
/// two threads, then with the Lua state rebuilt after every frame. It passes with CAIRN_OK, and fails with
/// CAIRN_BAD_INPUT: an error for each thing that went wrong, each followed by notes that say why.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_scenario_run(const cairn_scenario* scenario,
                                                         const cairn_scenario_run_def* def,
                                                         cairn_report* report);

#endif
